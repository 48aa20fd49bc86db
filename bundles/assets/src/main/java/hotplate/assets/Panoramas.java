package hotplate.assets;

import hotplate.api.asset.Image;
import hotplate.api.format.Srgb;
import hotplate.api.model.Panorama;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Decodes a picture of the surroundings: Radiance HDR, or whatever {@link Images} takes. */
final class Panoramas {
  private static final int RADIANCE_MAGIC = '#' << 8 | '?';

  private Panoramas() {}

  /** Checks the picture's size before any pixel is made. {@code origin} is the file to blame. */
  static Panorama decode(ByteBuffer encoded, String origin) {
    if (encoded.remaining() < 2 || encoded.slice().getChar() != RADIANCE_MAGIC) {
      return of(Images.decode(encoded, origin));
    }
    ByteBuffer copy = MemoryUtil.memAlloc(encoded.remaining()).put(encoded.slice()).flip();
    FloatBuffer pixels = null;
    try {
      int[] width = new int[1];
      int[] height = new int[1];
      int[] channels = new int[1];
      // stb reads past the end of its data as zeros, and makes all pixels before it reads any.
      if (Images.measure(copy, width, height, origin) && isWhole(copy, width[0], height[0])) {
        pixels = STBImage.stbi_loadf_from_memory(copy, width, height, channels, 3);
      }
      if (pixels == null) {
        throw Images.damaged(origin);
      }
      float[] rgb = new float[pixels.remaining()];
      pixels.get(0, rgb);
      return new Panorama(width[0], height[0], rgb);
    } finally {
      if (pixels != null) {
        STBImage.stbi_image_free(pixels);
      }
      MemoryUtil.memFree(copy);
    }
  }

  /** Whether the file is long enough for its size, were every line packed as tightly as can be. */
  private static boolean isWhole(ByteBuffer file, int width, int height) {
    return width > 0
        && height > 0
        && file.remaining() >= height * Math.min(4 * width, 4 + width / 16);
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
