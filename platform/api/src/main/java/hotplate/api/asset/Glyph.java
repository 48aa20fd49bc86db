package hotplate.api.asset;

import java.nio.ByteBuffer;

/**
 * A character's shape as a signed distance field: a byte a pixel, the top row first. 127.5 is the
 * outline; 255 lies {@link #SPREAD_PIXELS} inside it and 0 as far outside. A space has no pixels.
 */
public final class Glyph {
  /** The field's resolution. */
  public static final int PIXELS_PER_EM = 48;

  /** How far the field reaches to either side of the outline; the picture has this margin. */
  public static final int SPREAD_PIXELS = 6;

  private final int left;
  private final int top;
  private final int width;
  private final int height;
  private final byte[] distances;

  /**
   * Copies the field.
   *
   * @throws IllegalArgumentException if there is not one byte for each pixel
   */
  public Glyph(int left, int top, int width, int height, byte[] distances) {
    if (width < 0 || height < 0 || distances.length != width * height) {
      throw new IllegalArgumentException(
          distances.length + " bytes are not " + width + " by " + height + " pixels");
    }
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.distances = distances.clone();
  }

  /** Field pixels from the pen rightwards to the picture's left edge. */
  public int left() {
    return left;
  }

  /** Field pixels from the baseline downwards to the picture's top edge: usually negative. */
  public int top() {
    return top;
  }

  /** In field pixels. */
  public int width() {
    return width;
  }

  /** In field pixels. */
  public int height() {
    return height;
  }

  /** A read-only view of the field, on the heap. */
  public ByteBuffer distances() {
    return ByteBuffer.wrap(distances).asReadOnlyBuffer();
  }
}
