package hotplate.fluid.bench;

import hotplate.api.command.Subcommand;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.SolverProvider;
import java.time.Duration;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Registers the command. */
@Component(property = Subcommand.PATH + "=bench fluid")
public final class BenchFluid implements Subcommand {
  /** Long enough for the JIT to finish on two cores, and for a GPU to raise its clock. */
  private static final Duration WARM_UP = Duration.ofSeconds(6);

  private final List<FluidProvider> providers;

  /** Takes the providers that are running. */
  @Activate
  public BenchFluid(
      @Reference(policyOption = ReferencePolicyOption.GREEDY) List<FluidProvider> providers) {
    this.providers = providers;
  }

  @Override
  public Object create() {
    return new BenchCommand(
        providers.stream()
            .filter(SolverProvider.class::isInstance)
            .map(SolverProvider.class::cast)
            .toList(),
        System.out,
        WARM_UP);
  }
}
