package hotplate.api.content;

import hotplate.api.problem.Problem;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A service with which a game checks its own kind of file for {@code pack check}. Any thread may
 * call it.
 */
@ConsumerType
public interface ContentChecker {
  /**
   * Finds every problem in one pack's files, and returns them instead of throwing.
   *
   * @param content all that is installed, with the pack in question among it
   */
  List<Problem> check(Content content, String pack);

  /**
   * Finds what works but not as its author may expect, such as a part of a file that is ignored.
   * Notes are shown, and fail no pack.
   *
   * @since 1.1
   */
  default List<Problem> notes(Content content, String pack) {
    return List.of();
  }

  /** Small working files for {@code pack new} to write into a pack of this id: text by path. */
  default Map<String, String> samples(String pack) {
    return Map.of();
  }
}
