package hotplate.host.bundle;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Enumeration;
import java.util.stream.Stream;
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

  /** Installs the same jar once more, so that it can be started afresh beside this. */
  Candidate copy(BundleContext context) {
    try (InputStream bytes = Files.newInputStream(jar.copy())) {
      String location = "copy-of-" + bundle.getBundleId() + ":" + jar.copy().toUri();
      return new Candidate(jar, context.installBundle(location, bytes));
    } catch (IOException | BundleException e) {
      throw new IllegalStateException("a jar that runs no longer installs", e);
    }
  }

  /** Loads and verifies its classes, so that no tick need. None of its code runs. */
  public void warm() {
    try {
      for (Class<?> loaded : classes().toList()) {
        link(loaded);
      }
    } catch (IllegalStateException uninstalled) {
      LoggerFactory.getLogger(Candidate.class).debug("{} has gone again", jar);
    }
  }

  private void link(Class<?> loaded) {
    try {
      var unused = loaded.getDeclaredConstructors();
    } catch (LinkageError e) {
      LoggerFactory.getLogger(Candidate.class).debug("{} cannot link {}", jar, loaded);
    }
  }

  /** Those of its own classes that can be loaded. */
  public Stream<Class<?>> classes() {
    Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
    return entries == null || bundle.adapt(BundleWiring.class) == null
        ? Stream.empty()
        : Collections.list(entries).stream().flatMap(entry -> load(entry.getPath()));
  }

  private Stream<Class<?>> load(String path) {
    try {
      return Stream.of(
          bundle.loadClass(path.substring(1, path.length() - ".class".length()).replace('/', '.')));
    } catch (ClassNotFoundException | LinkageError e) {
      // An embedded library may hold classes that nothing uses; one that matters fails the swap.
      LoggerFactory.getLogger(Candidate.class).debug("{} cannot load {}", jar, path);
      return Stream.empty();
    }
  }
}
