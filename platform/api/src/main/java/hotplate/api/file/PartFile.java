package hotplate.api.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.slf4j.LoggerFactory;

/**
 * The next version of a file. It is written under a hidden name beside its target, and replaces the
 * target in one step when it is committed. Closed without a commit, it leaves nothing.
 *
 * <p>A killed process cannot clean up, so opening a part file also deletes the abandoned ones in
 * its folder. Each holds a lock while it is open, which tells other processes that it is in use.
 */
public final class PartFile implements Closeable {
  private final Path target;
  private final Path folder;
  private final Path part;
  private final FileChannel channel;

  private PartFile(Path target) throws IOException {
    DeviceNames.refuse(target);
    this.target = target;
    folder = requireNonNull(target.toAbsolutePath().getParent(), "a root is no file");
    Files.createDirectories(folder);
    // First, since on a full disk the leftovers may be what is in the way.
    AbandonedParts.deleteIn(folder);
    part = folder.resolve(AbandonedParts.newName());
    channel = FileChannel.open(part, CREATE_NEW, WRITE);
    try {
      channel.tryLock();
    } catch (IOException e) {
      // Nobody else can lock it either, and what cannot be locked is not swept.
      LoggerFactory.getLogger(PartFile.class).debug("{} has no locks", folder, e);
    }
  }

  /** Starts the next version of a file, and makes its folder if need be. */
  public static PartFile beside(Path target) throws IOException {
    return new PartFile(target);
  }

  /** Whether a file has a name that Hotplate gives, or once gave, to its part files. */
  public static boolean isPart(Path file) {
    return AbandonedParts.isPartName(String.valueOf(file.getFileName()));
  }

  /** Appends to the part file, with no buffer. Closing the stream leaves the part file open. */
  public OutputStream output() {
    return new OutputStream() {
      @Override
      public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        var buffer = ByteBuffer.wrap(bytes, offset, length);
        while (buffer.hasRemaining()) {
          channel.write(buffer);
        }
      }
    };
  }

  /**
   * Replaces the target, so that even a power cut leaves all the old or all the new. A symbolic
   * link of that name is replaced, not followed.
   */
  public void commit() throws IOException {
    channel.force(true);
    commitWithoutSync();
    // The rename lasts only once the folder is synced, which Windows neither needs nor allows.
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (var entries = FileChannel.open(folder)) {
        entries.force(true);
      }
    }
  }

  /** Replaces the target without waiting for the disk: for a cache, which a power cut may spoil. */
  public void commitWithoutSync() throws IOException {
    Renames.move(part, target, StandardCopyOption.ATOMIC_MOVE);
    channel.close();
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(part);
    }
  }
}
