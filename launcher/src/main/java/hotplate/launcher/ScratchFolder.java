package hotplate.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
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

  /**
   * In the system's temporary folder. Windows's Java loads no native library from a path outside
   * the code page, so a user whose name is outside it gets a folder in ProgramData.
   */
  static ScratchFolder create() throws IOException {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    String shared = System.getenv("ProgramData");
    if (SystemKind.current() != SystemKind.WINDOWS
        || shared == null
        || Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"))
            .newEncoder()
            .canEncode(temporary.toRealPath().toString())) {
      return createIn(temporary);
    }
    ScratchFolder made = createIn(Path.of(shared));
    made.shutOthersOut();
    return made;
  }

  /** ProgramData lets every user add files, and code is loaded from here. */
  private void shutOthersOut() throws IOException {
    Files.getFileAttributeView(path, AclFileAttributeView.class)
        .setAcl(
            List.of(
                AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(Files.getOwner(path))
                    .setPermissions(AclEntryPermission.values())
                    .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                    .build()));
  }

  /**
   * As {@code Files.createTempDirectory} would, but without starting Java's security providers,
   * which is slow. A name that is taken is refused, so nobody can plant a folder for it.
   */
  static ScratchFolder createIn(Path temporary) throws IOException {
    long number = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
    Path path = temporary.resolve("hotplate-run-" + ProcessHandle.current().pid() + "-" + number);
    return new ScratchFolder(
        SystemKind.current() == SystemKind.WINDOWS
            ? Files.createDirectory(path)
            : Files.createDirectory(
                path,
                PosixFilePermissions.asFileAttribute(
                    PosixFilePermissions.fromString("rwx------"))));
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
