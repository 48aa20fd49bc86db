package hotplate.api.asset;

import java.util.List;
import java.util.function.Supplier;

/**
 * One line of text as a font sets it: which glyphs, and where. Lengths are in em, from the line's
 * left end on its baseline. Use it on the frame thread, within the frame.
 */
public final class ShapedText {

  /**
   * One glyph in its place.
   *
   * @param glyph makes the picture on first use, so that measuring makes none
   * @param xEm rightwards to the glyph's pen position
   * @param yEm downwards to it
   */
  public record Placed(Supplier<Glyph> glyph, float xEm, float yEm) {}

  private final List<Placed> glyphs;
  private final float widthEm;
  private final float[] caretsEm;

  /**
   * Copies both.
   *
   * @param caretsEm one for each {@code char} of the text, and one for its end
   */
  public ShapedText(List<Placed> glyphs, float widthEm, float[] caretsEm) {
    this.glyphs = List.copyOf(glyphs);
    this.widthEm = widthEm;
    this.caretsEm = caretsEm.clone();
  }

  /** From left to right, whichever way the text is read. */
  public List<Placed> glyphs() {
    return glyphs;
  }

  /** How far the line moves the pen. */
  public float widthEm() {
    return widthEm;
  }

  /** Where the caret stands before the {@code char} at an index, or at the text's end. */
  public float caretEm(int index) {
    return caretsEm[index];
  }
}
