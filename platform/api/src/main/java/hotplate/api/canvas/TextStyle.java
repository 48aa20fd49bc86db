package hotplate.api.canvas;

/**
 * How a line of text is set.
 *
 * @param size the font's size in canvas units; 20 is body text, and lines look right 1.3 sizes
 *     apart
 * @param color the letters' colour
 * @param bold whether the heavy weight is used
 * @param align which part of the line stands at the x given
 * @param halo the colour of an edge that sets the letters off from a busy picture
 */
public record TextStyle(float size, Color color, boolean bold, Align align, Color halo) {

  /** The part of a line that stands at the x given. */
  public enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  /** Regular, left-aligned text with no halo. */
  public static TextStyle of(float size, Color color) {
    return new TextStyle(size, color, false, Align.LEFT, Color.CLEAR);
  }

  /** This style at another size. */
  public TextStyle withSize(float size) {
    return new TextStyle(size, color, bold, align, halo);
  }

  /** This style in another colour. */
  public TextStyle withColor(Color color) {
    return new TextStyle(size, color, bold, align, halo);
  }

  /** This style in the heavy weight. */
  public TextStyle withBold() {
    return new TextStyle(size, color, true, align, halo);
  }

  /** This style with another alignment. */
  public TextStyle withAlign(Align align) {
    return new TextStyle(size, color, bold, align, halo);
  }

  /** This style with an edge round the letters. */
  public TextStyle withHalo(Color halo) {
    return new TextStyle(size, color, bold, align, halo);
  }
}
