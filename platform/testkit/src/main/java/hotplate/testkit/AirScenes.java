package hotplate.testkit;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.SolverProvider;
import java.util.Random;

/** Grids for tests of the air, and what is measured on them. */
public final class AirScenes {
  private AirScenes() {}

  /** Something done to each cell of a rectangle. */
  public interface CellAction {
    /** Acts on one cell. */
    void at(int x, int y);
  }

  /** Visits a rectangle of cells. */
  public static void each(int left, int bottom, int width, int height, CellAction action) {
    for (int y = bottom; y < bottom + height; y++) {
      for (int x = left; x < left + width; x++) {
        action.at(x, y);
      }
    }
  }

  /** A grid that is solid throughout. */
  public static AirGrid solid(int width, int height) {
    AirGrid grid = new AirGrid(width, height);
    each(0, 0, width, height, (x, y) -> grid.setCell(x, y, Cell.SOLID));
    return grid;
  }

  /** Turns a rectangle into air that holds some oxygen. */
  public static void carve(
      AirGrid grid, int left, int bottom, int width, int height, float oxygen) {
    each(
        left,
        bottom,
        width,
        height,
        (x, y) -> {
          grid.setCell(x, y, Cell.AIR);
          grid.setGases(x, y, oxygen, 0);
        });
  }

  /** Two rooms of 46², the left one full and the right one empty, and an open door of 6 cells. */
  public static AirGrid twoRooms() {
    AirGrid grid = solid(95, 48);
    carve(grid, 1, 1, 46, 46, 1);
    carve(grid, 48, 1, 46, 46, 0);
    carve(grid, 47, 21, 1, 6, 0);
    return grid;
  }

  /** A full room of 46², with a hole in the middle of its lower wall. */
  public static AirGrid breached(int holeCells) {
    AirGrid grid = solid(48, 48);
    carve(grid, 1, 1, 46, 46, 1);
    each(24 - (holeCells + 1) / 2, 0, holeCells, 1, (x, y) -> grid.setCell(x, y, Cell.SPACE));
    return grid;
  }

  /** Random walls, holes, gases and wind, right up to the grid's edges. */
  public static AirGrid rubble(int width, int height, long seed) {
    Random random = new Random(seed);
    AirGrid grid = new AirGrid(width, height);
    each(
        0,
        0,
        width,
        height,
        (x, y) -> {
          int draw = random.nextInt(100);
          grid.setCell(x, y, draw < 12 ? Cell.SOLID : draw < 13 ? Cell.SPACE : Cell.AIR);
          if (grid.cell(x, y) != Cell.SPACE) {
            grid.setGases(x, y, 0.5f + random.nextFloat(), random.nextFloat() / 4);
          }
          grid.setWind(x, y, random.nextFloat(-10, 10), random.nextFloat(-10, 10));
        });
    return grid;
  }

  /** Asks for what a busy game might in one tick: the same for the same tick and grid. */
  public static void meddle(Air air, AirGrid grid, int tick) {
    Random random = new Random(tick * 7919L);
    for (int request = 0; request < 3; request++) {
      int x = random.nextInt(grid.width());
      int y = random.nextInt(grid.height());
      air.setCell(x, y, Cell.of(random.nextInt(9) / 4));
      var disc = new Disc(y * Air.CELL_METRES, x * Air.CELL_METRES, random.nextDouble());
      air.add(disc, random.nextDouble(-0.05, 0.05), random.nextDouble(-0.05, 0.05));
      air.probe(random.nextInt(8), disc);
    }
  }

  /** Takes some steps. */
  public static void run(Air air, int steps) {
    for (int step = 0; step < steps; step++) {
      air.step();
    }
  }

  /** The grid as it is now. */
  public static AirGrid gridOf(Air air) {
    return SolverProvider.gridOf(air.snapshot());
  }

  /** The mean density of oxygen in a rectangle. */
  public static double meanOxygen(AirGrid grid, int left, int bottom, int width, int height) {
    double[] sum = {0};
    each(left, bottom, width, height, (x, y) -> sum[0] += grid.oxygen(x, y));
    return sum[0] / (width * height);
  }

  /** All the gas that is aboard or has been vented. */
  public static double allGas(Readings readings) {
    return readings.oxygen()
        + readings.carbonDioxide()
        + readings.ventedOxygen()
        + readings.ventedCarbonDioxide();
  }

  /** Asserts that every number is finite, and no density negative. */
  public static void assertSound(AirGrid grid) {
    for (int at = 0; at < grid.gases().length; at++) {
      if (!(grid.gases()[at] >= 0 && Float.isFinite(grid.gases()[at] + grid.wind()[at]))) {
        throw new AssertionError(
            "cell " + at / 2 + " has gas " + grid.gases()[at] + " and wind " + grid.wind()[at]);
      }
    }
  }

  /**
   * Turns Zalesak's slotted disk once round on a steady wind.
   *
   * @return Σ|q - q0| / Σq0
   */
  public static double zalesakError(SolverProvider provider, AirOptions options, int steps) {
    double speedPerCell = 2 * Math.PI / steps * Air.CELL_METRES / Air.STEP_SECONDS;
    AirGrid grid = new AirGrid(100, 100);
    each(
        0,
        0,
        100,
        100,
        (x, y) -> {
          double fromMiddleX = x + 0.5 - 50;
          double fromMiddleY = y + 0.5 - 50;

          grid.setGases(x, y, diskShare(x, y), 0);
          grid.setWind(
              x, y, (float) (-speedPerCell * fromMiddleY), (float) (speedPerCell * fromMiddleX));
        });
    try (Air air = provider.open(grid, options.with(Stepping.STEADY_WIND))) {
      run(air, steps);
      AirGrid turned = gridOf(air);
      assertSound(turned);
      double[] error = {0};
      each(0, 0, 100, 100, (x, y) -> error[0] += Math.abs(turned.oxygen(x, y) - grid.oxygen(x, y)));
      return error[0] / (meanOxygen(grid, 0, 0, 100, 100) * 100 * 100);
    }
  }

  /** The share of a cell that the disk covers: the slot's sides run through the middle of cells. */
  private static float diskShare(int x, int y) {
    float[] share = {0};
    each(
        8 * x,
        8 * y,
        8,
        8,
        (fineX, fineY) -> {
          double across = (fineX + 0.5) / 8 - 50;
          double up = (fineY + 0.5) / 8;
          boolean slot = Math.abs(across) < 2.5 && up < 85;
          share[0] += Math.hypot(across, up - 75) <= 15 && !slot ? 1f / 64 : 0;
        });
    return share[0];
  }
}
