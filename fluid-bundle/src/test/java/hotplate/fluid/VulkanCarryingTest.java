package hotplate.fluid;

import hotplate.api.fluid.solver.SolverProvider;
import hotplate.testkit.CarryingContract;
import org.junit.jupiter.api.extension.RegisterExtension;

class VulkanCarryingTest extends CarryingContract {
  @RegisterExtension static final ValidatedGpu GPU = new ValidatedGpu();

  @Override
  protected SolverProvider provider() {
    return GPU.provider();
  }
}
