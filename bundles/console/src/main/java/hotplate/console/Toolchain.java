package hotplate.console;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;

/**
 * The builder and the exporter in the installation's {@code dev} folder, in a class loader of their
 * own so that players never pay for them.
 */
final class Toolchain implements Closeable {
  private final Path install;
  private final Path scratch;
  private final Path cache;
  private final URLClassLoader loader;
  private final BiFunction<Path, Path, String> builder;
  private final Map<Path, Path> jars = new HashMap<>();

  /** Takes, for each project that is up to date now, its jar. */
  static Toolchain open(BundleContext context, Map<Path, Path> built) {
    Path install = Path.of(context.getProperty("hotplate.install"));
    try {
      return new Toolchain(
          install,
          Path.of(context.getProperty("hotplate.scratch"), "dev"),
          Path.of(context.getProperty("hotplate.cache"), "maven"),
          built);
    } catch (IOException e) {
      throw broken(install, e);
    }
  }

  private static ProblemException broken(Path install, Exception cause) {
    return new ProblemException(
        new Problem(
            install.toString(),
            0,
            "the developer's tools are missing or broken (" + cause.getMessage() + ")",
            "build or unpack Hotplate again"));
  }

  @SuppressWarnings("unchecked") // The builder is met through a JDK interface.
  private Toolchain(Path install, Path scratch, Path cache, Map<Path, Path> built)
      throws IOException {
    this.install = install;
    this.cache = cache;
    this.scratch = Files.createDirectories(scratch);
    var urls = new ArrayList<URL>();
    for (Path jar : jarsIn(install, "dev", "framework")) {
      urls.add(jar.toUri().toURL());
    }
    urls.add(install.resolve("bundles/hotplate-api.jar").toUri().toURL());
    loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getSystemClassLoader());
    List<Path> classPath =
        jarsIn(install, "bundles", "dev", "lib", "framework").stream()
            .filter(
                jar ->
                    !String.valueOf(jar.getFileName())
                        .matches(
                            ".*(natives|aQute|shaderc|felix|commons-|-builder|-exporter|-shaders|-launcher).*"))
            .toList();
    try {
      builder =
          (BiFunction<Path, Path, String>)
              loader
                  .loadClass("hotplate.builder.IncrementalBuilder")
                  .getConstructor(Path.class, Path.class, List.class, Map.class)
                  .newInstance(scratch, cache, classPath, built);
    } catch (ReflectiveOperationException e) {
      throw new IOException("its builder does not start: " + e, e);
    }
  }

  private static List<Path> jarsIn(Path install, String... folders) throws IOException {
    var found = new ArrayList<Path>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.list(install.resolve(folder))) {
        found.addAll(files.filter(file -> file.toString().endsWith(".jar")).sorted().toList());
      }
    }
    return found;
  }

  /** What a build gave: a jar if {@code errors} is empty. */
  record Built(Path jar, String errors) {
    Path jarOrThrow() {
      if (!errors.isEmpty()) {
        throw new ProblemException(
            errors.lines().map(line -> Problem.of(line.replaceFirst("\\.$", ""), "")).toList());
      }
      return jar;
    }
  }

  synchronized Built build(Path project) {
    Path jar =
        jars.computeIfAbsent(
            project, unused -> scratch.resolve(jars.size() + "-" + project.getFileName() + ".jar"));
    return new Built(jar, builder.apply(project, jar));
  }

  /** Warms the compiler up a little on a project, and returns whether there is more to do. */
  @SuppressWarnings("unchecked") // The builder is met through a JDK interface.
  synchronized boolean warmUp(Path project) {
    return ((Predicate<Path>) builder).test(project);
  }

  /** Runs {@code hotplate.exporter.Exporter}, and returns its errors, or an empty text. */
  @SuppressWarnings("unchecked") // The exporter is met through a JDK interface.
  String export(Map<String, Path> paths, List<String> systems) {
    try {
      return ((BiFunction<Map<String, Path>, List<String>, String>)
              loader
                  .loadClass("hotplate.exporter.Exporter")
                  .getConstructor(Path.class, Path.class, Path.class)
                  .newInstance(install, scratch, cache))
          .apply(paths, systems);
    } catch (ReflectiveOperationException e) {
      throw broken(install, e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (loader) {
      ((Closeable) builder).close();
    }
  }
}
