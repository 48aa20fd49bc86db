package hotplate.api.toml;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;

/**
 * One TOML file and what is wrong with it. Reading never throws: a bad value is noted and a
 * stand-in returned, so that one pass finds every problem.
 *
 * <pre>{@code
 * TomlFile file = TomlFile.read(contentFile);
 * String name = file.root().string("name");
 * int seats = file.root().integer("seats", 4, 1, 8);
 * file.throwProblems();
 * }</pre>
 *
 * <p>It belongs to one thread at a time.
 */
public final class TomlFile {
  /** The longest text that is read. */
  public static final int MAX_CHARACTERS = 1 << 20;

  /** How deep tables and arrays may lie within each other. */
  public static final int MAX_NESTING = 32;

  private static final int MAX_SYNTAX_PROBLEMS = 20;

  private final String origin;
  private final List<String> lines;
  private final List<Problem> unreadable = new ArrayList<>();
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Table root;

  private TomlFile(String origin, String text, List<Problem> known) {
    this.origin = origin;
    unreadable.addAll(known);
    String clean = "";
    if (text.length() > MAX_CHARACTERS) {
      unreadable.add(
          new Problem(
              origin, 0, "this is longer than " + MAX_CHARACTERS + " characters", "split it"));
    } else {
      clean = (text.startsWith("\uFEFF") ? text.substring(1) : text).replaceAll("\r\n?", "\n");
    }
    lines = clean.lines().toList();
    TomlParseResult parsed =
        Toml.parse(clean, TomlParseOptions.sourceless().withMaxNestingDepth(MAX_NESTING));
    parsed.errors().stream().limit(MAX_SYNTAX_PROBLEMS).map(this::explain).forEach(unreadable::add);
    root = new Table(this, parsed, 1, true);
  }

  /** Reads a pack's file, or a loose one. */
  public static TomlFile read(ContentFile file) {
    try {
      return parse(file.origin(), file.text());
    } catch (ProblemException e) {
      return new TomlFile(file.origin(), "", e.problems());
    }
  }

  /**
   * Reads a text. A byte-order mark and the kind of line end change nothing.
   *
   * @param origin what to call the file in a message
   */
  public static TomlFile parse(String origin, String text) {
    return new TomlFile(origin, text, List.of());
  }

  /** What the file is called in a message. */
  public String origin() {
    return origin;
  }

  /** The keys at the top of the file. */
  public Table root() {
    return root;
  }

  /** Whether the text is TOML at all. If not, the lines that could be read are still there. */
  public boolean wellFormed() {
    return unreadable.isEmpty();
  }

  /** Notes a problem of the caller's own finding. */
  public void report(int line, String cause, String remedy) {
    problems.add(new Problem(origin, line, cause, remedy));
  }

  /**
   * All that is wrong, by line. A key that nobody has asked for by now counts as unknown. Where the
   * text is not TOML only that is reported, since the rest would follow from it.
   */
  public List<Problem> problems() {
    if (!wellFormed()) {
      return List.copyOf(unreadable);
    }
    List<Problem> all = new ArrayList<>(problems);
    root.addUnknownKeys(all);
    all.sort(Comparator.comparingInt(Problem::line));
    return List.copyOf(all);
  }

  /**
   * Ends the reading.
   *
   * @throws ProblemException with all of {@link #problems}, if there are any
   */
  public void throwProblems() {
    List<Problem> all = problems();
    if (!all.isEmpty()) {
      throw new ProblemException(all);
    }
  }

  String textOfLine(int line) {
    return line >= 1 && line <= lines.size() ? lines.get(line - 1) : "";
  }

  private Problem explain(TomlParseError error) {
    int line = error.position().line();
    String text = textOfLine(line);
    String remedy;
    if (text.matches(".*[\u201C\u201D\u2018\u2019].*")) {
      remedy = "use straight quotes (\") in place of curly ones";
    } else if (text.indexOf('\u00A0') >= 0) {
      remedy = "type plain spaces in place of the no-break spaces on this line";
    } else if (text.matches("[^=]*=\\s*-?\\d+,\\d+\\s*(#.*)?")) {
      remedy = "write a decimal with a point, and no comma in a number";
    } else if (text.matches("[^=]*=\\s*[^\\s\"'\\[{].*")) {
      remedy = "write a line as key = value, with text in quotes";
    } else {
      remedy = "write a line as key = value, and close each quote and bracket";
    }
    return new Problem(origin, line, "this is not valid TOML (" + error.getMessage() + ")", remedy);
  }
}
