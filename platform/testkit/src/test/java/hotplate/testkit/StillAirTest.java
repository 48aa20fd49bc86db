package hotplate.testkit;

import hotplate.api.fluid.solver.SolverProvider;

class StillAirTest extends AirContract {
  @Override
  protected SolverProvider provider() {
    return new StillAir();
  }
}
