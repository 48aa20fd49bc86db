package hotplate.exporter;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.lwjgl.stb.STBIWriteCallback;

/** A square picture, in the files that each system takes for an icon. */
final class Icon {
  static final int MAX_BYTES = 16 << 20;

  private static final int MAX_SIDE = 4096;
  private static final int CHANNELS = 4;
  private static final int PATTERN_SIDE = 512;
  private static final int PATTERN_CELLS = 5;
  private static final List<Integer> PATTERN_COLORS =
      List.of(0x2f6fd0, 0x1f8a5b, 0xc2452d, 0x7a4bc4, 0xb5651d, 0x14808c, 0xb83272);

  private final int side;
  private final ByteBuffer pixels;

  private Icon(int side) {
    this.side = side;
    pixels = ByteBuffer.allocateDirect(side * side * CHANNELS);
  }

  /** Reads a picture. One that is not square is centred on a clear square. */
  static Icon read(String origin, byte[] file) {
    ByteBuffer encoded = ByteBuffer.allocateDirect(file.length + 1).put(file).flip();
    int[] width = {0};
    int[] height = {0};
    int[] channels = {0};
    boolean fits =
        file.length <= MAX_BYTES
            && stbi_info_from_memory(encoded, width, height, channels)
            && Math.max(width[0], height[0]) <= MAX_SIDE;
    ByteBuffer decoded =
        fits ? stbi_load_from_memory(encoded, width, height, channels, CHANNELS) : null;
    if (decoded == null) {
      throw new ProblemException(
          new Problem(
              origin,
              0,
              "this icon is not a whole PNG of at most 16 MB and " + MAX_SIDE + " pixels a side",
              "save it as one; 512 by 512 is best"));
    }
    var icon = new Icon(Math.max(width[0], height[0]));
    int rowBytes = width[0] * CHANNELS;
    for (int row = 0; row < height[0]; row++) {
      int start = (row + (icon.side - height[0]) / 2) * icon.side + (icon.side - width[0]) / 2;
      icon.pixels.put(start * CHANNELS, decoded, row * rowBytes, rowBytes);
    }
    stbi_image_free(decoded);
    return icon;
  }

  /** A mirrored pattern on a rounded tile, which differs from id to id. */
  static Icon patternOf(String id) {
    var random = new SplittableRandom(id.hashCode());
    int color = PATTERN_COLORS.get(random.nextInt(PATTERN_COLORS.size()));
    long cells = random.nextLong();
    var icon = new Icon(PATTERN_SIDE);
    double half = PATTERN_SIDE / 2.0;
    double cell = PATTERN_SIDE / (PATTERN_CELLS + 3.0);
    for (int y = 0; y < PATTERN_SIDE; y++) {
      for (int x = 0; x < PATTERN_SIDE; x++) {
        double across = Math.abs(x + 0.5 - half);
        double down = y + 0.5 - half;
        long column = Math.round(across / cell);
        long row = Math.round(down / cell) + PATTERN_CELLS / 2;
        boolean lit =
            column <= PATTERN_CELLS / 2
                && row >= 0
                && row < PATTERN_CELLS
                && (row == column || (cells >> (row * PATTERN_CELLS + column) & 1) == 1);
        double straight = half - 2 * cell;
        double outside =
            Math.hypot(Math.max(0, across - straight), Math.max(0, Math.abs(down) - straight));
        int alpha = (int) (255 * Math.max(0, Math.min(1, 1.7 * cell - outside)));
        icon.pixels.putInt(
            (y * PATTERN_SIDE + x) * CHANNELS, (lit ? 0xfff8ec : color) << 8 | alpha);
      }
    }
    return icon;
  }

  /** A PNG with this many pixels a side. */
  byte[] png(int size) {
    var resized = new Icon(size);
    stbir_resize_uint8_srgb(pixels, side, side, 0, resized.pixels, size, size, 0, STBIR_RGBA);
    var file = new ByteArrayOutputStream();
    try (var writer =
        STBIWriteCallback.create(
            (context, data, length) -> {
              byte[] bytes = new byte[length];
              STBIWriteCallback.getData(data, length).get(bytes);
              file.writeBytes(bytes);
            })) {
      stbi_write_png_to_func(writer, 0, size, size, CHANNELS, resized.pixels, 0);
    }
    return file.toByteArray();
  }

  /** Windows' format: a directory, and then a PNG for each size. */
  byte[] ico() {
    List<Integer> sizes = List.of(16, 32, 48, 256);
    ByteBuffer directory =
        ByteBuffer.allocate(6 + 16 * sizes.size()).order(ByteOrder.LITTLE_ENDIAN);
    directory.putShort((short) 0).putShort((short) 1).putShort((short) sizes.size());
    var pictures = new ByteArrayOutputStream();
    for (int size : sizes) {
      byte[] png = png(size);
      // 256 is written as 0. Then come: no palette, one plane, 32 bits a pixel.
      directory.put((byte) size).put((byte) size).putShort((short) 0);
      directory.putShort((short) 1).putShort((short) 32);
      directory.putInt(png.length).putInt(directory.capacity() + pictures.size());
      pictures.writeBytes(png);
    }
    return ByteBuffer.allocate(directory.capacity() + pictures.size())
        .put(directory.array())
        .put(pictures.toByteArray())
        .array();
  }

  /** The format of macOS: a chunk that holds a chunk for each size. */
  byte[] icns() {
    var chunks = new ByteArrayOutputStream();
    new TreeMap<>(Map.of("ic07", 128, "ic08", 256, "ic09", 512))
        .forEach((type, size) -> chunks.writeBytes(chunk(type, png(size))));
    return chunk("icns", chunks.toByteArray());
  }

  private static byte[] chunk(String type, byte[] body) {
    int length = 2 * Integer.BYTES + body.length;
    return ByteBuffer.allocate(length)
        .put(type.getBytes(US_ASCII))
        .putInt(length)
        .put(body)
        .array();
  }
}
