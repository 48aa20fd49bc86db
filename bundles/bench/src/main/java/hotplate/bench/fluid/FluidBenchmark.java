package hotplate.bench.fluid;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times each model of the air on the provider that would solve it. */
@Command(name = "fluid", description = "Times whole steps of the air on the ring scene.")
public final class FluidBenchmark implements Runnable {
  private final Services services;
  @Mixin private final Report report;
  private final Duration warmUp;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Cells along a side, 16 to 4096. Default: 256.")
  int size = 256;

  @Option(
      names = "--fluid",
      paramLabel = "vulkan|cpu",
      description = "The provider. Default: each model's own default.")
  @Nullable String fluid;

  @Option(
      names = "--quantities",
      paramLabel = "N",
      description = "Further quantities on the wind, 0 to 6. Default: 0.")
  int quantities;

  @Option(names = "--converge", description = "Also time a multigrid solve until it converges.")
  boolean converge;

  public FluidBenchmark(Services services, Report report, Duration warmUp) {
    this.services = services;
    this.report = report;
    this.warmUp = warmUp;
  }

  @Override
  public void run() {
    List<SolverProvider> providers =
        services.all(FluidProvider.class).stream()
            .filter(SolverProvider.class::isInstance)
            .map(SolverProvider.class::cast)
            .toList();
    List<SolverProvider> allowed =
        providers.stream()
            .filter(each -> fluid == null || each.name().equalsIgnoreCase(fluid))
            .toList();
    if (allowed.isEmpty()) {
      throw new ProblemException(
          "no provider of air is called " + fluid,
          "choose from "
              + providers.stream()
                  .map(FluidProvider::name)
                  .sorted()
                  .collect(Collectors.joining(", ")));
    }
    for (AirOptions.Model model : AirOptions.Model.values()) {
      AirSetup setup = AirSetup.of(AirOptions.DEFAULT.with(model)).carrying(carried());
      providerFor(allowed, setup)
          .ifPresent(provider -> report.print(StepTiming.measure(provider, setup, size, warmUp)));
    }
    if (converge) {
      providerFor(allowed, SolveTiming.SETUP)
          .ifPresent(provider -> report.print(SolveTiming.measure(provider, size, warmUp)));
    }
  }

  private Optional<SolverProvider> providerFor(List<SolverProvider> allowed, AirSetup setup) {
    return allowed.stream().anyMatch(each -> each.supports(setup))
        ? Optional.of(FluidProvider.choose(allowed, setup, fluid == null))
        : Optional.empty();
  }

  private Quantity[] carried() {
    if (quantities < 0 || quantities > AirSetup.MAX_QUANTITIES) {
      throw new ProblemException(
          "the air cannot carry " + quantities + " further quantities",
          "choose from 0 to " + AirSetup.MAX_QUANTITIES);
    }
    return IntStream.range(0, quantities)
        .mapToObj(at -> Quantity.named("q" + at).withDiffusivity(0.1).withDecay(0.01))
        .toArray(Quantity[]::new);
  }
}
