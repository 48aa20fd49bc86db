package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;

/**
 * How the kernels cut up a grid. Small tiles spread a small grid over the whole GPU; large ones
 * spend less on their halos. The shapes are the quickest of those tried on an H200.
 *
 * @param skipsDeadTiles whether a workgroup first looks its tile up, which costs a trip to memory
 * @param iterateGroups the most workgroups of an iteration: each adds up the sums of all the others
 */
record TileLayout(
    Tile advect, Tile solve, Tile move, Tile iterate, int iterateGroups, boolean skipsDeadTiles) {
  /** A workgroup's cells, its halo included, and the rows that one thread takes. */
  record Tile(int columns, int rows, int run) {
    int threads() {
      return columns * rows / run;
    }
  }

  /** Throws {@link ProblemException} if the grid does not fit the device. */
  static TileLayout choose(Limits limits, AirGrid grid, AirOptions options) {
    limits.require(grid.width(), grid.height());
    int cells = grid.width() * grid.height();
    boolean roomy = limits.sharedBytes() >= 40 * 1024;
    Tile advect = new Tile(32, 16, 2);
    Tile solve = new Tile(128, roomy ? 128 : 96, 8);
    Tile move = new Tile(64, 48, 8);
    if (limits.software()) {
      return new TileLayout(new Tile(32, 32, 4), solve, move, new Tile(64, 32, 4), 16, true);
    }
    if (cells <= 400 * 400) {
      boolean wideHalo = options.stepping() == AirOptions.Stepping.PROJECTION;
      Tile smallSolve = wideHalo ? solve : new Tile(64, 48, 4);
      return new TileLayout(
          advect, smallSolve, new Tile(32, 24, 2), new Tile(64, 16, 1), 256, false);
    }
    if (cells <= 1400 * 1400) {
      return new TileLayout(advect, solve, move, new Tile(64, 48, 3), 1024, true);
    }
    return new TileLayout(
        advect, solve, roomy ? new Tile(64, 64, 8) : move, new Tile(128, 16, 2), 528, true);
  }
}
