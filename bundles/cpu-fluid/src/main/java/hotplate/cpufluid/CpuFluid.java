package hotplate.cpufluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.CarryingSolver;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.cpufluid.classic.ClassicFlow;
import hotplate.cpufluid.flow.Flow;
import hotplate.cpufluid.gas.GasFlow;
import org.osgi.service.component.annotations.Component;

/** The provider called {@code cpu}. It offers the classic model only with the multigrid solve. */
@Component(service = FluidProvider.class)
public final class CpuFluid implements SolverProvider {
  private final int processors;

  /** Uses every processor, on grids large enough to repay threads. */
  public CpuFluid() {
    this(Runtime.getRuntime().availableProcessors());
  }

  CpuFluid(int processors) {
    this.processors = processors;
  }

  @Override
  public String name() {
    return "cpu";
  }

  @Override
  public boolean supports(AirOptions options) {
    return options.model() == AirOptions.Model.GAS;
  }

  @Override
  public boolean supports(AirSetup setup) {
    return supports(setup.options()) || setup.pressureSolve() == AirSetup.PressureSolve.MULTIGRID;
  }

  @Override
  public boolean needsVulkan() {
    return false;
  }

  @Override
  public boolean accelerated() {
    return false;
  }

  @Override
  public String device() {
    return "CPU, " + processors + (processors == 1 ? " core" : " cores");
  }

  @Override
  public Solver solver(AirGrid start, AirOptions options) {
    return solver(start, AirSetup.of(options));
  }

  @Override
  public CarryingSolver solver(AirGrid start, AirSetup setup) {
    try {
      Flow flow =
          setup.options().model() == AirOptions.Model.GAS
              ? new GasFlow(start, setup, processors)
              : new ClassicFlow(start, setup);
      return new CpuSolver(start, setup.quantities(), flow);
    } catch (OutOfMemoryError e) {
      throw new ProblemException(
          "air of " + start.width() + " by " + start.height() + " cells does not fit Java's memory",
          "use a smaller grid, or give Java more with -Xmx");
    }
  }
}
