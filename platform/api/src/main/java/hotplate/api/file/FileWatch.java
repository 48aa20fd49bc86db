package hotplate.api.file;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Polls one file for changes. A change is reported once the file has stayed the same for two polls
 * in a row, because a file that is being saved may be missing, empty or half written for a moment.
 * For one thread at a time.
 */
public final class FileWatch {
  private final Path file;
  private Optional<FileStamp> seen;
  private Optional<FileStamp> reported;

  /** Takes the file as it is now to be known. Call this before reading it, to miss no write. */
  public FileWatch(Path file) {
    this.file = file;
    seen = FileStamp.read(file);
    reported = seen;
  }

  /** Looks at the file; true once for each change, its appearance and its removal included. */
  public boolean poll() {
    Optional<FileStamp> before = seen;
    seen = FileStamp.read(file);
    if (!seen.equals(before) || seen.equals(reported)) {
      return false;
    }
    reported = seen;
    return true;
  }

  /** Whether it was a regular file when it was last looked at. */
  public boolean exists() {
    return seen.isPresent();
  }
}
