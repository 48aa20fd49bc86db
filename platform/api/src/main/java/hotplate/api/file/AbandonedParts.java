package hotplate.api.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Names part files, and deletes those whose writer has died. */
final class AbandonedParts {
  private static final String SUFFIX = ".part";
  private static final String PREFIX = ".hotplate-";

  /**
   * Marks this process's files, which it must not even open: on POSIX, closing any channel to a
   * file drops the process's lock on it.
   */
  private static final String OWN_PREFIX = PREFIX + randomHex() + "-";

  /** How long a file that no lock vouches for must have lain untouched. */
  private static final Duration UNLOCKED_GRACE = Duration.ofMinutes(10);

  /** Compiled only once some file ends in {@code .part}, which is rare. */
  private static final class Names {
    static final Pattern LOCKING = Pattern.compile("\\.hotplate-[0-9a-f]{16}-[0-9a-f]{16}\\.part");

    /** Hotplate 1.0.0 took no lock, and named its files by a random long or a UUID. */
    static final Pattern RELEASE_1_0 =
        Pattern.compile(
            "(\\.[0-9a-f]{12,16}|(\\.|pipelines)[0-9]{14,20}"
                + "|\\.[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\\.part");
  }

  private AbandonedParts() {}

  static String newName() {
    return OWN_PREFIX + randomHex() + SUFFIX;
  }

  private static String randomHex() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  static boolean isPartName(String name) {
    return name.endsWith(SUFFIX)
        && (Names.LOCKING.matcher(name).matches() || Names.RELEASE_1_0.matcher(name).matches());
  }

  static void deleteIn(Path folder) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        String name = String.valueOf(entry.getFileName());
        if (!name.startsWith(OWN_PREFIX) && isPartName(name)) {
          deleteIfAbandoned(entry, name.startsWith(PREFIX));
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      LoggerFactory.getLogger(AbandonedParts.class).debug("Cannot list {}", folder, e);
    }
  }

  private static void deleteIfAbandoned(Path part, boolean writerLocks) {
    try {
      var file = Files.readAttributes(part, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // A writer locks before its first byte, so an empty file may be about to be locked.
      boolean lockDecides = writerLocks && file.size() > 0;
      boolean old =
          file.lastModifiedTime().toInstant().isBefore(Instant.now().minus(UNLOCKED_GRACE));
      if (file.isRegularFile() && (lockDecides || old)) {
        try (var channel = FileChannel.open(part, WRITE, NOFOLLOW_LINKS)) {
          if (channel.tryLock() != null) {
            Files.delete(part);
          }
        }
      }
    } catch (IOException | OverlappingFileLockException e) {
      LoggerFactory.getLogger(AbandonedParts.class).debug("Leaving {}", part, e);
    }
  }
}
