package hotplate.assets;

import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import hotplate.api.asset.Image;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** Decodes PNG, and the JPEG that glTF also allows. stb's other decoders are never reached. */
final class Images {
  private static final int PNG_MAGIC = 0x89504E47;
  private static final int JPEG_MAGIC = 0xFFD8FF;

  private Images() {}

  /**
   * Decodes a picture, checking its size before any pixel is made.
   *
   * @param origin the file to blame
   */
  static Image decode(ByteBuffer encoded, String origin) {
    int magic = encoded.remaining() < 4 ? 0 : encoded.slice().getInt();
    if (magic != PNG_MAGIC && magic >>> 8 != JPEG_MAGIC) {
      throw refusal(origin, "the picture is neither PNG nor JPEG", "export it as PNG");
    }
    ByteBuffer copy = MemoryUtil.memAlloc(encoded.remaining()).put(encoded.slice()).flip();
    try {
      return decodeNative(copy, origin);
    } finally {
      MemoryUtil.memFree(copy);
    }
  }

  private static Image decodeNative(ByteBuffer encoded, String origin) {
    int[] width = new int[1];
    int[] height = new int[1];
    int[] channels = new int[1];
    boolean sized = STBImage.stbi_info_from_memory(encoded, width, height, channels);
    if (sized) {
      requireSize(width[0], height[0], origin);
    }
    ByteBuffer pixels = sized ? stbi_load_from_memory(encoded, width, height, channels, 4) : null;
    if (pixels == null) {
      throw damaged(origin);
    }
    try {
      byte[] rgba = new byte[pixels.remaining()];
      pixels.get(0, rgba);
      return ExifTurn.upright(width[0], height[0], rgba, ExifTurn.orientation(encoded));
    } finally {
      stbi_image_free(pixels);
    }
  }

  static void requireSize(int width, int height, String origin) {
    if (Math.max(width, height) > Image.MAX_SIDE) {
      throw refusal(
          origin,
          "the picture is " + width + " by " + height + " pixels",
          "scale it down to at most " + Image.MAX_SIDE + " a side");
    }
  }

  static ProblemException damaged(String origin) {
    return refusal(origin, "the picture is damaged or cut short", "export it again");
  }

  private static ProblemException refusal(String origin, String cause, String remedy) {
    return new ProblemException(new Problem(origin, 0, cause, remedy));
  }
}
