package hotplate.testkit;

import hotplate.api.fluid.solver.SolverProvider;

/** {@link StillAir} knows only the gases, as a solver written for 1.0.0 does. */
class StillQuantitiesTest extends QuantityContract {
  @Override
  protected SolverProvider provider() {
    return new StillAir();
  }
}
