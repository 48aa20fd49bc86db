package hotplate.api.model;

import hotplate.api.asset.Image;
import java.nio.FloatBuffer;

/**
 * Linear light from every direction, as an equirectangular picture. Its top row is straight up, its
 * middle column looks along -z, and +x lies to the right of that. Immutable, and equal only to
 * itself.
 */
public final class Panorama {
  private final int width;
  private final int height;
  private final float[] rgb;

  /**
   * Copies the pixels.
   *
   * @throws IllegalArgumentException if a side is not 1 to {@link Image#MAX_SIDE}, or there are not
   *     three numbers for each pixel
   */
  public Panorama(int width, int height, float[] rgb) {
    if (Math.min(width, height) < 1
        || Math.max(width, height) > Image.MAX_SIDE
        || rgb.length != width * height * 3) {
      throw new IllegalArgumentException(
          rgb.length + " numbers are no panorama of " + width + " by " + height + " pixels");
    }
    this.width = width;
    this.height = height;
    this.rgb = rgb.clone();
  }

  /** In pixels. */
  public int width() {
    return width;
  }

  /** In pixels. */
  public int height() {
    return height;
  }

  /** A read-only view of the pixels, the top row first. */
  public FloatBuffer rgb() {
    return FloatBuffer.wrap(rgb).asReadOnlyBuffer();
  }
}
