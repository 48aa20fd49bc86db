package hotplate.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where PowerShell did not answer, release 1.0.0 kept a Windows user's files in {@code
 * null\Hotplate} in the working folder. This copies them to the user's folders, once.
 */
final class MisplacedHome {
  private static final String NOTE = "COPIED.txt";

  private MisplacedHome() {}

  /** Looks in each folder that may have been the working one. It replaces and deletes nothing. */
  static void copyInto(Home home, List<Path> workingFolders) {
    for (Path working : workingFolders) {
      Path old = working.resolve("null/Hotplate");
      if (!Files.isDirectory(old) || Files.exists(old.resolve(NOTE))) {
        continue;
      }
      try {
        copy(old.resolve("config"), home.settings());
        copy(old.resolve("data"), home.data());
        String news =
            "The settings and saves in " + old + " have been copied to " + home.data().getParent();
        Files.writeString(old.resolve(NOTE), news + ".\r\nDelete this note to copy again.\r\n");
        System.err.println(news + ".");
      } catch (IOException | UncheckedIOException e) {
        System.err.println(
            old + ": these settings and saves cannot be copied (" + e + "); they stay there.");
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    if (!Files.isDirectory(from)) {
      return;
    }
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path target = to.resolve(from.relativize(file));
        if (Files.exists(target) && Files.mismatch(file, target) >= 0) {
          target = besideTheOther(target);
        }
        if (!Files.exists(target)) {
          Files.createDirectories(target.getParent());
          // Through another name, so that a copy which is cut short never counts as done.
          Path part = target.resolveSibling(".copying");
          Files.copy(
              file, part, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
          Files.move(part, target);
        }
      }
    }
  }

  /** Two saves or replays of one name are both kept. Of other files, the one in place stays. */
  private static Path besideTheOther(Path taken) {
    return taken.resolveSibling(
        String.valueOf(taken.getFileName()).replaceFirst("\\.(save|replay)$", " (old).$1"));
  }
}
