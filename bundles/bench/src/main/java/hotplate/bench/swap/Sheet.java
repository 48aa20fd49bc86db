package hotplate.bench.swap;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import hotplate.host.offscreen.OffscreenRun;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Pictures of one size, each over its caption, two to a row, in one PNG. */
final class Sheet {
  private static final int COLUMNS = 2;
  private static final int GAP = 6;

  private final int width;
  private final int pictureHeight;
  private int height;
  private final List<int[]> pictures = new ArrayList<>();

  Sheet(int width, int height) {
    this.width = width;
    pictureHeight = height;
  }

  /** Only the renderer sets text, so the caption is cut from a second picture. */
  void add(OffscreenRun source, String caption) {
    int strip = source.captionPixels();
    height = pictureHeight + strip;
    int[] pixels = new int[width * height];
    copy(source.capture(), 0, pixels, 0, pictureHeight);
    copy(source.capture(caption), pictureHeight - strip, pixels, pictureHeight, strip);
    pictures.add(pixels);
  }

  private void copy(Picture picture, int fromRow, int[] pixels, int toRow, int rows) {
    for (int index = 0; index < rows * width; index++) {
      pixels[toRow * width + index] = picture.pixel(index % width, fromRow + index / width).argb();
    }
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
