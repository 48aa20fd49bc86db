package hotplate.console;

import hotplate.api.host.Host;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Looks at projects' sources a few times a second, and swaps in each that has been edited. A failed
 * build is shown over the game until it is mended.
 */
final class Watcher implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(Watcher.class);
  private static final long LOOK_MILLIS = 100;

  private final Host host;
  private final Toolchain toolchain;
  private final Map<Path, Long> built = new LinkedHashMap<>();
  private final Map<Path, String> errors = new LinkedHashMap<>();

  Watcher(Host host, Toolchain toolchain, Collection<Path> projects) {
    this.host = host;
    this.toolchain = toolchain;
    projects.forEach(project -> built.put(project, fingerprint(project)));
  }

  /** Returns when interrupted. */
  @Override
  public void run() {
    // One build for nothing, so that the first edit finds the compiler warm.
    built.keySet().stream().limit(1).forEach(toolchain::build);
    System.err.println(
        "Watching "
            + built.size()
            + (built.size() == 1 ? " bundle" : " bundles")
            + " for edits. Type help for the console's commands.");
    try {
      while (true) {
        Thread.sleep(LOOK_MILLIS);
        for (Map.Entry<Path, Long> project : built.entrySet()) {
          long now = fingerprint(project.getKey());
          if (now != project.getValue()) {
            project.setValue(now);
            rebuild(project.getKey());
          }
        }
      }
    } catch (InterruptedException e) {
      LOG.debug("The watch has ended");
    }
  }

  private void rebuild(Path project) throws InterruptedException {
    long began = System.nanoTime();
    Toolchain.Built result = toolchain.build(project);
    errors.put(project, result.errors());
    errors.values().removeIf(String::isEmpty);
    host.pin(
        errors.entrySet().stream()
            .map(entry -> entry.getValue().replace(entry.getKey().getParent() + File.separator, ""))
            .collect(Collectors.joining("\n")));
    if (!result.errors().isEmpty()) {
      LOG.warn(result.errors());
      return;
    }
    try {
      String answer = host.submit(List.of("swap", result.jar().toString())).get();
      System.err.printf(
          Locale.ROOT,
          "%s Rebuilt %s, %.2f s in all.%n",
          answer,
          project.getFileName(),
          (System.nanoTime() - began) / 1e9);
    } catch (ExecutionException e) {
      LOG.warn("{} was built, but not swapped in ({}).", project, e.getMessage(), e);
    }
  }

  /**
   * A number that changes with any source's name, size or date. Editors' hidden and backup files do
   * not count.
   */
  private static long fingerprint(Path project) {
    try (Stream<Path> sources = Files.walk(project.resolve("src/main"))) {
      return Stream.concat(
              Stream.of(project.resolve("bnd.bnd"), project.resolve("pom.xml")), sources)
          .map(Path::toFile)
          .filter(
              file ->
                  file.isFile()
                      && !file.getName().startsWith(".")
                      && !file.getName().startsWith("#")
                      && !file.getName().endsWith("~"))
          .mapToLong(
              file -> (file.hashCode() * 2L + 1) * (file.lastModified() * 31 + file.length()))
          .sum();
    } catch (IOException | UncheckedIOException e) {
      // A file went while it was being listed; the next look will differ from this one.
      return 0;
    }
  }
}
