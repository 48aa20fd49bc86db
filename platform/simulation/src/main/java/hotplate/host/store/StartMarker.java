package hotplate.host.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/**
 * A file that exists while a start is under way. One left by a process that has gone means that the
 * start did not finish.
 */
public final class StartMarker implements AutoCloseable {
  private static final String PREFIX = "starting-";

  private final Path folder;
  private final Path own;
  private boolean set;

  public StartMarker(Path folder) {
    this.folder = folder;
    own = folder.resolve(PREFIX + ProcessHandle.current().pid());
  }

  /** Whether an earlier start did not finish; asking forgets it. Ask before {@link #set}. */
  public boolean takeUnfinished() {
    File[] markers =
        folder.toFile().listFiles((parent, name) -> name.matches(PREFIX + "\\d{1,18}"));
    boolean found = false;
    for (File marker : markers == null ? new File[0] : markers) {
      long pid = Long.parseLong(marker.getName().substring(PREFIX.length()));
      // In a container, every start gets the same number.
      if (marker.toPath().equals(own) || ProcessHandle.of(pid).isEmpty()) {
        found |= marker.delete();
      }
    }
    return found;
  }

  /** Notes that this start is under way. */
  public void set() {
    try {
      Files.createDirectories(folder);
      Files.write(own, new byte[0]);
      set = true;
    } catch (IOException e) {
      LoggerFactory.getLogger(StartMarker.class).info("A start that fails will go unnoticed", e);
    }
  }

  /** Notes that it has finished. */
  @Override
  public void close() {
    if (set) {
      set = !own.toFile().delete();
    }
  }
}
