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
 * slashes; no part starts with a dot. Any other name gives an {@link IllegalArgumentException}.
 *
 * <p>Writes, deletes and exports reach the disk after the tick, on another thread; reads see them
 * at once. If the disk refuses one, what was there stays, and the host tells the player and tries
 * again. A read that the disk refuses is a {@link hotplate.api.problem.ProblemException}.
 */
@ProviderType
public interface Storage {
  /** What was last written under a name; empty if nothing was. */
  Optional<byte[]> read(String name);

  /**
   * Replaces what a name holds, atomically. Each call syncs the disk, so do not make one in every
   * tick.
   */
  void write(String name, byte[] bytes);

  /** Removes a name, if it is there. */
  void delete(String name);

  /** The names that start with a prefix, sorted. */
  List<String> names(String prefix);

  /** Where a name lives on disk, to tell the player. */
  Path location(String name);

  /**
   * Writes a file that the player has named, such as the level in an editor. If that fails, the
   * host keeps a copy in this storage and says where. On a guest of an online game it does nothing.
   */
  void export(Path file, byte[] bytes);
}
