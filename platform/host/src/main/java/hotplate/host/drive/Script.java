package hotplate.host.drive;

import hotplate.api.input.Controls;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.host.store.FileProblems;
import hotplate.host.time.Times;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Timed console commands: on each line, game seconds and a command. */
public record Script(String file, List<Line> lines) {
  /** No commands. */
  public static final Script NONE = new Script("", List.of());

  private static final int MAX_BYTES = 16 << 20;
  private static final Pattern GAP = Pattern.compile("[\\h,;]*\\h[\\h,;]*");
  private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("\"[^\"]*\"|(^|\\h)(#|//)");
  private static final Pattern TIME = Pattern.compile("(\\d{1,7}([.,]\\d*)?|[.,]\\d+)s?");

  /** A command, to be carried out once this many ticks have been played. */
  public record Line(int number, long tick, ConsoleCommand command) {}

  public static Script read(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new ProblemException(
            new Problem(file.toString(), 0, "a script may be 16 MB at most", "split it"));
      }
      return parse(file.toString(), Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new ProblemException(
          new Problem(file.toString(), 0, "this is not UTF-8 text", "save it again as UTF-8"));
    } catch (IOException e) {
      throw FileProblems.unreadable(file, e);
    }
  }

  /** Reads the text; lines need not be in order of time. */
  public static Script parse(String file, String text) {
    var lines = new ArrayList<Line>();
    int number = 0;
    for (String raw : text.replaceFirst("^\uFEFF", "").lines().toList()) {
      number++;
      String line = withoutComment(raw).replaceAll("^\\h+|\\h+$", "");
      try {
        if (!line.isEmpty()) {
          lines.add(parseLine(number, line));
        }
      } catch (ProblemException e) {
        throw at(file, number, e);
      }
    }
    lines.sort(Comparator.comparingLong(Line::tick));
    return new Script(file, List.copyOf(lines));
  }

  private static String withoutComment(String line) {
    return QUOTED_OR_COMMENT
        .matcher(line)
        .results()
        .filter(found -> !found.group().startsWith("\""))
        .findFirst()
        .map(comment -> line.substring(0, comment.start()))
        .orElse(line);
  }

  private static Line parseLine(int number, String line) {
    String[] words = GAP.split(line, 3);
    Matcher time = TIME.matcher(words[0].toLowerCase(Locale.ROOT));
    if (!time.matches() || words.length < 2) {
      throw new ProblemException(
          "a line is a time in seconds and a command", "write it like: 0.5 tap 1 right");
    }
    Verb verb = Verb.named(words[1]);
    // A last argument that is a name takes the rest of the line, so a path may hold spaces.
    List<String> arguments =
        words.length < 3
            ? List.of()
            : Stream.of(
                    GAP.split(
                        words[2],
                        verb.isInput() && verb != Verb.TYPE
                            ? -1
                            : Math.max(1, verb.mostArguments())))
                .map(word -> word.replaceFirst("^\"(.*)\"$", "$1"))
                .toList();
    var command = new ConsoleCommand(verb, arguments);
    TimeCommands.check(command);
    return new Line(number, Times.parse(time.group(1)).orElseThrow(), command);
  }

  /** Refuses a player or an action that the game lacks, before anything is played. */
  public void check(Controls controls) {
    for (Line line : lines) {
      try {
        if (line.command().verb() == Verb.PLAY) {
          return;
        }
        if (line.command().verb().isInput()) {
          line.command().checkInput(controls);
        }
      } catch (ProblemException e) {
        throw at(file, line.number(), e);
      }
    }
  }

  public boolean takesPictures() {
    return lines.stream()
        .anyMatch(line -> Set.of(Verb.SCREENSHOT, Verb.PICTURE).contains(line.command().verb()));
  }

  /** The same problem, as that of a script's line. */
  static ProblemException at(String file, int line, ProblemException failure) {
    Problem problem = failure.problems().get(0);
    return new ProblemException(
        new Problem(
            file,
            line,
            (problem.file().isEmpty() ? "" : problem.file() + ": ") + problem.cause(),
            problem.remedy()));
  }
}
