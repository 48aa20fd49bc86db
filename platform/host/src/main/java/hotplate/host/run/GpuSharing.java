package hotplate.host.run;

import hotplate.api.fluid.FluidProvider;
import hotplate.api.render.Renderer;
import hotplate.gpu.Device;
import hotplate.host.bundle.Registry;
import hotplate.host.bundle.Replacement;
import java.util.stream.Stream;
import org.osgi.framework.ServiceReference;

/** Whether two threads may use the GPU during a swap. Bundles from before that rule may not. */
final class GpuSharing {
  private GpuSharing() {}

  /** Whether every renderer and Vulkan solver, old and new, says that it locks the queue. */
  static boolean allows(Registry registry, Replacement next) {
    Stream<ServiceReference<?>> renderers =
        Stream.of(registry.all(Renderer.class), next.upcoming(Renderer.class))
            .flatMap(some -> some.keySet().stream());
    Stream<ServiceReference<?>> solvers =
        Stream.of(registry.all(FluidProvider.class), next.upcoming(FluidProvider.class))
            .flatMap(some -> some.entrySet().stream())
            .filter(solver -> solver.getValue().needsVulkan())
            .map(solver -> solver.getKey());
    return Stream.concat(renderers, solvers)
        .allMatch(service -> service.getProperty(Device.LOCKS_QUEUE) != null);
  }
}
