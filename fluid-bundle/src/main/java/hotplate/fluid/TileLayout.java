package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.solver.GasModel;
import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * How the kernels cut up a grid. Small tiles spread a small grid over the whole GPU; large ones
 * spend less on their halos. Each kernel takes the first shape that fits the device. The first of
 * all is the quickest of those tried on an H200, and the last fits every device.
 *
 * @param plain for kernels that take a cell, or an item of a list, to a thread
 * @param small present where one kernel takes the place of the three before
 * @param iterateGroups the most workgroups of an iteration: each adds up the sums of all the others
 * @param skipsDeadTiles whether a workgroup first looks its tile up, which costs a trip to memory
 */
record TileLayout(
    Tile plain,
    Strip advect,
    Tile solve,
    Strip move,
    Optional<Small> small,
    Tile iterate,
    int iterateGroups,
    boolean skipsDeadTiles) {
  /** A workgroup's cells, its halo included, and the rows that a thread takes at a time. */
  record Tile(int columns, int rows, int run, int threads) {
    /** A thread takes {@code run} cells. */
    static Tile of(int columns, int rows, int run) {
      return new Tile(columns, rows, run, columns * rows / run);
    }

    /** A thread takes a block of 4 by {@code run} cells. */
    static Tile blocks(int columns, int rows, int run) {
      return new Tile(columns, rows, run, columns * rows / (4 * run));
    }
  }

  /** A workgroup whose threads each walk up a column, an even {@code run} of rows at a time. */
  record Strip(int columns, int ownedColumns, int ownedRows, int run) {
    private static final int ADVECT_OVERLAP = 5;
    private static final int MOVE_OVERLAP = 10;
    private static final int RUN = 2;

    private static final int LEAST_ROWS = 4;

    /** Below this many rows, the halo costs more than a third strip to a multiprocessor gains. */
    private static final int SHORT_ROWS = 9;

    /** As tall as it can be while there are enough to fill a GPU. It fits every device. */
    private static Strip of(Limits limits, AirGrid grid, int overlap, int mostRows) {
      int columns = limits.software() ? 64 : 128;
      int allRows = tilesOver(grid.width(), columns - overlap) * grid.height();
      int owned =
          Math.max(
              tilesOver(allRows, 3 * ONE_WAVE + ONE_WAVE / 4),
              Math.min(SHORT_ROWS, tilesOver(allRows, 2 * ONE_WAVE)));
      int rows =
          limits.software() ? mostRows : Math.min(mostRows, Math.max(LEAST_ROWS, owned) + overlap);
      return new Strip(columns, columns - overlap, rows + rows % RUN - overlap, RUN);
    }
  }

  /** The tiles of gas-stage.comp, which own the same cells. It advects a cell to a thread. */
  record Small(Tile solve, Tile move) {
    static final int WIDTH = 24;
    static final int HEIGHT = 22;

    static Small withSolveRun(int run) {
      return new Small(
          Tile.blocks(WIDTH + 40, HEIGHT + 42, run),
          new Tile(WIDTH + 12, HEIGHT + 12, 2, (WIDTH + 3) * (HEIGHT + 3)));
    }

    private boolean suits(Limits limits, AirGrid grid) {
      int tiles = tilesOver(grid.width(), WIDTH) * tilesOver(grid.height(), HEIGHT);
      int pairBytes = 8 * (move.rows() + 2) * move.columns();
      return !limits.software()
          && tiles <= MULTIPROCESSORS
          && limits.fits(move.threads(), Math.max(solveBytes(solve), 2 * pairBytes) + pairBytes);
    }
  }

  private enum Size {
    SMALL,
    MEDIUM,
    LARGE,
    /** Any size, on a driver that runs on the CPU. */
    SOFTWARE;

    static Size of(Limits limits, int cells) {
      if (limits.software()) {
        return SOFTWARE;
      }
      return cells <= 400 * 400 ? SMALL : cells <= 1400 * 1400 ? MEDIUM : LARGE;
    }
  }

  /** Those of an H200. */
  private static final int MULTIPROCESSORS = 132;

  /** Workgroups enough for one each, given that a few tiles are dead. */
  private static final int ONE_WAVE = MULTIPROCESSORS * 11 / 10;

  private static final List<Tile> SMALL_SOLVES =
      List.of(
          Tile.blocks(64, 48, 4),
          Tile.blocks(64, 64, 4),
          Tile.blocks(80, 80, 4),
          Tile.blocks(96, 96, 4),
          Tile.blocks(128, 112, 4));
  private static final List<Tile> LARGE_SOLVES =
      List.of(Tile.blocks(128, 128, 8), Tile.blocks(128, 96, 8), Tile.blocks(96, 80, 8));
  private static final Small SMALL = Small.withSolveRun(4);

  /** Throws {@link ProblemException} if the grid does not fit the device. */
  static TileLayout choose(Limits limits, AirGrid grid, AirOptions options) {
    limits.require(grid.width(), grid.height());
    Size size = Size.of(limits, grid.width() * grid.height());
    boolean small = options.stepping() == Stepping.REFLECTION && SMALL.suits(limits, grid);
    return new TileLayout(
        fitting(limits, TileLayout::sumBytes, List.of(Tile.of(32, 8, 1)), Tile.of(32, 4, 1)),
        Strip.of(limits, grid, Strip.ADVECT_OVERLAP, 64),
        solve(limits, grid, options.stepping()),
        Strip.of(limits, grid, Strip.MOVE_OVERLAP, 96),
        small ? Optional.of(SMALL) : Optional.empty(),
        iterate(limits, size),
        switch (size) {
          case SMALL -> 256;
          case MEDIUM -> 1024;
          case LARGE -> 528;
          case SOFTWARE -> 16;
        },
        size != Size.SMALL);
  }

  /** The smallest tile that covers the grid in one wave, and otherwise the largest that fits. */
  private static Tile solve(Limits limits, AirGrid grid, Stepping stepping) {
    int overlap = 4 * GasModel.of(stepping).sweeps();
    Stream<Tile> inOneWave =
        SMALL_SOLVES.stream()
            .filter(tile -> !limits.software() && tile.rows() >= overlap + 16)
            .filter(
                tile ->
                    tilesOver(grid.width(), tile.columns() - overlap)
                            * tilesOver(grid.height(), tile.rows() - overlap)
                        <= ONE_WAVE);
    Tile least = stepping == Stepping.REFLECTION ? Tile.blocks(64, 64, 8) : Tile.blocks(80, 72, 12);
    List<Tile> best = Stream.concat(inOneWave, LARGE_SOLVES.stream()).toList();
    return fitting(limits, TileLayout::solveBytes, best, least);
  }

  private static int tilesOver(int cells, int each) {
    return (cells + each - 1) / each;
  }

  private static Tile iterate(Limits limits, Size size) {
    Tile least = Tile.blocks(64, 32, 4);
    Tile best =
        switch (size) {
          case SMALL -> Tile.blocks(64, 16, 1);
          case MEDIUM -> Tile.blocks(64, 48, 3);
          case LARGE -> Tile.blocks(128, 16, 2);
          case SOFTWARE -> least;
        };
    return fitting(limits, TileLayout::iterateBytes, List.of(best), least);
  }

  private static Tile fitting(
      Limits limits, ToIntFunction<Tile> sharedBytes, List<Tile> best, Tile least) {
    return best.stream()
        .filter(tile -> limits.fits(tile.threads(), sharedBytes.applyAsInt(tile)))
        .findFirst()
        .orElse(least);
  }

  // The shared memory that the shaders declare.

  private static int solveBytes(Tile tile) {
    return 4 * (2 * tile.run() + 4) * tile.threads();
  }

  private static int iterateBytes(Tile tile) {
    return 4 * (tile.rows() + 2) * tile.columns() + sumBytes(tile);
  }

  private static int sumBytes(Tile tile) {
    return 16 * tile.threads() + 4 * 68;
  }
}
