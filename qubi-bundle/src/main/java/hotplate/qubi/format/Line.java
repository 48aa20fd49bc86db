package hotplate.qubi.format;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * A line with something on it.
 *
 * @param number counted from 1
 * @param text with no comment, and no space at either end
 */
public record Line(int number, String text) {
  private static final int LONGEST_QUOTE = 40;

  /** Hands each line of a file that is not blank to a reader; returns the number of the last. */
  public static int each(String file, Consumer<Line> reader) {
    int number = 0;
    for (Iterator<String> lines = file.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      number++;
      int comment = line.indexOf("//");
      String text = trim(comment < 0 ? line : line.substring(0, comment));
      if (!text.isEmpty()) {
        reader.accept(new Line(number, text));
      }
    }
    return Math.max(1, number);
  }

  /** Its words in lower case; spaces and commas part them. */
  public List<String> words() {
    var words = new ArrayList<String>(4);
    int from = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || text.charAt(i) == ',' || isSpace(text.charAt(i))) {
        if (i > from) {
          words.add(text.substring(from, i).toLowerCase(Locale.ROOT));
        }
        from = i + 1;
      }
    }
    return words;
  }

  /** Its first word, as typed. */
  public String head() {
    int end = 0;
    while (end < text.length() && !isSpace(text.charAt(end))) {
      end++;
    }
    return text.substring(0, end);
  }

  /** All after its first word, as typed. */
  public String tail() {
    return trim(text.substring(head().length()));
  }

  /** A user's text in quotes, short and harmless enough for a message. */
  public static String quote(String text) {
    var shown = new StringBuilder();
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return "'" + shown + (shown.length() < text.length() ? "...'" : "'");
  }

  static boolean isSpace(char c) {
    return c < 128 ? Character.isWhitespace(c) : Character.isSpaceChar(c) || c == '\uFEFF';
  }

  private static String trim(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (to > from && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }
}
