package hotplate.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hotplate.api.asset.Image;
import hotplate.api.format.Srgb;
import hotplate.api.model.Panorama;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes a picture of the surroundings: Radiance HDR, or whatever {@link Images} takes. stb is not
 * used for the first: it garbles a file whose rows are not packed, and takes a cut one for whole.
 */
final class Panoramas {
  private static final int RADIANCE_MAGIC = '#' << 8 | '?';
  private static final int MOST_HEADER_BYTES = 1 << 16;
  private static final Pattern SIZE = Pattern.compile("\n\r?\n-Y (\\d{1,6}) \\+X (\\d{1,6})\r?\n");

  private Panoramas() {}

  /** Checks the picture's size before any pixel is made. {@code origin} is the file to blame. */
  static Panorama decode(ByteBuffer encoded, String origin) {
    ByteBuffer in = encoded.slice();
    if (in.remaining() < 2 || in.getChar(0) != RADIANCE_MAGIC) {
      return of(Images.decode(encoded, origin));
    }
    String header =
        ISO_8859_1.decode(in.slice(0, Math.min(in.limit(), MOST_HEADER_BYTES))).toString();
    Matcher size = SIZE.matcher(header);
    if (!size.find() || header.substring(0, size.start()).contains("FORMAT=32-bit_rle_xyze")) {
      throw Images.damaged(origin);
    }
    int height = Integer.parseInt(size.group(1));
    int width = Integer.parseInt(size.group(2));
    Images.requireSize(width, height, origin);
    // A packed row has a mark, and for each channel at least two bytes for every 127 pixels.
    if (width == 0
        || height == 0
        || in.position(size.end()).remaining() < height * (4 + width / 16)) {
      throw Images.damaged(origin);
    }
    float[] rgb = new float[3 * width * height];
    byte[] row = new byte[4 * width];
    for (int y = 0; y < height; y++) {
      try {
        readRow(in, row, origin);
      } catch (BufferUnderflowException e) {
        throw Images.damaged(origin);
      }
      for (int i = 0; i < 3 * width; i++) {
        int exponent = row[i / 3 * 4 + 3] & 0xff;
        rgb[3 * width * y + i] =
            exponent == 0 ? 0 : Math.scalb((float) (row[i / 3 * 4 + i % 3] & 0xff), exponent - 136);
      }
    }
    return new Panorama(width, height, rgb);
  }

  /** Each pixel is three mantissas and their exponent. A packed row has each of those in runs. */
  private static void readRow(ByteBuffer in, byte[] row, String origin) {
    int width = row.length / 4;
    if (width < 8 || in.remaining() < 4 || in.getInt(in.position()) != (0x0202 << 16 | width)) {
      in.get(row);
      return;
    }
    in.position(in.position() + 4);
    for (int channel = 0; channel < 4; channel++) {
      for (int x = 0; x < width; ) {
        int code = in.get() & 0xff;
        boolean run = code > 128;
        int end = x + (run ? code - 128 : code);
        if (end == x || end > width) {
          throw Images.damaged(origin);
        }
        byte repeated = run ? in.get() : 0;
        while (x < end) {
          row[4 * x++ + channel] = run ? repeated : in.get();
        }
      }
    }
  }

  /** Takes sRGB pixels as light. */
  static Panorama of(Image image) {
    ByteBuffer rgba = image.rgba();
    float[] rgb = new float[image.width() * image.height() * 3];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = Srgb.decode(rgba.get(i / 3 * 4 + i % 3));
    }
    return new Panorama(image.width(), image.height(), rgb);
  }
}
