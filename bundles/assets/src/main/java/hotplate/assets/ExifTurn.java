package hotplate.assets;

import hotplate.api.asset.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Turns a JPEG upright, as its camera's EXIF orientation says. */
final class ExifTurn {
  private static final int APP1 = 0xFFE1;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int EXIF = 0x45786966;
  private static final int ORIENTATION = 0x0112;
  private static final int ENTRY_BYTES = 12;

  private ExifTurn() {}

  /** From 1 (upright) to 8. A file that has none, or a damaged one, is upright. */
  static int orientation(ByteBuffer encoded) {
    ByteBuffer jpeg = encoded.slice();
    try {
      for (int at = 2;
          jpeg.get(at) == -1 && jpeg.getChar(at) != START_OF_SCAN;
          at += 2 + jpeg.getChar(at + 2)) {
        if (jpeg.getChar(at) == APP1 && jpeg.getInt(at + 4) == EXIF) {
          return orientationIn(jpeg.slice(at + 10, jpeg.getChar(at + 2) - 8));
        }
      }
      return 1;
    } catch (IndexOutOfBoundsException e) {
      return 1;
    }
  }

  private static int orientationIn(ByteBuffer tiff) {
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int directory = tiff.getInt(4);
    for (int entry = 0; entry < tiff.getChar(directory); entry++) {
      int at = directory + 2 + entry * ENTRY_BYTES;
      if (tiff.getChar(at) == ORIENTATION) {
        int value = tiff.getChar(at + 8);
        return value >= 1 && value <= 8 ? value : 1;
      }
    }
    return 1;
  }

  /** The picture as it should be seen. */
  static Image upright(int width, int height, byte[] rgba, int orientation) {
    if (orientation == 1) {
      return new Image(width, height, rgba);
    }
    boolean transposed = orientation > 4;
    boolean fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    boolean fromBottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    int across = transposed ? height : width;
    IntBuffer stored = ByteBuffer.wrap(rgba).asIntBuffer();
    ByteBuffer turned = ByteBuffer.allocate(rgba.length);
    for (int pixel = 0; pixel < width * height; pixel++) {
      int x = transposed ? pixel / across : pixel % across;
      int y = transposed ? pixel % across : pixel / across;
      turned.putInt(
          stored.get((fromBottom ? height - 1 - y : y) * width + (fromRight ? width - 1 - x : x)));
    }
    return new Image(across, transposed ? width : height, turned.array());
  }
}
