package hotplate.cpufluid.gas;

import static hotplate.api.fluid.solver.GasModel.DRAG_FACTOR;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.solver.GasModel;
import hotplate.cpufluid.gas.Advector.Job;
import java.util.List;

/** The passes of the gas model's step, in order. */
final class GasStep {
  private final Stepping stepping;
  private final Lattice lattice;
  private final Holes holes;
  private final Advector advector;
  private final Pressure pressure;
  private final Transport transport;
  private final Field[] wind;
  private final Field[] gases;

  /** The wind after the first advection, and with reflection then its mirror image. */
  private final Field[] kept;

  private final Field[] pushed;

  GasStep(
      AirOptions options, Lattice lattice, Walls walls, Holes holes, Field[] wind, Field[] gases) {
    this.lattice = lattice;
    this.holes = holes;
    this.wind = wind;
    this.gases = gases;
    stepping = options.stepping();
    advector = new Advector(lattice, walls, options.advection());
    pressure = new Pressure(lattice, walls, GasModel.of(stepping));
    transport = new Transport(lattice, walls, holes);
    kept = new Field[] {lattice.workingField(), lattice.workingField()};
    pushed = new Field[] {lattice.workingField(), lattice.workingField()};
  }

  /** Takes a step but for its sources, and returns its worst residual if that is wanted, else 0. */
  double run(List<Density> densities, boolean wantResidual) {
    double residual = 0;
    if (stepping != Stepping.STEADY_WIND) {
      advectFirst();
    }
    if (stepping == Stepping.REFLECTION) {
      residual = solve(true, wantResidual);
      transport.move(densities, wind);
    }
    if (stepping != Stepping.STEADY_WIND) {
      advectSecond();
      residual = Math.max(residual, solve(false, wantResidual));
    }
    transport.move(densities, wind);
    if (stepping != Stepping.REFLECTION) {
      transport.move(densities, wind);
    }
    transport.diffuse(densities);
    return residual;
  }

  /** Advection is linear in what it carries, so drag needs no pass of its own. */
  private void advectFirst() {
    for (int each = 0; each < 2; each++) {
      int axis = each;
      advector.advect(
          wind,
          new Job(axis, wind[axis], kept[axis], DRAG_FACTOR, DRAG_FACTOR),
          (band, scratch) -> {
            if (stepping == Stepping.REFLECTION) {
              push(band, scratch, axis, kept[axis]);
            }
          });
    }
  }

  private void advectSecond() {
    boolean reflects = stepping == Stepping.REFLECTION;
    for (int each = 0; each < 2; each++) {
      int axis = each;
      advector.advect(
          wind,
          new Job(axis, kept[axis], pushed[axis], reflects ? 1 : DRAG_FACTOR, 1),
          (band, scratch) -> {
            if (reflects) {
              // The mirrored wind holds the first solve's push twice; once is right.
              plusDifference(band, pushed[axis], pushed[axis], wind[axis], kept[axis]);
            }
            push(band, scratch, axis, pushed[axis]);
          });
    }
  }

  private void push(int band, Scratch scratch, int axis, Field advected) {
    pressure.push(band, scratch, axis, advected, gases, pushed[axis]);
    holes.blow(band, axis, pushed[axis]);
  }

  private double solve(boolean mirror, boolean wantResidual) {
    pressure.solve(pushed);
    lattice.runAwake(
        (band, scratch) -> {
          for (int axis = 0; axis < 2; axis++) {
            pressure.settle(band, scratch, axis, pushed[axis], wind[axis]);
            if (mirror) {
              plusDifference(band, kept[axis], wind[axis], wind[axis], kept[axis]);
            }
          }
        });
    return wantResidual ? pressure.residual() : 0;
  }

  private void plusDifference(int band, Field out, Field a, Field b, Field c) {
    for (int y = 0; y < lattice.tiling().height(); y++) {
      for (int x = 0; x < lattice.tiling().width(); x++) {
        Loops.plusDifference(
            out.at(band, x, y), a.at(band, x, y), b.at(band, x, y), c.at(band, x, y));
      }
    }
  }
}
