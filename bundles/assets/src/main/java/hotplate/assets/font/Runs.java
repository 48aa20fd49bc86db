package hotplate.assets.font;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a line into runs, each of one font, one script and one direction. */
final class Runs {
  /** Inter's own mark for a missing character is a box with words in it, unreadable when small. */
  static final int BOX = 0x25A1;

  /** Below this, every letter is Latin and runs from left to right. */
  private static final char FIRST_NOT_LATIN = 0x370;

  /** Chooses fonts. */
  interface Faces {
    /** The first font that shows a character, or else its letter without the accents. */
    @Nullable Face showing(String character);

    /** A font that has {@link #BOX}. */
    Face withBox();
  }

  /**
   * A range of {@code char}s.
   *
   * @param level its depth in Unicode's bidirectional algorithm
   * @param missing whether it is one character that no font has
   */
  record Run(int start, int end, Face face, byte level, boolean missing) {
    boolean rightToLeft() {
      return level % 2 == 1;
    }
  }

  private Runs() {}

  /**
   * The runs in the order in which they are seen. The line's first letter sets its direction.
   *
   * @param starts the start of each character, and the line's end
   */
  static List<Run> fromLeft(char[] chars, int[] starts, Faces faces) {
    boolean latin = isLatin(chars);
    Bidi bidi =
        !latin && Bidi.requiresBidi(chars, 0, chars.length)
            ? new Bidi(chars, 0, null, 0, chars.length, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
            : null;
    List<Run> runs = new ArrayList<>();
    UnicodeScript script = null;
    for (int i = 0; i + 1 < starts.length; i++) {
      String character = new String(chars, starts[i], starts[i + 1] - starts[i]);
      Run before = runs.isEmpty() ? null : runs.get(runs.size() - 1);
      byte level = bidi == null ? 0 : (byte) bidi.getLevelAt(starts[i]);
      boolean open = before != null && !before.missing && before.level == level;
      // A joiner must stay with its word.
      Face face =
          before != null && open && Face.isInvisible(character.codePointAt(0))
              ? before.face
              : faces.showing(character);
      UnicodeScript own = latin ? null : scriptOf(character);
      if (face == null) {
        runs.add(new Run(starts[i], starts[i + 1], faces.withBox(), level, true));
      } else if (before != null
          && open
          && before.face == face
          && (own == null || script == null || own == script)) {
        runs.set(runs.size() - 1, new Run(before.start, starts[i + 1], face, level, false));
        script = own == null ? script : own;
      } else {
        runs.add(new Run(starts[i], starts[i + 1], face, level, false));
        script = own;
      }
    }
    return bidi == null ? runs : reordered(runs);
  }

  private static List<Run> reordered(List<Run> runs) {
    Run[] order = runs.toArray(new Run[0]);
    byte[] levels = new byte[order.length];
    for (int i = 0; i < order.length; i++) {
      levels[i] = order[i].level;
    }
    Bidi.reorderVisually(levels, 0, order, 0, order.length);
    return List.of(order);
  }

  /** None for digits, punctuation and the like, which go with their neighbours. */
  private static @Nullable UnicodeScript scriptOf(String character) {
    int codePoint = character.codePointAt(0);
    UnicodeScript script = Character.isLetter(codePoint) ? UnicodeScript.of(codePoint) : null;
    return script != null && script != UnicodeScript.COMMON ? script : null;
  }

  /** Latin text, with any punctuation and symbols, is spared the loading of Unicode's tables. */
  private static boolean isLatin(char[] chars) {
    for (char each : chars) {
      boolean symbol = (each >= 0x2010 && each < 0x2028) || (each >= 0x2190 && each < 0x2c00);
      if (each >= FIRST_NOT_LATIN && !symbol) {
        return false;
      }
    }
    return true;
  }
}
