package hotplate.api.render;

import hotplate.api.canvas.Color;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A captured frame. Implemented by the renderer, so keep one no longer than that service;
 * immutable, and safe on any thread.
 */
@ProviderType
public interface Picture {
  /** In pixels. */
  int width();

  /** In pixels. */
  int height();

  /**
   * The pixel at a column and a row, counted from the top left.
   *
   * @throws IndexOutOfBoundsException outside the picture
   */
  Color pixel(int x, int y);

  /** The bytes of a PNG file. */
  byte[] png();
}
