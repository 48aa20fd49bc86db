package hotplate.api.file;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Moves files. Windows refuses while another program has either file open, as a virus scanner or
 * the search index has for a moment after each write. So there a move is tried for two seconds.
 */
public final class Renames {
  private static final long LONGEST_PAUSE_MILLIS = 1024;

  interface Move {
    void run() throws IOException;
  }

  private Renames() {}

  /** As {@link Files#move}. */
  public static void move(Path from, Path to, CopyOption... options) throws IOException {
    if (from.getFileSystem().getSeparator().equals("\\")) {
      retry(
          () -> Files.move(from, to, options),
          millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
    } else {
      Files.move(from, to, options);
    }
  }

  static void retry(Move move, LongConsumer pause) throws IOException {
    for (long millis = 4; ; millis *= 2) {
      try {
        move.run();
        return;
      } catch (FileSystemException e) {
        // Java has no class of its own for a sharing violation.
        boolean inUse =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!inUse || millis > LONGEST_PAUSE_MILLIS) {
          throw e;
        }
        pause.accept(millis);
      }
    }
  }
}
