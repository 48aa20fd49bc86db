package hotplate.console;

import hotplate.api.file.FileStamp;
import hotplate.api.host.Host;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Polls projects' sources ten times a second, and rebuilds and swaps in each that has been edited.
 * A failed build's errors are shown over the game until they are fixed.
 */
final class SourceWatcher implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(SourceWatcher.class);
  private static final long LOOK_MILLIS = 100;

  private final Host host;
  private final Toolchain toolchain;
  private final Map<Path, Map<Path, FileStamp>> built = new LinkedHashMap<>();
  private final Map<Path, String> errors = new LinkedHashMap<>();

  SourceWatcher(Host host, Toolchain toolchain, Collection<Path> projects) {
    this.host = host;
    this.toolchain = toolchain;
    projects.forEach(project -> built.put(project, stamps(project)));
  }

  /** Returns when interrupted. */
  @Override
  public void run() {
    // Warms the compiler up before the first edit.
    built.keySet().stream().limit(1).forEach(toolchain::build);
    System.err.println(
        "Watching "
            + built.size()
            + (built.size() == 1 ? " bundle" : " bundles")
            + " for edits. Type help for the console's commands.");
    try {
      while (true) {
        Thread.sleep(LOOK_MILLIS);
        for (Map.Entry<Path, Map<Path, FileStamp>> project : built.entrySet()) {
          Map<Path, FileStamp> now = stamps(project.getKey());
          if (!now.equals(project.getValue())) {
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

  private static Map<Path, FileStamp> stamps(Path project) {
    try {
      Map<Path, FileStamp> stamps = FileStamp.readSources(project.resolve("src/main"));
      for (Path file : List.of(project.resolve("bnd.bnd"), project.resolve("pom.xml"))) {
        FileStamp.read(file).ifPresent(stamp -> stamps.put(file, stamp));
      }
      return stamps;
    } catch (IOException e) {
      // A folder went while it was being listed; the next look will differ from this one.
      return Map.of();
    }
  }
}
