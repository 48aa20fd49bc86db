package hotplate.render;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Image files for tests. */
final class Pngs {
  private Pngs() {}

  /** Four opaque squares: top left, top right, bottom left and bottom right. */
  static byte[] quarters(int... rgb) {
    var image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 256; at++) {
      image.setRGB(at % 16, at / 16, rgb[at / 128 * 2 + at % 16 / 8]);
    }
    return encode(image);
  }

  /** Pixels row after row, each {@code 0xRRGGBBAA}. */
  static byte[] rows(int width, int... rgba) {
    var image = new BufferedImage(width, rgba.length / width, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < rgba.length; i++) {
      image.setRGB(i % width, i / width, Integer.rotateRight(rgba[i], 8));
    }
    return encode(image);
  }

  private static byte[] encode(BufferedImage image) {
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
