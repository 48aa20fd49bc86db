package hotplate.codebread.save;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.screen.Best;
import java.util.List;

/**
 * Which shift is being played, and from what. It holds a stored score, so it is not hashed.
 *
 * @param sources a copy of the files in play, for when their pack has gone
 * @param shelfHash a hash of all the files from which those were chosen; the name is a stored
 *     format
 * @param best the record as it stood when the shift began
 */
public record ShiftOrigin(Selection selection, List<Source> sources, int shelfHash, Best best) {
  public ShiftOrigin {
    requireNonNull(selection);
    sources = List.copyOf(sources);
    requireNonNull(best);
  }

  /** What another machine may know of it. */
  ShiftOrigin withoutPaths() {
    return new ShiftOrigin(
        selection, sources.stream().map(Source::withoutPath).toList(), shelfHash, best);
  }
}
