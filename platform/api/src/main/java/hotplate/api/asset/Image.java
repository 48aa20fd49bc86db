package hotplate.api.asset;

import java.nio.ByteBuffer;

/**
 * Pixels as sRGB red, green and blue and straight alpha, a byte each, the top row first. Immutable,
 * and equal only to itself.
 */
public final class Image implements Asset {
  /** The most pixels along either side. */
  public static final int MAX_SIDE = 4096;

  private final int width;
  private final int height;
  private final byte[] rgba;

  /**
   * Copies the pixels.
   *
   * @throws IllegalArgumentException if a side is not 1 to {@link #MAX_SIDE}, or there are not four
   *     bytes for each pixel
   */
  public Image(int width, int height, byte[] rgba) {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IllegalArgumentException(
          "an image's sides are 1 to " + MAX_SIDE + ", not " + width + " by " + height);
    }
    if (rgba.length != width * height * 4) {
      throw new IllegalArgumentException(
          rgba.length + " bytes are not 4 for each of " + width + " by " + height + " pixels");
    }
    this.width = width;
    this.height = height;
    this.rgba = rgba.clone();
  }

  /** In pixels. */
  public int width() {
    return width;
  }

  /** In pixels. */
  public int height() {
    return height;
  }

  /** A read-only view of the pixels, on the heap. */
  public ByteBuffer rgba() {
    return ByteBuffer.wrap(rgba).asReadOnlyBuffer();
  }
}
