package hotplate.cpufluid.gas;

import static hotplate.cpufluid.gas.Loops.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives each tile that has a live cell a lane in a band, row after row. A band is what one thread
 * works on at a time. No result depends on the tiling.
 */
final class Tiling {
  /** Cells along a tile's side. Even, so that a place is red or black in every tile. */
  private static final int[] SIDES = {2, 4, 6, 8, 10};

  /** The work at a tile's rim, in cells for each cell of its width and height. */
  private static final double RIM_COST = 1;

  private final int gridWidth;
  private final int gridHeight;
  private final int width;
  private final int height;
  private final int columns;
  private final int rows;
  private final int[] tiles;
  private final int[] numbers;
  private final int bands;
  private final Shift[] shifts;
  private final List<List<Row>> bandRows;

  /**
   * How to line a band's lanes up with their neighbours in one direction.
   *
   * @param runs fours of source band, source lane, lane and length
   * @param orphans lanes whose neighbour is not live
   */
  @SuppressWarnings("ArrayRecordComponent") // Private to the package, and never compared.
  record Shift(int[] runs, int[] orphans) {}

  /** The lanes of a band whose tiles have one lowest row of the grid. */
  record Row(int bottom, int fromLane, int toLane) {}

  /** Where a cell is kept; {@code x} and {@code y} are its place in its tile. */
  record Slot(int band, int x, int y, int lane) {}

  /** The tiling whose busiest thread has least to do. {@code live} has a set for each row. */
  static Tiling fit(int gridWidth, BitSet[] live, int threads) {
    int bestWidth = 0;
    int bestHeight = 0;
    double least = Double.MAX_VALUE;
    for (int height : SIDES) {
      for (int width : SIDES) {
        int bands = ceilDiv(liveTiles(gridWidth, live, width, height).length, LANES);
        double cost = ceilDiv(bands, threads) * (width * height + RIM_COST * (width + height));
        if (cost < least) {
          least = cost;
          bestWidth = width;
          bestHeight = height;
        }
      }
    }
    return new Tiling(gridWidth, live, bestWidth, bestHeight);
  }

  private Tiling(int gridWidth, BitSet[] live, int width, int height) {
    this.gridWidth = gridWidth;
    this.width = width;
    this.height = height;
    gridHeight = live.length;
    columns = ceilDiv(gridWidth, width);
    rows = ceilDiv(gridHeight, height);
    tiles = liveTiles(gridWidth, live, width, height);
    numbers = new int[columns * rows];
    Arrays.fill(numbers, -1);
    for (int number = 0; number < tiles.length; number++) {
      numbers[tiles[number]] = number;
    }
    bands = ceilDiv(tiles.length, LANES);
    shifts = new Shift[9 * bands];
    Arrays.setAll(shifts, at -> findShift(at / 9, at % 3 - 1, at % 9 / 3 - 1));
    bandRows = IntStream.range(0, bands).mapToObj(this::findRows).toList();
  }

  private static int[] liveTiles(int gridWidth, BitSet[] live, int width, int height) {
    IntStream.Builder found = IntStream.builder();
    int columns = ceilDiv(gridWidth, width);
    for (int bottom = 0; bottom < live.length; bottom += height) {
      BitSet any = new BitSet();
      for (int y = bottom; y < Math.min(live.length, bottom + height); y++) {
        any.or(live[y]);
      }
      for (int x = any.nextSetBit(0); x >= 0; x = any.nextSetBit((x / width + 1) * width)) {
        found.add(bottom / height * columns + x / width);
      }
    }
    return found.build().toArray();
  }

  private static int ceilDiv(int count, int divisor) {
    return (count + divisor - 1) / divisor;
  }

  /** Cells along a tile's x. */
  int width() {
    return width;
  }

  /** Cells along a tile's y. */
  int height() {
    return height;
  }

  /** Cells of a tile along an axis; 0 is x. */
  int side(int axis) {
    return axis == 0 ? width : height;
  }

  int bands() {
    return bands;
  }

  boolean covers(int x, int y) {
    return numbers[y / height * columns + x / width] >= 0;
  }

  /** Of a cell that is covered. */
  Slot slot(int x, int y) {
    int number = numbers[y / height * columns + x / width];
    return new Slot(number / LANES, x % width, y % height, number % LANES);
  }

  /** Writes the index in the grid of each lane's cell at a place, or -1 where there is none. */
  void cells(int band, int x, int y, int[] into) {
    Arrays.fill(into, -1);
    for (Row row : rows(band)) {
      int first = row.bottom() / height * columns;
      for (int lane = row.fromLane(); lane < row.toLane(); lane++) {
        int gridX = (tiles[band * LANES + lane] - first) * width + x;
        if (gridX < gridWidth && row.bottom() + y < gridHeight) {
          into[lane] = (row.bottom() + y) * gridWidth + gridX;
        }
      }
    }
  }

  /** From the lowest up; a band has at least one. */
  List<Row> rows(int band) {
    return bandRows.get(band);
  }

  Shift shift(int band, int tilesX, int tilesY) {
    return shifts[9 * band + 3 * (tilesY + 1) + tilesX + 1];
  }

  private List<Row> findRows(int band) {
    List<Row> found = new ArrayList<>();
    int first = band * LANES;
    int lanes = Math.min(LANES, tiles.length - first);
    for (int from = 0, to = 1; to <= lanes; to++) {
      if (to == lanes || tiles[first + to] / columns != tiles[first + from] / columns) {
        found.add(new Row(tiles[first + from] / columns * height, from, to));
        from = to;
      }
    }
    return found;
  }

  /** A run is carried across orphans where it can be: fewer and longer copies are quicker. */
  private Shift findShift(int band, int tilesX, int tilesY) {
    List<int[]> runs = new ArrayList<>();
    BitSet orphans = new BitSet();
    int[] run = {-1, 0, 0, 0};
    for (int lane = 0; lane < LANES; lane++) {
      int source = neighbour(band * LANES + lane, tilesX, tilesY);
      if (source < 0) {
        orphans.set(lane);
      } else if (source / LANES == run[0] && source % LANES - run[1] == lane - run[2]) {
        run[3] = lane - run[2] + 1;
      } else {
        run = new int[] {source / LANES, source % LANES, lane, 1};
        runs.add(run);
      }
    }
    return new Shift(
        runs.stream().flatMapToInt(Arrays::stream).toArray(), orphans.stream().toArray());
  }

  private int neighbour(int number, int tilesX, int tilesY) {
    if (number >= tiles.length) {
      return -1;
    }
    int column = tiles[number] % columns + tilesX;
    int row = tiles[number] / columns + tilesY;
    boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
    return inside ? numbers[row * columns + column] : -1;
  }
}
