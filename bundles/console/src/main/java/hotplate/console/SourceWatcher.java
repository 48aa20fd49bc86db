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
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Rebuilds and swaps in each project that is edited. It looks when the system reports a write, and
 * five times a second besides, since not every system or disk reports them promptly. A failed
 * build's errors are shown over the game until they are fixed.
 */
final class SourceWatcher implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(SourceWatcher.class);
  private static final long LOOK_MILLIS = 200;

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
    try (var alarm = new FolderAlarm()) {
      built.forEach((project, stamps) -> alarm.watch(project, stamps.keySet()));
      for (Path first : built.keySet().stream().limit(1).toList()) {
        while (toolchain.warmUp(first)) {
          look(alarm, alarm.await(0));
        }
      }
      System.err.println(
          "Watching "
              + built.size()
              + (built.size() == 1 ? " bundle" : " bundles")
              + " for edits. Type help for the console's commands.");
      while (true) {
        Set<Path> stirred = alarm.await(LOOK_MILLIS);
        look(alarm, stirred.isEmpty() ? built.keySet() : stirred);
      }
    } catch (InterruptedException e) {
      LOG.debug("The watch has ended");
    } catch (RuntimeException | LinkageError e) {
      // The toolchain is closed right after the interrupt, perhaps in the middle of a look.
      if (!Thread.currentThread().isInterrupted()) {
        throw e;
      }
    }
  }

  private void look(FolderAlarm alarm, Set<Path> projects) throws InterruptedException {
    for (Path project : projects) {
      Map<Path, FileStamp> now = stamps(project);
      if (!now.equals(built.put(project, now))) {
        rebuild(project);
        alarm.watch(project, now.keySet());
      }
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
    LOG.info("Built {} in {} ms", project, (System.nanoTime() - began) / 1_000_000);
    try {
      String answer = host.submit(List.of("swap", result.jar().toString())).get();
      System.err.printf(
          Locale.ROOT,
          "%sRebuilt %s, %.2f s in all.%n",
          // The host has reported any other outcome itself.
          answer.startsWith("Swapped") ? answer + " " : "",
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
      // The build says what is wrong, and a look after it is mended will differ from this one.
      return Map.of();
    }
  }
}
