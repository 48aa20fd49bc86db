package hotplate.api.words.po;

import hotplate.api.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a PO file into entries. A faulty entry is reported and left out. */
final class PoParser {
  private static final Pattern KEYWORD =
      Pattern.compile("(?i)(msgctxt|msgid_plural|msgid|msgstr)\\h*(?:\\[\\h*(\\d)\\h*])?\\h*");
  private static final String ESCAPES = "ntrabfv\"\\'";
  private static final String ESCAPED = "\n\t\r\7\b\f\13\"\\'";

  private final String origin;
  private final List<Problem> problems;
  private final List<PoEntry> entries = new ArrayList<>();
  private final List<String> comments = new ArrayList<>();

  /** The strings of the entry that is being read, by keyword. */
  private final Map<String, StringBuilder> strings = new LinkedHashMap<>();

  private @Nullable StringBuilder open;
  private boolean obsolete;
  private boolean faulty;
  private int entryLine;
  private int line;

  private PoParser(String origin, List<Problem> problems) {
    this.origin = origin;
    this.problems = problems;
  }

  static List<PoEntry> parse(String origin, String text, List<Problem> problems) {
    var parser = new PoParser(origin, problems);
    text.lines().forEach(parser::read);
    parser.finish();
    return parser.entries;
  }

  private void read(String raw) {
    line++;
    String text = raw.replace('\uFEFF', ' ').strip();
    boolean old = text.startsWith("#~") && !text.startsWith("#~|");
    text = old ? text.substring(2).strip() : text;
    if (text.startsWith("#")) {
      finishIfWhole();
      comments.add(text);
    } else if (!text.isEmpty()) {
      Matcher keyword = KEYWORD.matcher(text);
      if (keyword.lookingAt()) {
        begin(
            keyword.group(1).toLowerCase(Locale.ROOT),
            Objects.requireNonNullElse(keyword.group(2), "0"));
        text = text.substring(keyword.end());
      }
      obsolete |= old;
      append(text);
    }
  }

  private void begin(String keyword, String form) {
    if (keyword.equals("msgctxt") || keyword.equals("msgid")) {
      if (strings.containsKey("msgid")) {
        finish();
      }
      finishIfWhole();
      entryLine = line;
    }
    open = new StringBuilder();
    if (strings.put(keyword.equals("msgstr") ? keyword + form : keyword, open) != null) {
      report(
          line,
          "this message has " + keyword + " twice",
          "remove one, or put a msgid before this one");
    }
  }

  private void append(String text) {
    if (open == null || !text.startsWith("\"")) {
      report(
          line,
          "this is neither a keyword with a string, a string nor a comment",
          "write it like: msgstr \"text\", with straight quotes");
      return;
    }
    for (int at = 1; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == '"') {
        String rest = text.substring(at + 1).strip();
        if (!rest.isEmpty() && !rest.startsWith("#")) {
          report(
              line,
              "there is text after the closing quote",
              "write a quote within a string as \\\"");
        }
        return;
      }
      if (next == '\\') {
        int escape = ++at < text.length() ? ESCAPES.indexOf(text.charAt(at)) : -1;
        if (escape < 0) {
          report(line, "this string has an unknown escape", "write a backslash as \\\\");
          return;
        }
        next = ESCAPED.charAt(escape);
      }
      open.append(next);
    }
    report(
        line,
        "this string has no closing quote",
        "end each line with \", and start the next with one");
  }

  private void finishIfWhole() {
    if (strings.containsKey("msgstr0")) {
      finish();
    }
  }

  private void finish() {
    var translations = new ArrayList<String>();
    while (strings.containsKey("msgstr" + translations.size())) {
      translations.add(string("msgstr" + translations.size()));
    }
    if (!strings.isEmpty() && !faulty) {
      if (!strings.containsKey("msgid") || translations.isEmpty()) {
        report(
            entryLine, "a message needs a msgid and then a msgstr", "add the one that is missing");
      } else {
        entries.add(
            new PoEntry(
                string("msgctxt"),
                string("msgid"),
                string("msgid_plural"),
                translations,
                comments,
                obsolete,
                entryLine));
      }
    }
    strings.clear();
    comments.clear();
    open = null;
    obsolete = false;
    faulty = false;
  }

  private String string(String keyword) {
    return Objects.toString(strings.get(keyword), "");
  }

  private void report(int at, String cause, String remedy) {
    faulty = !strings.isEmpty();
    problems.add(new Problem(origin, at, cause, remedy));
  }
}
