package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.Locale;

/**
 * The text of one content file. A snapshot keeps those in play, so that it outlives their pack.
 *
 * @param id as the content service knows it
 * @param pack the namespace of what it defines
 * @param unreadable why there is no text, if there is none
 */
public record Source(
    String id, String pack, String stem, String origin, String text, List<Problem> unreadable) {
  /** The game's own pack. */
  public static final String BASE = "codebread";

  /** The namespace of files that are named on the command line. No pack can have this id. */
  public static final String LOOSE = "_file";

  public Source {
    for (String part : new String[] {id, pack, stem, origin, text}) {
      requireNonNull(part);
    }
    unreadable = List.copyOf(unreadable);
  }

  public static Source of(ContentFile file) {
    String pack = file.pack().isEmpty() ? LOOSE : file.pack();
    String stem = file.stem().toLowerCase(Locale.ROOT);
    try {
      return new Source(file.id(), pack, stem, file.origin(), file.text(), List.of());
    } catch (ProblemException e) {
      return new Source(file.id(), pack, stem, file.origin(), "", e.problems());
    }
  }

  /** Every installed pack's files for this game. */
  public static List<Source> installed(Content content) {
    return new SourceCache().installed(content);
  }

  /** Whether it was named on the command line, and is in no pack. */
  public boolean isLoose() {
    return pack.equals(LOOSE);
  }

  /** A loose file under its name alone, for a part of a snapshot that may leave this machine. */
  public Source withoutPath() {
    if (!isLoose()) {
      return this;
    }
    String file = stem + ".toml";
    List<Problem> problems =
        unreadable.stream()
            .map(each -> new Problem(file, each.line(), each.cause(), each.remedy()))
            .toList();
    return new Source(name(), pack, stem, file, text, problems);
  }

  /** The id of the ship or shift in it. */
  public String name() {
    return pack + ":" + stem;
  }
}
