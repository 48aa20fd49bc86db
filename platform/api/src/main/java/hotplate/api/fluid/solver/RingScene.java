package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import java.util.Random;

/**
 * The scene on which solvers are compared: twelve rooms round a solid core, with walls one cell
 * thick, open doors and one breach. benchmarks/fluid/peers.py draws the same one.
 */
public final class RingScene {
  private RingScene() {}

  /** The ring, still and full of oxygen. */
  public static AirGrid full(int side) {
    AirGrid grid = new AirGrid(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        Cell cell = cell(side, x, y);
        grid.setCell(x, y, cell);
        grid.setGases(x, y, cell == Cell.AIR ? 1 : 0, 0);
      }
    }
    return grid;
  }

  /** The ring with waves of wind, up to a cell a step, and each gas at random from 0 to 1. */
  public static AirGrid stirred(int side) {
    AirGrid grid = full(side);
    Random random = new Random(side);
    double speed = Air.CELL_METRES / Air.STEP_SECONDS;
    double turn = 2 * Math.PI / side;
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        if (grid.cell(x, y) == Cell.AIR) {
          grid.setGases(x, y, random.nextFloat(), random.nextFloat());
        }
        grid.setWind(
            x,
            y,
            (float) (speed * Math.sin(turn * (7 * x + 3 * y))),
            (float) (speed * Math.cos(turn * (5 * x - 9 * y))));
      }
    }
    return grid;
  }

  private static Cell cell(int side, int x, int y) {
    int room = side / 4;
    if (y == 0 && within(x, room / 2, side / 128)) {
      return Cell.SPACE;
    }
    if (door(side, x, y) || door(side, y, x)) {
      return Cell.AIR;
    }
    boolean wall = x % room == 0 || y % room == 0 || x == side - 1 || y == side - 1;
    boolean core = within(x, 2 * room, room) && within(y, 2 * room, room);
    return wall || core ? Cell.SOLID : Cell.AIR;
  }

  private static boolean door(int side, int across, int along) {
    int room = side / 4;
    boolean innerWall = across == room || across == 2 * room || across == 3 * room;
    return innerWall
        && (within(along, room / 2, side / 64) || within(along, 3 * room + room / 2, side / 64));
  }

  private static boolean within(int place, int middle, int reach) {
    return place >= middle - reach && place < middle + reach;
  }
}
