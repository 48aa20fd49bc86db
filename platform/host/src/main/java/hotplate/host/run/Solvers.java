package hotplate.host.run;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Registry;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Chooses the air's provider for a run. */
final class Solvers implements Function<AirSetup, FluidProvider> {
  private final Registry registry;
  private final boolean mayOpenVulkan;
  private String wanted;

  Solvers(Registry registry, RunOptions options) {
    this.registry = registry;
    mayOpenVulkan = !options.headless();
    wanted = options.fluid();
  }

  /**
   * Asks for the provider of this name, or with an empty one the default; returns the last wish.
   */
  String want(String name) {
    String before = wanted;
    wanted = name;
    return before;
  }

  @Override
  public FluidProvider apply(AirSetup setup) {
    return among(registry.all(FluidProvider.class).values(), setup);
  }

  /** The same choice, among other providers than those that are running. */
  FluidProvider among(Collection<FluidProvider> providers, AirSetup setup) {
    List<FluidProvider> running =
        providers.stream().filter(each -> wanted.isEmpty() || each.name().equals(wanted)).toList();
    if (running.isEmpty()) {
      throw new ServiceAway(
          "The game is waiting for "
              + (wanted.isEmpty() ? "a" : "the " + wanted)
              + " solver of the air; start its bundle.");
    }
    if (!wanted.isEmpty()
        && running.stream()
            .noneMatch(each -> each.supports(setup) || each.supports(setup.options()))) {
      throw new ProblemException(
          "the " + wanted + " solver does not offer the air model that this game asks for",
          "leave out --fluid");
    }
    return FluidProvider.choose(running, setup, mayOpenVulkan);
  }
}
