package hotplate.cpufluid.gas;

import hotplate.api.fluid.solver.GasModel;
import java.util.Arrays;

/** The implicit pressure step. The pressure is 0 outside the air, so sweeps need no face flags. */
final class Pressure {
  private final Lattice lattice;
  private final Walls walls;
  private final GasModel model;
  private final int width;
  private final int height;

  /** The right-hand side, divided by the coupling and times the cell's weight. */
  private final Field given;

  private final Field pressure;

  Pressure(Lattice lattice, Walls walls, GasModel model) {
    this.lattice = lattice;
    this.walls = walls;
    this.model = model;
    width = lattice.tiling().width();
    height = lattice.tiling().height();
    given = lattice.field();
    pressure = lattice.workingField();
  }

  /** Pushes one band of a wind down the slope of density, and zeroes all but its inner faces. */
  void push(int band, Scratch scratch, int axis, Field wind, Field[] gases, Field out) {
    for (int across = 0; across < lattice.tiling().side(1 - axis); across++) {
      for (int along = 0; along < lattice.tiling().side(axis); along++) {
        Loops.push(
            out.at(band, axis, along, across),
            wind.at(band, axis, along, across),
            gases[0].near(band, axis, along - 1, across, scratch.array(0)),
            gases[1].near(band, axis, along - 1, across, scratch.array(1)),
            gases[0].at(band, axis, along, across),
            gases[1].at(band, axis, along, across),
            walls.inner[axis].at(band, axis, along, across),
            2 * model.stiffness());
      }
    }
  }

  /** Solves for the pressure of a pushed wind. */
  void solve(Field[] pushed) {
    lattice.runAwake((band, scratch) -> begin(band, scratch, pushed));
    for (int half = 1; half < 2 * model.sweeps(); half++) {
      int colour = half % 2;
      lattice.runAwake((band, scratch) -> relax(band, scratch, colour));
    }
  }

  /** Finds the right-hand side, and takes the first red half sweep from zero. */
  private void begin(int band, Scratch scratch, Field[] wind) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        Loops.convergence(
            given.at(band, x, y),
            wind[0].at(band, x, y),
            wind[0].near(band, 0, x + 1, y, scratch.array(0)),
            wind[1].at(band, x, y),
            wind[1].near(band, 0, x, y + 1, scratch.array(1)),
            walls.weight.at(band, x, y),
            1 / model.stiffness());
        if ((x + y) % 2 == 0) {
          System.arraycopy(given.at(band, x, y), 0, pressure.at(band, x, y), 0, Loops.LANES);
        } else {
          Arrays.fill(pressure.at(band, x, y), 0);
        }
      }
    }
  }

  private void relax(int band, Scratch scratch, int colour) {
    for (int y = 0; y < height; y++) {
      for (int x = (y + colour) % 2; x < width; x += 2) {
        Loops.relax(
            pressure.at(band, x, y),
            pressure.near(band, 0, x - 1, y, scratch.array(0)),
            pressure.near(band, 0, x + 1, y, scratch.array(0)),
            pressure.near(band, 0, x, y - 1, scratch.array(1)),
            pressure.near(band, 0, x, y + 1, scratch.array(1)),
            given.at(band, x, y),
            walls.weight.at(band, x, y),
            1 - model.relaxation());
      }
    }
  }

  /** Takes the slope of the solved pressure off one band of a pushed wind. */
  void settle(int band, Scratch scratch, int axis, Field pushed, Field out) {
    for (int across = 0; across < lattice.tiling().side(1 - axis); across++) {
      for (int along = 0; along < lattice.tiling().side(axis); along++) {
        Loops.settle(
            out.at(band, axis, along, across),
            pushed.at(band, axis, along, across),
            pressure.near(band, axis, along - 1, across, scratch.array(0)),
            pressure.at(band, axis, along, across),
            walls.inner[axis].at(band, axis, along, across),
            model.stiffness());
      }
    }
  }

  /** The relative residual of the last solve. */
  double residual() {
    double[][] squares = new double[lattice.tiling().bands()][2];
    lattice.runAwake(
        (band, scratch) -> {
          for (int place = 0; place < width * height; place++) {
            addSquares(squares[band], band, scratch, place % width, place / width);
          }
        });
    double left = Arrays.stream(squares).mapToDouble(sums -> sums[0]).sum();
    double whole = Arrays.stream(squares).mapToDouble(sums -> sums[1]).sum();
    return whole == 0 ? 0 : Math.sqrt(left / whole);
  }

  private void addSquares(double[] sums, int band, Scratch scratch, int x, int y) {
    float[] around = scratch.array(2);
    pressure.sumOfNeighbours(band, x, y, scratch, around);
    float[] own = pressure.at(band, x, y);
    float[] weighted = given.at(band, x, y);
    float[] weight = walls.weight.at(band, x, y);
    for (int i = 0; i < Loops.LANES; i++) {
      if (weight[i] > 0) {
        double b = (double) weighted[i] / weight[i];
        double left = b + around[i] - (double) own[i] * model.relaxation() / weight[i];
        sums[0] += left * left;
        sums[1] += b * b;
      }
    }
  }
}
