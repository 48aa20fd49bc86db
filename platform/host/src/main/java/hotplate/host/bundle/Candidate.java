package hotplate.host.bundle;

import hotplate.api.game.Rehearsal;
import hotplate.api.game.Snapshot;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleWiring;
import org.slf4j.LoggerFactory;

/** A bundle that is installed beside the running version, and not started yet. */
public record Candidate(Jar jar, Bundle bundle) {
  /** Installs a jar. Any thread may do this while the game plays. */
  static Candidate install(BundleContext context, Jar jar) throws RefusedJar {
    try {
      return new Candidate(jar, context.installBundle("reference:" + jar.copy().toUri()));
    } catch (BundleException e) {
      throw new RefusedJar(
          jar.name(),
          jar.origin(),
          "its manifest is faulty (" + e.getMessage() + ")",
          "build it with bnd");
    }
  }

  /** Loads and verifies its classes, so that the pause need not. None of its code runs. */
  public void warm() {
    Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
    if (entries == null || bundle.adapt(BundleWiring.class) == null) {
      return;
    }
    for (URL entry : Collections.list(entries)) {
      String path = entry.getPath();
      try {
        Class<?> loaded =
            bundle.loadClass(
                path.substring(1, path.length() - ".class".length()).replace('/', '.'));
        var unused = loaded.getDeclaredConstructors();
      } catch (ClassNotFoundException | LinkageError e) {
        // An embedded library may hold classes that nothing uses; one that matters fails the swap.
        LoggerFactory.getLogger(Candidate.class).debug("{} cannot load {}", jar, path);
      }
    }
  }

  /** Runs the {@link Rehearsal} that its manifest names, if it names one. */
  public void rehearse(Snapshot recent) {
    String name = bundle.getHeaders().get("Hotplate-Rehearsal");
    try {
      if (name != null) {
        bundle
            .loadClass(name)
            .asSubclass(Rehearsal.class)
            .getConstructor()
            .newInstance()
            .rehearse(recent, BlankScene.create());
      }
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      // A rehearsal only saves time. Whether the bundle works is for the swap to find.
      LoggerFactory.getLogger(Candidate.class).info("{} failed its rehearsal", jar, e);
    }
  }
}
