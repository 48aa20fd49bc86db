package hotplate.render;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import hotplate.api.canvas.Color;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;

/** A frame read back from the GPU, as red, green and blue bytes. */
final class CapturedPicture implements Picture {
  private static final int CHANNELS = 3;

  private final int width;
  private final int height;
  private final byte[] rgb;

  /** Copies pixels of four bytes each, dropping their alpha. */
  CapturedPicture(int width, int height, ByteBuffer pixels, boolean blueFirst) {
    this.width = width;
    this.height = height;
    rgb = new byte[width * height * CHANNELS];
    byte[] row = new byte[width * 4];
    int to = 0;
    for (int y = 0; y < height; y++) {
      pixels.get(row);
      for (int from = 0; from < row.length; from += 4) {
        rgb[to++] = row[blueFirst ? from + 2 : from];
        rgb[to++] = row[from + 1];
        rgb[to++] = row[blueFirst ? from : from + 2];
      }
    }
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public Color pixel(int x, int y) {
    int at = CHANNELS * (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width));
    return Color.rgb((rgb[at] & 0xff) << 16 | (rgb[at + 1] & 0xff) << 8 | (rgb[at + 2] & 0xff));
  }

  @Override
  public byte[] png() {
    var file = new ByteArrayOutputStream();
    ByteBuffer pixels = memAlloc(rgb.length).put(0, rgb);
    try (STBIWriteCallback collect =
        STBIWriteCallback.create(
            (context, data, size) -> {
              byte[] part = new byte[size];
              STBIWriteCallback.getData(data, size).get(part);
              file.writeBytes(part);
            })) {
      if (!STBImageWrite.stbi_write_png_to_func(collect, 0, width, height, CHANNELS, pixels, 0)) {
        throw new ProblemException(
            "there is not enough memory to write the picture", "use a smaller size");
      }
      return file.toByteArray();
    } finally {
      memFree(pixels);
    }
  }
}
