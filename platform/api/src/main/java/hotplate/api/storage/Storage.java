package hotplate.api.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What one game keeps from run to run: progress, best scores, drafts. The host implements it, for
 * the frame thread.
 *
 * <p>A name is one or more parts of letters, digits, dots, hyphens and underscores, joined by
 * slashes. Writes are atomic. While a replay plays, they are kept in memory only. Failures are
 * {@link hotplate.api.problem.ProblemException}s, and leave what was there.
 */
@ProviderType
public interface Storage {
  Optional<byte[]> read(String name);

  void write(String name, byte[] bytes);

  void delete(String name);

  /** The names that start with a prefix, sorted. */
  List<String> names(String prefix);

  /** Where a name lives on disk, to tell the player. */
  Path location(String name);

  /** Writes a file that the player has named, such as the level in an editor. */
  void export(Path file, byte[] bytes);
}
