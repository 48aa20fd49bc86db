package hotplate.api.storage;

import hotplate.api.file.PartFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Writes files so that a reader, or the next start after a power cut, finds all the old or all the
 * new.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /**
   * Writes beside the file, syncs, and renames; makes the folder if need be. A symbolic link of
   * that name is replaced, not followed. Temporary files that killed processes left in the folder
   * are deleted. Any thread may call it.
   */
  public static void write(Path file, byte[] bytes) throws IOException {
    try (PartFile part = PartFile.beside(file)) {
      part.output().write(bytes);
      part.commit();
    }
  }
}
