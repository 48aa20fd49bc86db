package hotplate.host.bundle;

import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/**
 * The services that the host uses, followed as they come and go. A kind is first looked up when it
 * is first asked for.
 */
public final class Registry implements AutoCloseable {
  private final BundleContext context;
  private final Map<Class<?>, ServiceTracker<?, ?>> trackers = new ConcurrentHashMap<>();
  private final List<Consumer<Object>> lossListeners = new CopyOnWriteArrayList<>();

  /** Bundles that a swap has started and not yet put in charge, or has just replaced. */
  private final Set<Bundle> hidden = ConcurrentHashMap.newKeySet();

  public Registry(BundleContext context) {
    this.context = context;
  }

  /** Every service of a kind by its reference, the highest ranked first. */
  public <T> SortedMap<ServiceReference<T>, T> all(Class<T> kind) {
    return allBut(kind, hidden);
  }

  <T> SortedMap<ServiceReference<T>, T> allBut(Class<T> kind, Set<Bundle> leftOut) {
    SortedMap<ServiceReference<T>, T> tracked = tracker(kind).getTracked();
    tracked
        .keySet()
        .removeIf(each -> each.getBundle() == null || leftOut.contains(each.getBundle()));
    return tracked;
  }

  void hide(Set<Bundle> bundles) {
    hidden.addAll(bundles);
  }

  void reveal(Set<Bundle> bundles) {
    hidden.removeAll(bundles);
  }

  /** Tells of the loss of some bundles' services now, and hides them until they have stopped. */
  void lose(Set<Bundle> bundles) {
    for (ServiceTracker<?, ?> tracker : trackers.values()) {
      tracker
          .getTracked()
          .forEach(
              (reference, service) -> {
                if (bundles.contains(reference.getBundle())) {
                  lossListeners.forEach(lossListener -> lossListener.accept(service));
                }
              });
    }
    hide(bundles);
  }

  /** The highest ranked service of a kind. */
  public <T> Optional<T> find(Class<T> kind) {
    T best = tracker(kind).getService();
    return hidden.isEmpty() ? Optional.ofNullable(best) : all(kind).values().stream().findFirst();
  }

  /** The names of the bundles that offer a kind of service. This activates none of them. */
  public Set<String> bundlesOffering(Class<?> kind) {
    return Stream.of(context.getBundles())
        .flatMap(bundle -> Stream.ofNullable(bundle.getRegisteredServices()).flatMap(Stream::of))
        .filter(
            reference ->
                List.of((String[]) reference.getProperty(Constants.OBJECTCLASS))
                    .contains(kind.getName()))
        .map(reference -> reference.getBundle().getSymbolicName())
        .collect(Collectors.toSet());
  }

  /** A service of a bundle that is never swapped. */
  public <T> T resident(Class<T> kind) {
    return find(kind)
        .orElseThrow(
            () ->
                new ProblemException(
                    "the platform's " + kind.getSimpleName() + " service did not start",
                    "install Hotplate again"));
  }

  /** Tells of each followed service that is going, while it still works, on the frame thread. */
  public void onLoss(Consumer<Object> lossListener) {
    lossListeners.add(lossListener);
  }

  public void forget(Consumer<Object> lossListener) {
    lossListeners.remove(lossListener);
  }

  @SuppressWarnings("unchecked") // Each tracker is filed under its own kind.
  private synchronized <T> ServiceTracker<T, T> tracker(Class<T> kind) {
    var tracker = (ServiceTracker<T, T>) trackers.get(kind);
    if (tracker == null) {
      tracker =
          new ServiceTracker<>(context, kind, null) {
            @Override
            public void removedService(ServiceReference<T> reference, T service) {
              if (!hidden.contains(reference.getBundle())) {
                lossListeners.forEach(lossListener -> lossListener.accept(service));
              }
              super.removedService(reference, service);
            }
          };
      trackers.put(kind, tracker);
      tracker.open();
    }
    return tracker;
  }

  @Override
  public void close() {
    trackers.values().forEach(ServiceTracker::close);
  }
}
