package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The service that a solver's bundle registers. Called on the frame thread. {@link
 * hotplate.api.fluid.solver} does all but the numerics for an implementation.
 */
@ConsumerType
public interface FluidProvider extends AirSource {
  /** What {@code --fluid} calls it, such as {@code vulkan} or {@code cpu}. */
  String name();

  /** Whether it can solve with these options. Never opens Vulkan. */
  boolean supports(AirOptions options);

  /**
   * Whether it does all that a setup asks. One that supports only the setup's options still opens
   * it, but may leave its quantities unmoved. Never opens Vulkan.
   *
   * @since 1.1
   */
  default boolean supports(AirSetup setup) {
    return setup.equals(AirSetup.of(setup.options())) && supports(setup.options());
  }

  /** Whether it needs Vulkan. Never opens it. */
  boolean needsVulkan();

  /**
   * Whether it would run on a real GPU: false where Vulkan is missing or is a software driver. May
   * open Vulkan to find out.
   */
  boolean accelerated();

  /** What it runs on, in words, for benchmarks. May open Vulkan to find out. */
  String device();

  /**
   * The default among the providers that support the options: an accelerated one, else one that
   * needs no Vulkan, else any.
   *
   * @param mayOpenVulkan false in a headless run, where no provider is asked if it is accelerated
   * @throws ProblemException if none supports the options
   */
  static <P extends FluidProvider> P choose(
      Collection<P> providers, AirOptions options, boolean mayOpenVulkan) {
    return choose(providers, AirSetup.of(options), mayOpenVulkan);
  }

  /**
   * The default among the providers that support a setup or, with none, its options.
   *
   * @throws ProblemException if none supports even the options
   * @since 1.1
   */
  static <P extends FluidProvider> P choose(
      Collection<P> providers, AirSetup setup, boolean mayOpenVulkan) {
    AirOptions options = setup.options();
    Comparator<FluidProvider> bestFirst =
        Comparator.<FluidProvider, Boolean>comparing(each -> !each.supports(setup))
            .thenComparing(each -> !(mayOpenVulkan && each.accelerated()))
            .thenComparing(FluidProvider::needsVulkan)
            .thenComparing(FluidProvider::name);
    return providers.stream()
        .filter(each -> each.supports(setup) || each.supports(options))
        .min(bestFirst)
        .orElseThrow(
            () ->
                new ProblemException(
                    "no running bundle can solve the air with the "
                        + options.model().name().toLowerCase(Locale.ROOT)
                        + " model",
                    "start the hotplate.fluid bundle"));
  }
}
