package hotplate.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * This process's private folder, for Felix's cache and the copies that bundles run from. Two copies
 * of Hotplate share nothing here.
 */
final class ScratchFolder implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("hotplate-run-(\\d{1,18})-\\d+");

  private final Path path;

  private ScratchFolder(Path path) {
    this.path = path;
  }

  static ScratchFolder createIn(Path temporary) throws IOException {
    return new ScratchFolder(
        Files.createTempDirectory(
            temporary, "hotplate-run-" + ProcessHandle.current().pid() + "-"));
  }

  Path path() {
    return path;
  }

  /** Deletes this folder, and those of this user's runs that were killed. */
  @Override
  public void close() {
    try (Stream<Path> siblings = Files.list(path.resolve("..").toRealPath())) {
      UserPrincipal user = Files.getOwner(path);
      delete(path);
      for (Path sibling : siblings.filter(ScratchFolder::isAbandoned).toList()) {
        if (Files.getOwner(sibling, LinkOption.NOFOLLOW_LINKS).equals(user)) {
          delete(sibling);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      LoggerFactory.getLogger(ScratchFolder.class).debug("A later run will clear {}", path, e);
    }
  }

  private static boolean isAbandoned(Path folder) {
    Matcher name = NAME.matcher(String.valueOf(folder.getFileName()));
    return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
  }

  /** Passes over what cannot go yet: Windows keeps a loaded library until its process ends. */
  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        if (!file.toFile().delete()) {
          LoggerFactory.getLogger(ScratchFolder.class).debug("A later run will clear {}", file);
        }
      }
    }
  }
}
