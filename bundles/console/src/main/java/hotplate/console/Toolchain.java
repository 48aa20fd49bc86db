package hotplate.console;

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

/**
 * The builder in the installation's {@code dev} folder, in a class loader of its own so that
 * players never pay for it.
 */
final class Toolchain implements Closeable {
  private final Path scratch;
  private final URLClassLoader loader;
  private final BiFunction<Path, Path, String> builder;
  private final Map<Path, Path> jars = new HashMap<>();

  /** Takes, for each project that is up to date now, its jar. */
  @SuppressWarnings("unchecked") // The builder is met through a JDK interface.
  Toolchain(Path install, Path scratch, Path cache, Map<Path, Path> built) throws IOException {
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
                        .matches(".*(natives|aQute|shaderc|felix|-builder|-shaders|-launcher).*"))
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
  record Built(Path jar, String errors) {}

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

  @Override
  public synchronized void close() throws IOException {
    try (loader) {
      ((Closeable) builder).close();
    }
  }
}
