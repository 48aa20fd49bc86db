package hotplate.api.canvas;

import hotplate.api.asset.MeshData;
import hotplate.api.sprite.NineSlice;
import hotplate.api.sprite.Sprite;
import hotplate.api.text.Breaks;
import java.util.Arrays;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A flat layer over one view or over the whole screen, described anew each frame. Later calls paint
 * over earlier ones, and every edge is smooth at any scale.
 *
 * <p>x runs right and y down from the canvas's top left corner, in units that grow with the picture
 * and the player's interface scale: at scale 1 the whole screen is at least 1280 by 720 units.
 *
 * <p>Implemented by the renderer. Called on the frame thread, until the frame ends.
 */
@ProviderType
public interface Canvas {
  /** The width in units. */
  float width();

  /** The height in units. */
  float height();

  /** Fills a rectangle with rounded corners. A radius of half the side gives a disc. */
  default void panel(float x, float y, float width, float height, float radius, Color color) {
    gradient(x, y, width, height, radius, color, color);
  }

  /** Fills a rounded rectangle with a colour that changes from top to bottom. */
  void gradient(float x, float y, float width, float height, float radius, Color top, Color bottom);

  /** Draws a border on the inside of a rounded rectangle. */
  void outline(
      float x, float y, float width, float height, float radius, float thickness, Color color);

  /** Draws a rounded rectangle whose edge fades over {@code blur} units: a shadow or a glow. */
  void shadow(float x, float y, float width, float height, float radius, float blur, Color color);

  /** Draws a stroke with round ends. */
  void line(float x0, float y0, float x1, float y1, float thickness, Color color);

  /** Draws {@code share} (0 to 1) of a ring about a centre, clockwise from the top. */
  void ring(float x, float y, float outerRadius, float thickness, float share, Color color);

  /**
   * Fills a simple polygon, convex or not, given as x, y, x, y and so on.
   *
   * @throws IllegalArgumentException for an odd count of numbers, or more than 64 corners
   */
  void polygon(Color color, float... corners);

  /** Draws one line of text, with the middle of its capital letters at {@code y}. */
  void text(String text, float x, float y, TextStyle style);

  /**
   * The width in units that {@link #text} would take. Fonts differ from machine to machine, so keep
   * no measurement in a game's state.
   */
  float textWidth(String text, TextStyle style);

  /**
   * Where a caret stands before each {@code char} of a line, and at its end, in units from the
   * line's left edge. In right-to-left text the numbers fall. The {@code char}s of one letter with
   * its accents share a place.
   */
  default float[] carets(String text, TextStyle style) {
    float[] carets = new float[text.length() + 1];
    for (int start : Breaks.characters(text)) {
      Arrays.fill(carets, start, carets.length, textWidth(text.substring(0, start), style));
    }
    return carets;
  }

  /**
   * Sets this canvas's later text in the font asset {@code pack:path}, or with an empty id in the
   * platform's font, as at the start of each frame. Bold text takes a variable font's bold weight,
   * and is otherwise thickened. Characters that the font lacks come from other fonts.
   */
  default void font(String fontId) {
    font(fontId, fontId);
  }

  /** Likewise, with a file of its own for bold text. */
  default void font(String regularId, String boldId) {}

  /** Draws a lit mesh, seen from the front right and above, to fit a square. The mesh is cached. */
  void icon(MeshData mesh, float x, float y, float size, Color tint);

  /** Draws the model asset {@code pack:path} likewise. */
  void icon(String modelId, float x, float y, float size, Color tint);

  /** Stretches the image asset {@code pack:path} over a rectangle. */
  void image(String imageId, float x, float y, float width, float height, Color tint);

  /** Stretches a sprite over a rectangle, whatever its pivot. */
  default void sprite(Sprite sprite, float x, float y, float width, float height, Color tint) {
    float acrossPixel = width / sprite.width();
    float downPixel = height / sprite.height();
    float sheetWidth = sprite.sheetWidth() * acrossPixel;
    float sheetHeight = sprite.sheetHeight() * downPixel;
    float left = sprite.x() * acrossPixel;
    float top = sprite.y() * downPixel;
    clip(x, y, width, height);
    image(
        sprite.imageId(),
        sprite.isFlippedX() ? x + width + left : x - left,
        sprite.isFlippedY() ? y + height + top : y - top,
        sprite.isFlippedX() ? -sheetWidth : sheetWidth,
        sprite.isFlippedY() ? -sheetHeight : sheetHeight,
        tint);
    unclip();
  }

  /**
   * Draws a sprite with its pivot at a place.
   *
   * @param degrees how far it is turned about its pivot, anticlockwise
   */
  default void turnedSprite(
      Sprite sprite, float x, float y, float width, float height, float degrees, Color tint) {
    sprite(sprite, x - sprite.pivotX() * width, y - sprite.pivotY() * height, width, height, tint);
  }

  /** Fills a rectangle with a picture of a panel, whose corners keep their shape. */
  default void nineSlice(NineSlice panel, float x, float y, float width, float height, Color tint) {
    panel.layOut(
        x,
        y,
        width,
        height,
        (part, left, top, wide, high) -> sprite(part, left, top, wide, high, tint));
  }

  /**
   * Stretches a small picture that may change every frame, such as a map, over a rectangle.
   *
   * @param argb rows of {@code 0xAARRGGBB} from the top, copied at once; at most 512 by 512
   * @param columns the length of a row
   * @throws IllegalArgumentException if the array is not whole rows, or is too large
   */
  void pixels(int[] argb, int columns, float x, float y, float width, float height);

  /**
   * Confines drawing and hit areas to a rectangle, within any earlier one, until {@link #unclip}.
   */
  void clip(float x, float y, float width, float height);

  /**
   * Ends the latest {@link #clip}.
   *
   * @throws IllegalStateException if there is none
   */
  void unclip();

  /** Names a rectangle, so that the input tells when the pointer is on it. The topmost one wins. */
  void hitArea(String id, float x, float y, float width, float height);
}
