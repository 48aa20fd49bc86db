package hotplate.qubi.tiles;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Levels made in code: register one as a service, and they are listed and played like those of a
 * pack. An extension bundle implements it; it is called on the frame thread.
 */
@ConsumerType
public interface LevelPack {
  /** What stands before the colon in its levels' ids. It may be that of a pack of files. */
  String id();

  /** Its chapter's title in the list of levels. */
  String title();

  /** The levels in playing order. */
  List<LevelBuilder> levels();
}
