package hotplate.packs.index;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.osgi.framework.Version;

/**
 * One version that an id could have.
 *
 * @param needs the ranges of other ids that it requires
 * @param source where to get it; empty for what is installed
 */
record Choice(String id, Version version, Map<String, Need> needs, Optional<Source> source) {
  /** A release in an index. */
  record Source(URI index, Index.Entry entry, Index.Release release) {}

  /**
   * What will do for a requirement.
   *
   * @param words such as "lib 1.2 or newer"
   */
  record Need(Predicate<Choice> admits, String words) {}

  String title() {
    return id + " " + version;
  }
}
