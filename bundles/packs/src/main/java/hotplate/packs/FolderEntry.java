package hotplate.packs;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the packs folder.
 *
 * @param fingerprint differs once it has changed
 * @param pack null if it is broken, or a bundle with code
 * @param trouble why it is broken, or empty
 */
record FolderEntry(Path file, long fingerprint, @Nullable Pack pack, String trouble) {
  boolean isCode() {
    return pack == null && trouble.isEmpty();
  }

  /** The pack's id, or the file's name where there is none. */
  String id() {
    return pack == null ? String.valueOf(file.getFileName()) : pack.id();
  }
}
