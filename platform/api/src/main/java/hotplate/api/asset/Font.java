package hotplate.api.asset;

import java.util.ArrayList;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One weight of a typeface, with the fonts that stand in for characters that it lacks. A character
 * that none has is a box. Lengths are in em: multiply by the text's size. They differ from machine
 * to machine, so no tick may read them. The assets bundle implements it; use it on the frame
 * thread, and ask {@link Assets} for it in each frame.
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

  /**
   * Sets one line: with kerning, ligatures and accents in place, and right-to-left passages turned
   * round. A line that was set lately is one map look-up.
   */
  default ShapedText shape(String text) {
    List<ShapedText.Placed> glyphs = new ArrayList<>();
    float[] carets = new float[text.length() + 1];
    float pen = 0;
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      int next = at + Character.charCount(codePoint);
      glyphs.add(new ShapedText.Placed(() -> glyph(codePoint), pen, 0));
      carets[next - 1] = pen;
      pen += advanceEm(codePoint);
      pen += next < text.length() ? kerningEm(codePoint, text.codePointAt(next)) : 0;
      carets[next] = pen;
      at = next;
    }
    return new ShapedText(glyphs, pen, carets);
  }
}
