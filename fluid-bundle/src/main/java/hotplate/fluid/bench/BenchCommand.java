package hotplate.fluid.bench;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "fluid", description = "Times whole steps of the air on the ring scene.")
final class BenchCommand implements Runnable {
  private final List<SolverProvider> providers;
  private final PrintStream out;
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

  @Option(names = "--json", description = "Print a line of JSON for each result.")
  boolean json;

  BenchCommand(List<SolverProvider> providers, PrintStream out, Duration warmUp) {
    this.warmUp = warmUp;
    this.providers = providers;
    this.out = out;
  }

  @Override
  public void run() {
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
        Timing timing =
            Timing.measure(
                FluidProvider.choose(allowed, options, fluid == null), options, size, warmUp);
        out.println(json ? timing.json() : timing.text());
      }
    }
  }
}
