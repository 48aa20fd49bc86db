package hotplate.host.run;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.VulkanException;
import hotplate.host.bundle.Registry;
import hotplate.host.simulation.SolverFallback;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses the air's provider for a run, and another where the GPU cannot do the work. */
final class Solvers implements Function<AirSetup, FluidProvider>, SolverFallback {
  private final Registry registry;
  private final Consumer<String> warn;
  private final boolean mayOpenVulkan;
  private String wanted;

  /** What each provider has failed at. Weak, so that a swapped bundle can be unloaded. */
  private final Map<FluidProvider, AirSetup> failed =
      Collections.synchronizedMap(new WeakHashMap<>());

  private volatile @Nullable AirSetup lastSetup;

  Solvers(Registry registry, RunOptions options, Consumer<String> warn) {
    this.registry = registry;
    this.warn = warn;
    mayOpenVulkan = !options.headless();
    wanted = options.fluid();
  }

  /**
   * Asks for the provider of this name, or with an empty one the default; returns the last wish.
   */
  String want(String name) {
    String before = wanted;
    wanted = name;
    failed.clear();
    return before;
  }

  @Override
  public FluidProvider apply(AirSetup setup) {
    lastSetup = setup;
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
    FluidProvider chosen = FluidProvider.choose(running, setup, mayOpenVulkan);
    return hasFailed(chosen, setup) ? withoutVulkan(providers, setup).orElse(chosen) : chosen;
  }

  private boolean hasFailed(FluidProvider provider, AirSetup setup) {
    return Objects.equals(failed.get(provider), setup);
  }

  private static Optional<FluidProvider> withoutVulkan(
      Collection<FluidProvider> providers, AirSetup setup) {
    return providers.stream()
        .filter(each -> !each.needsVulkan() && each.supports(setup))
        .min(Comparator.comparing(FluidProvider::name));
  }

  /** A bug in a solver is left to the supervisor, and so is a lost device. */
  @Override
  public Optional<FluidProvider> substitute(
      FluidProvider provider, AirSetup setup, Throwable failure) {
    boolean refused =
        failure instanceof ProblemException
            || (failure instanceof VulkanException && !(failure instanceof DeviceLostException));
    return refused && provider.needsVulkan()
        ? withoutVulkan(registry.all(FluidProvider.class).values(), setup)
        : Optional.empty();
  }

  @Override
  public void moved(FluidProvider from, FluidProvider to, AirSetup setup, Throwable failure) {
    failed.put(from, setup);
    String why =
        failure instanceof ProblemException refusal
            ? refusal.problems().get(0).cause()
            : failure.getMessage();
    warn.accept("The air has moved to the " + to.name() + " solver: " + why + ".");
  }

  /**
   * Gives up on a provider that a Vulkan call has failed under in mid-game, and returns whether it
   * has, so that the game is worth opening again.
   */
  boolean moveAfter(Throwable failure) {
    AirSetup setup = lastSetup;
    if (setup == null || !(failure instanceof VulkanException)) {
      return false;
    }
    for (FluidProvider provider : registry.all(FluidProvider.class).values()) {
      Optional<FluidProvider> other = substitute(provider, setup, failure);
      if (other.isPresent() && !hasFailed(provider, setup) && threw(provider, failure)) {
        moved(provider, other.get(), setup, failure);
        return true;
      }
    }
    return false;
  }

  private static boolean threw(FluidProvider provider, Throwable failure) {
    String prefix = provider.getClass().getPackageName() + ".";
    return Arrays.stream(failure.getStackTrace())
        .anyMatch(frame -> frame.getClassName().startsWith(prefix));
  }
}
