package hotplate.api.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What one game keeps from run to run: progress, best scores, drafts. The host implements it, for
 * the frame thread. In a replay, a demo or a benchmark it starts empty, and nothing reaches the
 * disk.
 *
 * <p>A name is one or more parts of ASCII letters, digits, dots, hyphens and underscores, joined by
 * slashes; no part starts with a dot. Any other name gives an {@link IllegalArgumentException}. A
 * failure of the disk is a {@link hotplate.api.problem.ProblemException}, and leaves what was
 * there.
 */
@ProviderType
public interface Storage {
  /** What was last written under a name; empty if nothing was. */
  Optional<byte[]> read(String name);

  /**
   * Replaces what a name holds, atomically. It waits for the disk, so do not call it in every tick.
   */
  void write(String name, byte[] bytes);

  /** Removes a name, if it is there. */
  void delete(String name);

  /** The names that start with a prefix, sorted. */
  List<String> names(String prefix);

  /** Where a name lives on disk, to tell the player. */
  Path location(String name);

  /** Writes a file that the player has named, such as the level in an editor. */
  void export(Path file, byte[] bytes);
}
