package hotplate.api.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes files so that a reader, or the next start after a power cut, finds all the old or all the
 * new.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /**
   * Writes beside the file, syncs, and renames; makes the folder if need be. A symbolic link of
   * that name is replaced, not followed. Any thread may call it.
   */
  public static void write(Path file, byte[] bytes) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent(), "a root is no file");
    Files.createDirectories(folder);
    Path beside =
        folder.resolve("." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    try {
      try (var channel =
          FileChannel.open(beside, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        var buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
          channel.write(buffer);
        }
        channel.force(true);
      }
      Files.move(beside, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(beside);
    }
    // The rename itself lasts only once the folder is synced, which Windows neither needs nor
    // allows.
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (var channel = FileChannel.open(folder)) {
        channel.force(true);
      }
    }
  }
}
