package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.CarryingSolver;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.gpu.Device;
import hotplate.gpu.Gpu;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The provider called {@code vulkan}. */
@Component(service = FluidProvider.class, property = Device.LOCKS_QUEUE + "=true")
public final class VulkanFluid implements SolverProvider {
  private final Gpu gpu;

  /** Leaves Vulkan alone until a simulation is opened. */
  @Activate
  public VulkanFluid(@Reference Gpu gpu) {
    this.gpu = gpu;
  }

  @Override
  public String name() {
    return "vulkan";
  }

  @Override
  public boolean supports(AirOptions options) {
    return true;
  }

  @Override
  public boolean supports(AirSetup setup) {
    return true;
  }

  @Override
  public boolean needsVulkan() {
    return true;
  }

  @Override
  public boolean accelerated() {
    return gpu.chosenAdapter().filter(adapter -> !adapter.software()).isPresent();
  }

  @Override
  public String device() {
    return gpu.device().adapter().name();
  }

  @Override
  public Solver solver(AirGrid start, AirOptions options) {
    return solver(start, AirSetup.of(options));
  }

  @Override
  public CarryingSolver solver(AirGrid start, AirSetup setup) {
    Device device = gpu.device();
    return VulkanSolver.open(
        device, start, setup, TileLayout.choose(Limits.of(device), start, setup.options()));
  }
}
