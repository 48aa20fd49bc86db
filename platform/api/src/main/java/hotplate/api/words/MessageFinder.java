package hotplate.api.words;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service with which a game finds the messages in its own kind of file, such as the names of
 * levels, for {@code pack words}. Any thread may call it.
 */
@ConsumerType
public interface MessageFinder {
  /**
   * A message, and where it stands.
   *
   * @param text as the game will ask for it; its arguments do not matter
   * @param line counted from 1, or 0 if unknown
   */
  record Found(Text text, ContentFile file, int line) {}

  /**
   * Finds the messages in one pack's files.
   *
   * @param content all that is installed, with the pack in question among it
   */
  List<Found> find(Content content, String pack);
}
