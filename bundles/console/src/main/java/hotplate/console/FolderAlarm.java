package hotplate.console;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wakes a thread when the system reports a write in a project. It may miss some. */
final class FolderAlarm implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(FolderAlarm.class);

  /** An editor saves in several steps, and "save all" several files. */
  private static final long QUIET_MILLIS = 10;

  private static final int MOST_WAITS = 50;

  private final Map<WatchKey, Path> projects = new HashMap<>();
  private @Nullable WatchService service;

  FolderAlarm() {
    try {
      service = FileSystems.getDefault().newWatchService();
    } catch (IOException e) {
      LOG.info("The system reports no writes, so edits are noticed a little later", e);
    }
  }

  /** Watches the folders that hold these files of a project. */
  void watch(Path project, Collection<Path> files) {
    if (service == null) {
      return;
    }
    for (Path folder : files.stream().map(file -> file.resolveSibling("")).distinct().toList()) {
      try {
        projects.put(folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE), project);
      } catch (IOException e) {
        LOG.debug("Writes in {} are not reported", folder, e);
      }
    }
  }

  /** The projects that have been written to, once the writing has paused; none after the wait. */
  Set<Path> await(long millis) throws InterruptedException {
    Set<Path> stirred = new LinkedHashSet<>();
    if (service == null) {
      Thread.sleep(millis);
      return stirred;
    }
    WatchKey key = service.poll(millis, TimeUnit.MILLISECONDS);
    for (int waits = 1; key != null; waits++) {
      key.pollEvents();
      Stream.ofNullable(key.reset() ? projects.get(key) : projects.remove(key))
          .forEach(stirred::add);
      key = waits < MOST_WAITS ? service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) : null;
    }
    return stirred;
  }

  @Override
  public void close() {
    try {
      if (service != null) {
        service.close();
      }
    } catch (IOException e) {
      LOG.debug("The watch did not close", e);
    }
  }
}
