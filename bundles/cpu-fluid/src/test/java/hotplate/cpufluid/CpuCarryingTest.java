package hotplate.cpufluid;

import hotplate.api.fluid.solver.SolverProvider;
import hotplate.testkit.CarryingContract;

class CpuCarryingTest extends CarryingContract {
  @Override
  protected SolverProvider provider() {
    return new CpuFluid();
  }
}
