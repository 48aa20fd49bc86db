package hotplate.packs.command;

import hotplate.api.file.DeviceNames;
import hotplate.api.file.PartFile;
import hotplate.packs.FileProblems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Fills a new or empty folder with files. A failed attempt deletes what it made, and what a killed
 * one left is completed, so the same command can always be typed again.
 */
final class NewFolder {
  /** Writes a whole file or none of it, and makes its folder. */
  interface FileWriter {
    void write(Path file, byte[] bytes) throws IOException;
  }

  private final Path named;
  private final Path folder;
  private final Map<Path, byte[]> files = new TreeMap<>();
  private final FileWriter writer;

  /** Takes the files by their paths within the folder. */
  NewFolder(Path folder, Map<String, byte[]> files, FileWriter writer) {
    named = folder;
    this.folder = folder.toAbsolutePath();
    this.writer = writer;
    files.forEach((path, bytes) -> this.files.put(this.folder.resolve(path), bytes));
  }

  void write() {
    DeviceNames.refuse(named);
    Deque<Path> made = new ArrayDeque<>();
    try {
      if (exists(folder) && !isEmptyOrUnfinished()) {
        throw FileProblems.of(
            named, "this already exists, and is not an empty folder", "name a new or empty folder");
      }
      for (Map.Entry<Path, byte[]> file : files.entrySet()) {
        if (!exists(file.getKey())) {
          noteMissing(file.getKey(), made);
          writer.write(file.getKey(), file.getValue());
        }
      }
    } catch (IOException e) {
      made.forEach(NewFolder::takeBack);
      throw FileProblems.unwritable(named, e);
    }
  }

  /** Pushes a path after its missing parents, so that it is deleted before them. */
  private static void noteMissing(@Nullable Path path, Deque<Path> made) {
    if (path != null && !exists(path)) {
      noteMissing(path.getParent(), made);
      made.push(path);
    }
  }

  private static void takeBack(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      LoggerFactory.getLogger(NewFolder.class).debug("Cannot delete {}", path, e);
    }
  }

  private boolean isEmptyOrUnfinished() throws IOException {
    return Files.isDirectory(folder)
        && !files.keySet().stream().allMatch(NewFolder::exists)
        && holdsNothingOfTheUsers(folder);
  }

  private boolean holdsNothingOfTheUsers(Path directory) throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      for (Path entry : entries.toList()) {
        // A repository that has just been made counts as empty.
        boolean ignored =
            entry.endsWith(".git") || entry.endsWith(".DS_Store") || PartFile.isPart(entry);
        if (!ignored && !isAsItWouldBeWritten(entry)) {
          return false;
        }
      }
      return true;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private boolean isAsItWouldBeWritten(Path entry) throws IOException {
    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
      return files.keySet().stream().anyMatch(file -> file.startsWith(entry) && !file.equals(entry))
          && holdsNothingOfTheUsers(entry);
    }
    byte[] wanted = files.get(entry);
    return wanted != null
        && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
        && Files.size(entry) == wanted.length
        && Arrays.equals(Files.readAllBytes(entry), wanted);
  }

  private static boolean exists(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }
}
