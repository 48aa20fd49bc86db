package hotplate.host.bundle;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkEvent;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.slf4j.LoggerFactory;

/** Starts, stops and uninstalls bundles in Felix, and counts the class loaders that they leave. */
public final class Lifecycle {
  private final FrameworkWiring wiring;
  private final Diagnosis diagnosis;
  private final Set<ClassLoader> departed =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  Lifecycle(FrameworkWiring wiring, Diagnosis diagnosis) {
    this.wiring = wiring;
    this.diagnosis = diagnosis;
  }

  /** Starts a bundle, or says in words why it cannot. */
  public void start(Bundle bundle) {
    try {
      // Transient, or Felix would write the new state to its cache on disk.
      bundle.start(Bundle.START_TRANSIENT);
    } catch (BundleException e) {
      LoggerFactory.getLogger(Lifecycle.class).info("{} did not start", bundle, e);
      throw new ProblemException(
          diagnosis
              .unresolved(bundle)
              .orElseGet(
                  () ->
                      Problem.of(
                          Diagnosis.title(bundle)
                              + " failed to start ("
                              + Failures.describe(e)
                              + ")",
                          "mend it and try again")));
    }
  }

  /** Stops a bundle, even one whose activator throws. */
  public void stop(Bundle bundle) {
    try {
      bundle.stop(Bundle.STOP_TRANSIENT);
    } catch (BundleException e) {
      LoggerFactory.getLogger(Lifecycle.class)
          .warn("{} failed while stopping ({}).", Diagnosis.title(bundle), Failures.describe(e), e);
    }
  }

  /** Uninstalls a bundle, and returns those that had to stop with it. */
  List<Bundle> removeInUse(Bundle old) {
    List<Bundle> dependents =
        wiring.getDependencyClosure(List.of(old)).stream()
            .filter(bundle -> !bundle.equals(old) && bundle.getState() == Bundle.ACTIVE)
            .toList();
    dependents.forEach(this::noteDeparture);
    // Stopped here, since a refresh would stop and start them on a thread of its own.
    dependents.forEach(this::stop);
    remove(List.of(old));
    return dependents;
  }

  /** Stops and uninstalls bundles, the last first. */
  void remove(List<Bundle> bundles) {
    bundles.forEach(this::noteDeparture);
    for (int at = bundles.size() - 1; at >= 0; at--) {
      stop(bundles.get(at));
    }
    for (Bundle bundle : bundles) {
      try {
        bundle.uninstall();
      } catch (BundleException e) {
        throw new IllegalStateException("Felix cannot uninstall " + Diagnosis.title(bundle), e);
      }
    }
    var refreshed = new CompletableFuture<FrameworkEvent>();
    wiring.refreshBundles(bundles, refreshed::complete);
    refreshed.join();
  }

  private void noteDeparture(Bundle leaving) {
    BundleWiring wired = leaving.adapt(BundleWiring.class);
    if (wired != null) {
      departed.add(wired.getClassLoader());
    }
  }

  /** How many class loaders of replaced bundles the collector has not freed. */
  public int departedLoaders() {
    // Counted by walking, which passes over the entries that are cleared but not yet queued.
    return List.copyOf(departed).size();
  }
}
