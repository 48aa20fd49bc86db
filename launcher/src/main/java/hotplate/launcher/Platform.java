package hotplate.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;

/**
 * Felix, with Declarative Services and the bundles that the host itself needs. The host starts the
 * rest.
 */
final class Platform implements AutoCloseable {
  private static final List<String> FIRST =
      List.of(
          "hotplate-api.jar",
          "hotplate-kit.jar",
          "hotplate-gpu.jar",
          "hotplate-desktop.jar",
          "hotplate-net.jar",
          "hotplate-host.jar");
  private static final long STOP_MILLIS = 10_000;

  private final Framework felix;

  private Platform(Framework felix) {
    this.felix = felix;
  }

  static Platform start(Path install, Home home, Path scratch, Path log)
      throws BundleException, IOException {
    System.setProperty("hotplate.install", install.toString());
    var config = new HashMap<String, String>();
    config.put(Constants.FRAMEWORK_STORAGE, scratch.resolve("felix").toString());
    config.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, SharedPackages.header());
    // A new version is installed and warmed beside the running one, even with the same number.
    config.put(Constants.FRAMEWORK_BSNVERSION, Constants.FRAMEWORK_BSNVERSION_MULTIPLE);
    config.put("felix.cache.locking", "false");
    config.put("felix.service.urlhandlers", "false");
    config.put("felix.bootdelegation.implicit", "false");
    config.put("felix.resolver.parallelism", "1");
    // Both would print to standard output; the host reports their failures in words.
    config.put("felix.log.level", "0");
    config.put("ds.log.enabled", "false");
    config.put("hotplate.settings", home.settings().toString());
    config.put("hotplate.data", home.data().toString());
    config.put("hotplate.cache", home.cache().toString());
    config.put("hotplate.scratch", scratch.toString());
    config.put("hotplate.log", log.toString());
    var felix = new Felix(config);
    felix.start();

    var jars = new ArrayList<Path>();
    try (Stream<Path> framework = Files.list(install.resolve("framework"))) {
      jars.addAll(framework.sorted().toList());
    }
    for (String name : FIRST) {
      jars.add(install.resolve("bundles").resolve(name));
    }
    var bundles = new ArrayList<Bundle>();
    for (Path jar : jars) {
      try (InputStream bytes = Files.newInputStream(jar)) {
        bundles.add(felix.getBundleContext().installBundle(jar.toUri().toString(), bytes));
      }
    }
    for (Bundle bundle : bundles) {
      bundle.start();
    }
    return new Platform(felix);
  }

  /** The host's command line: arguments in, exit status out. */
  @SuppressWarnings("unchecked") // The registry knows only the raw type.
  ToIntFunction<String[]> host() {
    BundleContext context = felix.getBundleContext();
    return context.getService(context.getServiceReference(ToIntFunction.class));
  }

  @Override
  public void close() throws BundleException {
    felix.stop();
    try {
      felix.waitForStop(STOP_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
