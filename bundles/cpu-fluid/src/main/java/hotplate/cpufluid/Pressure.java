package hotplate.cpufluid;

import static hotplate.cpufluid.Lattice.eachPlace;
import static hotplate.cpufluid.Tiling.HEIGHT;
import static hotplate.cpufluid.Tiling.WIDTH;

import hotplate.api.fluid.solver.GasModel;
import java.util.Arrays;

/** The implicit pressure step. The pressure is 0 outside the air, so sweeps need no face flags. */
final class Pressure {
  private final Lattice lattice;
  private final Walls walls;
  private final GasModel model;

  /** The right-hand side, divided by the coupling. */
  private final Field source;

  private final Field pressure;

  Pressure(Lattice lattice, Walls walls, GasModel model) {
    this.lattice = lattice;
    this.walls = walls;
    this.model = model;
    source = lattice.field();
    pressure = lattice.field();
  }

  /** Writes the wind that the gases make of {@code advected} to {@code wind}. */
  void solve(Field[] advected, Field[] gases, Field[] wind) {
    Field density = pressure;
    lattice.run(
        (band, scratch) ->
            eachPlace(
                (x, y) ->
                    Loops.add(
                        density.at(band, x, y), gases[0].at(band, x, y), gases[1].at(band, x, y))));
    lattice.run((band, scratch) -> push(band, scratch.padded(0, density, band), advected, wind));
    lattice.run((band, scratch) -> begin(band, scratch, wind));
    for (int half = 1; half < 2 * model.sweeps(); half++) {
      int colour = half % 2;
      lattice.run((band, scratch) -> relax(band, scratch.padded(0, pressure, band), colour));
    }
    lattice.run((band, scratch) -> settle(band, scratch.padded(0, pressure, band), wind));
  }

  private void push(int band, PaddedBand density, Field[] advected, Field[] wind) {
    eachPlace(
        (x, y) -> {
          for (int axis = 0; axis < 2; axis++) {
            Loops.push(
                wind[axis].at(band, x, y),
                advected[axis].at(band, x, y),
                density.at(x, y, axis, -1, 0),
                density.at(x, y),
                walls.inner[axis].at(band, x, y),
                walls.breach[axis].at(band, x, y),
                2 * model.stiffness());
          }
        });
  }

  /** Finds the right-hand side, and takes the first red half sweep from zero. */
  private void begin(int band, Scratch scratch, Field[] wind) {
    PaddedBand u = scratch.padded(0, wind[0], band);
    PaddedBand v = scratch.padded(1, wind[1], band);
    eachPlace(
        (x, y) -> {
          float[] b = source.at(band, x, y);
          Loops.convergence(
              b,
              u.at(x, y),
              u.at(x + 1, y),
              v.at(x, y),
              v.at(x, y + 1),
              walls.air.at(band, x, y),
              1 / model.stiffness());
          if ((x + y) % 2 == 0) {
            Loops.multiply(pressure.at(band, x, y), b, walls.weight.at(band, x, y));
          } else {
            Arrays.fill(pressure.at(band, x, y), 0);
          }
        });
  }

  private void relax(int band, PaddedBand p, int colour) {
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = (y + colour) % 2; x < WIDTH; x += 2) {
        Loops.relax(
            p.at(x, y),
            p.at(x - 1, y),
            p.at(x + 1, y),
            p.at(x, y - 1),
            p.at(x, y + 1),
            source.at(band, x, y),
            walls.weight.at(band, x, y),
            1 - model.relaxation());
      }
    }
  }

  private void settle(int band, PaddedBand p, Field[] wind) {
    eachPlace(
        (x, y) -> {
          for (int axis = 0; axis < 2; axis++) {
            Loops.settle(
                wind[axis].at(band, x, y),
                p.at(x, y, axis, -1, 0),
                p.at(x, y),
                walls.inner[axis].at(band, x, y),
                model.stiffness());
          }
        });
  }

  /** The relative residual of the last solve. */
  double residual() {
    double[][] squares = new double[lattice.tiling().bands()][2];
    lattice.run(
        (band, scratch) -> {
          PaddedBand p = scratch.padded(0, pressure, band);
          float[] around = scratch.array(0);
          eachPlace(
              (x, y) -> {
                Loops.sumOfFour(
                    around, p.at(x - 1, y), p.at(x + 1, y), p.at(x, y - 1), p.at(x, y + 1), 1);
                float[] own = p.at(x, y);
                float[] b = source.at(band, x, y);
                float[] weight = walls.weight.at(band, x, y);
                for (int i = 0; i < b.length; i++) {
                  if (weight[i] > 0) {
                    double left = b[i] + around[i] - own[i] * model.relaxation() / weight[i];
                    squares[band][0] += left * left;
                    squares[band][1] += (double) b[i] * b[i];
                  }
                }
              });
        });
    double left = Arrays.stream(squares).mapToDouble(sums -> sums[0]).sum();
    double whole = Arrays.stream(squares).mapToDouble(sums -> sums[1]).sum();
    return whole == 0 ? 0 : Math.sqrt(left / whole);
  }
}
