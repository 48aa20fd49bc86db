package hotplate.api.content;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * All the content that is installed and switched on. The pack loader implements it; any thread may
 * call it.
 *
 * <p>A file's id is {@code pack:path}, such as {@code winter:qubi/first.level}. A loose file, named
 * on the command line, has its absolute path as its id.
 */
@ProviderType
public interface Content {
  /**
   * The files under a folder, such as {@code qubi}, of all packs: the games' own packs first, then
   * by pack and path. An empty name gives every file.
   */
  List<ContentFile> files(String folder);

  /** The file with this id, as it is now. */
  Optional<ContentFile> find(String id);

  /**
   * Reads a loose file, and watches it from then on.
   *
   * @throws hotplate.api.problem.ProblemException if it is missing, unreadable or too large
   */
  ContentFile open(Path file);

  /** What players call a pack, or its id if it is not installed. */
  String packName(String pack);

  /**
   * A number that changes whenever a file is added, edited or removed. Cheap enough for each tick.
   */
  long revision();
}
