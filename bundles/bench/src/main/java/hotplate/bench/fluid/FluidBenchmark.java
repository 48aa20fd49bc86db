package hotplate.bench.fluid;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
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
      AirOptions options = AirOptions.DEFAULT.with(model);
      if (allowed.stream().anyMatch(each -> each.supports(options))) {
        report.print(
            StepTiming.measure(
                FluidProvider.choose(allowed, options, fluid == null), options, size, warmUp));
      }
    }
  }
}
