package hotplate.host.bundle;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceEvent;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.hooks.service.EventListenerHook;
import org.osgi.framework.hooks.service.FindHook;
import org.osgi.framework.hooks.service.ListenerHook.ListenerInfo;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/**
 * The framework's hooks that keep arriving bundles apart from the leaving ones which they replace:
 * neither side is wired to the other's packages, or sees its services. All other bundles see both.
 */
final class Partition implements FindHook, EventListenerHook, ResolverHook, AutoCloseable {
  private final Set<Bundle> leaving;
  private final Set<String> knownKinds;
  private final Set<Bundle> arriving = ConcurrentHashMap.newKeySet();
  private final List<ServiceRegistration<?>> registrations;

  /**
   * Takes the kinds of service that the leaving bundles offer. One of another kind is hidden from
   * everybody, as it might restart a component that is in use.
   */
  Partition(BundleContext context, Set<Bundle> leaving, Set<String> knownKinds) {
    this.leaving = leaving;
    this.knownKinds = knownKinds;
    registrations =
        List.of(
            context.registerService(FindHook.class, this, null),
            context.registerService(EventListenerHook.class, this, null),
            context.registerService(ResolverHookFactory.class, triggers -> this, null));
  }

  /** Call it before the bundle is resolved. */
  void admit(Bundle bundle) {
    arriving.add(bundle);
  }

  private boolean hides(ServiceReference<?> service, Bundle viewer) {
    Bundle owner = service.getBundle();
    if (owner == null || !arriving.contains(owner)) {
      return owner != null && leaving.contains(owner) && arriving.contains(viewer);
    }
    return !arriving.contains(viewer)
        && (leaving.contains(viewer)
            || !knownKinds.containsAll(
                List.of((String[]) service.getProperty(Constants.OBJECTCLASS))));
  }

  @Override
  public void find(
      BundleContext viewer,
      String name,
      String filter,
      boolean allServices,
      Collection<ServiceReference<?>> found) {
    found.removeIf(service -> hides(service, viewer.getBundle()));
  }

  @Override
  public void event(ServiceEvent event, Map<BundleContext, Collection<ListenerInfo>> listeners) {
    listeners.keySet().removeIf(viewer -> hides(event.getServiceReference(), viewer.getBundle()));
  }

  @Override
  public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> matches) {
    if (arriving.contains(requirement.getRevision().getBundle())) {
      matches.removeIf(match -> leaving.contains(match.getRevision().getBundle()));
    }
  }

  @Override
  public void filterSingletonCollisions(
      BundleCapability singleton, Collection<BundleCapability> rivals) {
    rivals.removeIf(
        rival ->
            leaving.contains(rival.getRevision().getBundle())
                || leaving.contains(singleton.getRevision().getBundle()));
  }

  @Override
  public void filterResolvable(Collection<BundleRevision> candidates) {}

  @Override
  public void end() {}

  @Override
  public void close() {
    registrations.forEach(ServiceRegistration::unregister);
  }
}
