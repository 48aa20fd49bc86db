package hotplate.cpufluid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Gives each live tile a lane in a band. A band is what one thread works on at a time. */
final class Tiling {
  /** Cells along a tile's sides. Even, so that a place is red or black in every tile. */
  static final int WIDTH = 4;

  static final int HEIGHT = 4;

  /** Long enough to hide a loop's scalar ends; short enough to keep its arrays in the cache. */
  private static final int MAX_LANES = 1024;

  private final int columns;
  private final int rows;
  private final int[] tiles;
  private final int[] numbers;
  private final int bands;
  private final int lanes;
  private final Shift[] shifts;

  /**
   * How to line a band's lanes up with their neighbours in one direction.
   *
   * @param runs fours of source band, source lane, lane and length
   * @param orphans lanes whose neighbour is not live
   */
  @SuppressWarnings("ArrayRecordComponent") // Private to the package, and never compared.
  record Shift(int[] runs, int[] orphans) {}

  /** {@code live} is by tile, row after row; the count of bands is a multiple of the threads. */
  Tiling(int gridWidth, int gridHeight, BitSet live, int threads) {
    columns = columns(gridWidth);
    rows = (gridHeight + HEIGHT - 1) / HEIGHT;
    tiles = live.stream().toArray();
    numbers = new int[columns * rows];
    Arrays.fill(numbers, -1);
    for (int number = 0; number < tiles.length; number++) {
      numbers[tiles[number]] = number;
    }
    bands = threads * Math.max(1, (tiles.length + threads * MAX_LANES - 1) / (threads * MAX_LANES));
    lanes = Math.max(1, (tiles.length + bands - 1) / bands);
    shifts = new Shift[9 * bands];
    Arrays.setAll(shifts, at -> findShift(at / 9, at % 3 - 1, at % 9 / 3 - 1));
  }

  static int columns(int gridWidth) {
    return (gridWidth + WIDTH - 1) / WIDTH;
  }

  int bands() {
    return bands;
  }

  int lanes() {
    return lanes;
  }

  /** Live tiles are numbered from 0, band after band. */
  int count() {
    return tiles.length;
  }

  /** The number of a cell's tile, or -1 if that is not live. */
  int number(int x, int y) {
    return numbers[y / HEIGHT * columns + x / WIDTH];
  }

  int left(int number) {
    return tiles[number] % columns * WIDTH;
  }

  int bottom(int number) {
    return tiles[number] / columns * HEIGHT;
  }

  Shift shift(int band, int tilesX, int tilesY) {
    return shifts[9 * band + 3 * (tilesY + 1) + tilesX + 1];
  }

  /** A run is carried across orphans where it can be: fewer and longer copies are quicker. */
  private Shift findShift(int band, int tilesX, int tilesY) {
    List<int[]> runs = new ArrayList<>();
    BitSet orphans = new BitSet();
    int[] run = {-1, 0, 0, 0};
    for (int lane = 0; lane < lanes; lane++) {
      int source = neighbour(band * lanes + lane, tilesX, tilesY);
      if (source < 0) {
        orphans.set(lane);
      } else if (source / lanes == run[0] && source % lanes - run[1] == lane - run[2]) {
        run[3] = lane - run[2] + 1;
      } else {
        run = new int[] {source / lanes, source % lanes, lane, 1};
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
