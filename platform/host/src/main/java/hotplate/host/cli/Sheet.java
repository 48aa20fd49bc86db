package hotplate.host.cli;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pictures of one size, two to a row, in one PNG. */
final class Sheet {
  private static final int COLUMNS = 2;
  private static final int GAP = 6;

  private final int width;
  private final int height;
  private final List<int[]> pictures = new ArrayList<>();

  Sheet(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Copies the pixels, since a picture belongs to a renderer that may be swapped. */
  void add(Picture picture) {
    pictures.add(
        IntStream.range(0, width * height)
            .map(index -> picture.pixel(index % width, index / width).argb())
            .toArray());
  }

  void write(Path file) {
    int sheetWidth = COLUMNS * (width + GAP) + GAP;
    int sheetHeight = (pictures.size() + COLUMNS - 1) / COLUMNS * (height + GAP) + GAP;
    ByteBuffer rgb = MemoryUtil.memCalloc(3 * sheetWidth * sheetHeight);
    try {
      for (int index = 0; index < pictures.size(); index++) {
        int left = GAP + index % COLUMNS * (width + GAP);
        int top = GAP + index / COLUMNS * (height + GAP);
        int[] pixels = pictures.get(index);
        for (int pixel = 0; pixel < pixels.length; pixel++) {
          int at = 3 * ((top + pixel / width) * sheetWidth + left + pixel % width);
          rgb.put(at, (byte) (pixels[pixel] >> 16))
              .put(at + 1, (byte) (pixels[pixel] >> 8))
              .put(at + 2, (byte) pixels[pixel]);
        }
      }
      if (!STBImageWrite.stbi_write_png(file.toString(), sheetWidth, sheetHeight, 3, rgb, 0)) {
        throw new ProblemException(
            new Problem(
                file.toAbsolutePath().toString(),
                0,
                "the file cannot be written",
                "name another with 'hotplate demo --out FILE'"));
      }
    } finally {
      MemoryUtil.memFree(rgb);
    }
  }
}
