package hotplate.api.asset;

import org.osgi.annotation.versioning.ProviderType;

/**
 * One weight of the platform's typeface, with Latin, Greek and Cyrillic. Lengths are in em:
 * multiply by the text's size. A character that the typeface lacks is a box. The assets bundle
 * implements it; use it on the frame thread, and no longer than the {@link Assets} that it came
 * from.
 */
@ProviderType
public interface Font {

  /** How heavy the strokes are. */
  enum Weight {
    REGULAR,
    BOLD
  }

  /** From the baseline up to the top of a line. */
  float ascentEm();

  /** From the baseline down to the bottom of a line: positive. */
  float descentEm();

  /** From the baseline up to the top of a capital letter. */
  float capHeightEm();

  /**
   * How far the pen moves past a character. Makes no picture, and allocates only the first time.
   */
  float advanceEm(int codePoint);

  /** What to add to the pen between two neighbours: usually zero or negative. */
  float kerningEm(int leftCodePoint, int rightCodePoint);

  /** A character's picture, made on first use and then kept. */
  Glyph glyph(int codePoint);
}
