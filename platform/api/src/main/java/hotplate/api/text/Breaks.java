package hotplate.api.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where text may be cut. A character here is what a reader takes for one, which Unicode calls a
 * grapheme cluster: a letter with its accents, a Hangul syllable, a flag. Safe on any thread.
 */
public final class Breaks {
  /** No {@code char} below this joins its neighbour. */
  private static final char FIRST_COMBINING = 0x300;

  /** No script below this is written without spaces. */
  private static final char FIRST_UNSPACED = 0xe00;

  /** A class of its own, so that a start with only Latin text compiles no pattern. */
  private static final class Clusters {
    static final Pattern CHARACTER = Pattern.compile("\\X");
  }

  private Breaks() {}

  /** The index at which each character starts, and then the text's length. */
  public static int[] characters(String text) {
    int[] starts = new int[text.length() + 1];
    if (allBelow(text, FIRST_COMBINING)) {
      for (int i = 0; i < starts.length; i++) {
        starts[i] = i;
      }
      return starts;
    }
    int count = 1;
    for (Matcher matcher = Clusters.CHARACTER.matcher(text); matcher.find(); ) {
      starts[count++] = matcher.end();
    }
    return Arrays.copyOf(starts, count);
  }

  /** Where a caret at an index goes next: past one character, or to the text's end. */
  public static int next(String text, int index) {
    return IntStream.of(characters(text)).filter(at -> at > index).min().orElse(text.length());
  }

  /** Where a caret at an index goes back to: before one character, or to 0. */
  public static int previous(String text, int index) {
    return IntStream.of(characters(text)).filter(at -> at < index).max().orElse(0);
  }

  /**
   * The length of the longest start of a text that fits a width: whole characters, and at least one
   * if it has one.
   *
   * @param measure gives a text's width, as {@code Canvas.textWidth} does
   */
  public static int fitting(String text, float width, ToDoubleFunction<String> measure) {
    int[] starts = characters(text);
    int last = starts.length - 1;
    int low = Math.min(1, last);
    // Doubling first keeps a long text from being measured whole for each of its lines.
    int high = Math.min(128, last);
    while (measure.applyAsDouble(text.substring(0, starts[high])) <= width) {
      if (high == last) {
        return text.length();
      }
      low = high;
      high = Math.min(2 * high, last);
    }
    while (low + 1 < high) {
      int middle = (low + high) / 2;
      if (measure.applyAsDouble(text.substring(0, starts[middle])) <= width) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return starts[low];
  }

  /**
   * Wraps a text to a width. Lines end at its line ends, at spaces, and between the characters of
   * Chinese and Japanese, but never before closing punctuation or after opening punctuation. A word
   * that is too long breaks after a slash, or else anywhere.
   *
   * @param measure gives a text's width, as {@code Canvas.textWidth} does
   */
  public static List<String> lines(String text, float width, ToDoubleFunction<String> measure) {
    List<String> lines = new ArrayList<>();
    for (String given : text.lines().toList()) {
      String rest = given;
      do {
        int end = fitting(rest, width, measure);
        end = end < rest.length() ? lineEnd(rest, end) : end;
        lines.add(rest.substring(0, end));
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty());
    }
    return lines;
  }

  private static int lineEnd(String text, int limit) {
    int space = text.lastIndexOf(' ', limit);
    int unspaced = allBelow(text, FIRST_UNSPACED) ? 0 : unspacedEnd(text, space + 1, limit);
    if (unspaced > 0) {
      return unspaced;
    }
    if (space > 0 && !text.substring(0, space).isBlank()) {
      return space;
    }
    int slash = text.lastIndexOf('/', limit - 1);
    return slash > 0 ? slash + 1 : limit;
  }

  /** The last break within a range that touches a script with no spaces, or 0. */
  private static int unspacedEnd(String text, int after, int limit) {
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    int[] starts = characters(text);
    for (int at = breaks.preceding(limit + 1); at > after; at = breaks.previous()) {
      int before = text.codePointBefore(at);
      int next = text.codePointAt(at);
      if ((unspaced(before) || unspaced(next))
          && !hangul(next)
          && "…‥・ー〜～、。，」』）".indexOf(next) < 0
          && Arrays.binarySearch(starts, at) >= 0) {
        return at;
      }
    }
    return 0;
  }

  /** Korean is written with spaces, and keeps its words whole. */
  private static boolean hangul(int codePoint) {
    return Character.UnicodeScript.of(codePoint) == Character.UnicodeScript.HANGUL;
  }

  private static boolean unspaced(int codePoint) {
    return Character.isIdeographic(codePoint)
        || codePoint == 0x200b
        || (codePoint >= 0x3000 && codePoint < 0x3130)
        || (codePoint >= 0xff00 && codePoint < 0xffa0);
  }

  private static boolean allBelow(String text, char limit) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= limit) {
        return false;
      }
    }
    return true;
  }
}
