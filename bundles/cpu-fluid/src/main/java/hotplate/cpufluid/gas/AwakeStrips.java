package hotplate.cpufluid.gas;

import hotplate.cpufluid.gas.Tiling.Row;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Finds where the air is still, in strips of rows. A strip is <em>restless</em> if it has wind, a
 * slope of density, a hole or a fan, and <em>awake</em> if it or a neighbour is restless. The wind
 * of any other strip is 0, and its faces are shut to the flow; it only diffuses.
 *
 * <p>This is worked out anew for each step, from the state alone. So a restored run agrees with an
 * undisturbed one, and no tiling or count of threads makes a difference.
 */
final class AwakeStrips {
  /** Sound takes eight steps to cross a strip, so a wave never reaches one that is asleep. */
  private static final int STRIP_ROWS = 16;

  /** Metres a second, on a cell's two faces together. */
  private static final float LEAST_WIND = 1f / 64;

  /** Of two neighbours' densities: well over their rounding, and too little to raise a breeze. */
  private static final float LEAST_DIFFERENCE = 0x1p-18f;

  private final Lattice lattice;
  private final Tiling tiling;
  private final Walls walls;
  private final int rows;
  private final boolean[] awake;

  /** Threads only ever set these, so it does not matter which sees another's. */
  private final boolean[] restless;

  AwakeStrips(Lattice lattice, Walls walls, int rows) {
    this.lattice = lattice;
    this.walls = walls;
    this.rows = rows;
    tiling = lattice.tiling();
    awake = new boolean[strip(rows - 1) + 1];
    restless = new boolean[awake.length];
  }

  private int strip(int row) {
    return Math.min(row, rows - 1) / STRIP_ROWS;
  }

  boolean isAwake(int row) {
    return awake[strip(row)];
  }

  /** Makes a row restless for the next {@link #update}. */
  void stir(int row) {
    restless[strip(row)] = true;
  }

  /** Wakes strips and puts them to sleep, and then names each row whose walls that changes. */
  void update(Field[] wind, Field[] gases, IntConsumer changed) {
    lattice.runAll((band, scratch) -> inspect(band, scratch, wind, gases));
    boolean[] before = awake.clone();
    for (int strip = 0; strip < awake.length; strip++) {
      awake[strip] =
          restless[Math.max(0, strip - 1)]
              || restless[strip]
              || restless[Math.min(awake.length - 1, strip + 1)];
    }
    Arrays.fill(restless, false);
    if (Arrays.equals(before, awake)) {
      return;
    }
    lattice.wake(this::hasAwakeRow);
    for (int row = 0; row < rows; row++) {
      int below = strip(Math.max(0, row - 1));
      int above = strip(row + 1);
      if (before[below] != awake[below] || before[above] != awake[above]) {
        changed.accept(row);
      }
    }
  }

  private boolean hasAwakeRow(int band) {
    return tiling.rows(band).stream()
        .anyMatch(row -> isAwake(row.bottom()) || isAwake(row.bottom() + tiling.height() - 1));
  }

  /** Looks at no more of a band than it takes to find all its strips restless. */
  private void inspect(int band, Scratch scratch, Field[] wind, Field[] gases) {
    List<Row> tileRows = tiling.rows(band);
    float[] unrest = scratch.array(3);
    for (int y = 0; y < tiling.height(); y++) {
      if (!allRestless(tileRows, y)) {
        Arrays.fill(unrest, 0);
        for (int x = 0; x < tiling.width(); x++) {
          Loops.noteWind(unrest, wind[0].at(band, x, y), wind[1].at(band, x, y), LEAST_WIND);
          noteUneven(unrest, band, scratch, gases, 0, x, y);
          noteUneven(unrest, band, scratch, gases, 1, y, x);
        }
        for (Row row : tileRows) {
          if (anyPositive(unrest, row)) {
            stir(row.bottom() + y);
          }
        }
      }
    }
  }

  private boolean allRestless(List<Row> tileRows, int y) {
    for (Row row : tileRows) {
      if (!restless[strip(row.bottom() + y)]) {
        return false;
      }
    }
    return true;
  }

  private static boolean anyPositive(float[] lanes, Row row) {
    for (int lane = row.fromLane(); lane < row.toLane(); lane++) {
      if (lanes[lane] > 0) {
        return true;
      }
    }
    return false;
  }

  private void noteUneven(
      float[] unrest, int band, Scratch scratch, Field[] gases, int axis, int along, int across) {
    Loops.noteUneven(
        unrest,
        gases[0].near(band, axis, along - 1, across, scratch.array(0)),
        gases[1].near(band, axis, along - 1, across, scratch.array(1)),
        walls.air.near(band, axis, along - 1, across, scratch.array(2)),
        gases[0].at(band, axis, along, across),
        gases[1].at(band, axis, along, across),
        walls.air.at(band, axis, along, across),
        LEAST_DIFFERENCE);
  }
}
