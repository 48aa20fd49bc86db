package hotplate.cpufluid;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.testkit.CarryingContract;
import org.junit.jupiter.api.Test;

class CpuCarryingTest extends CarryingContract {
  @Override
  protected SolverProvider provider() {
    return new CpuFluid();
  }

  @Test
  void theClassicModelRestoresAndLoadsBitForBitToo() {
    assertRestorable(
        AirSetup.of(AirOptions.DEFAULT.with(AirOptions.Model.CLASSIC))
            .with(AirSetup.PressureSolve.MULTIGRID)
            .carrying(HEAT, SMOKE));
  }
}
