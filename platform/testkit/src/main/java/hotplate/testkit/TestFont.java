package hotplate.testkit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes a TTF file whose letters are made of rectangles, so that a test can work out each pixel.
 */
public final class TestFont {
  /** Lengths are in these; y is up from the baseline. */
  public static final int UNITS_PER_EM = 1000;

  private static final int RECTANGLE_POINTS = 4;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Letter(int advance, int[] rectangles) {}

  private final SortedMap<Integer, Letter> letters = new TreeMap<>();

  /**
   * Adds a character, and returns this font.
   *
   * @param rectangles left, bottom, right and top of each; they may overlap
   */
  public TestFont with(int codePoint, int advance, int... rectangles) {
    letters.put(codePoint, new Letter(advance, rectangles.clone()));
    return this;
  }

  /** The file. */
  public byte[] bytes() {
    int glyphs = letters.size() + 1;
    int numbers = letters.values().stream().mapToInt(letter -> letter.rectangles.length).sum();
    ByteBuffer glyf = ByteBuffer.allocate(12 * glyphs + 6 * numbers);
    ByteBuffer loca = ByteBuffer.allocate(4 * (glyphs + 1)).putInt(0).putInt(0);
    ByteBuffer hmtx = ByteBuffer.allocate(4 * glyphs).putInt(0);
    ByteBuffer cmap = ByteBuffer.allocate(28 + 12 * letters.size());
    shorts(cmap, 0, 1, 3, 10).putInt(12);
    shorts(cmap, 12, 0).putInt(cmap.capacity() - 12).putInt(0).putInt(letters.size());
    int index = 1;
    for (Map.Entry<Integer, Letter> letter : letters.entrySet()) {
      outline(glyf, letter.getValue().rectangles);
      loca.putInt(glyf.position());
      shorts(hmtx, letter.getValue().advance, 0);
      cmap.putInt(letter.getKey()).putInt(letter.getKey()).putInt(index++);
    }
    ByteBuffer head = ByteBuffer.allocate(54).putInt(0x10000).putInt(12, 0x5f0f3cf5);
    head.putShort(18, (short) UNITS_PER_EM).putShort(50, (short) 1);
    ByteBuffer hhea = shorts(ByteBuffer.allocate(36), 1, 0, 800, -200).putShort(34, (short) glyphs);
    ByteBuffer maxp = shorts(ByteBuffer.allocate(32), 1, 0, glyphs);
    return join(
        new TreeMap<>(
            Map.of(
                "cmap", cmap, "glyf", glyf, "head", head, "hhea", hhea, "hmtx", hmtx, "loca", loca,
                "maxp", maxp)));
  }

  private static void outline(ByteBuffer glyf, int[] rectangles) {
    int contours = rectangles.length / 4;
    if (contours == 0) {
      return;
    }
    int top = 0;
    for (int i = 0; i < contours; i++) {
      top = Math.max(top, rectangles[4 * i + 3]);
    }
    shorts(glyf, contours, 0, 0, UNITS_PER_EM, top);
    for (int i = 1; i <= contours; i++) {
      shorts(glyf, RECTANGLE_POINTS * i - 1);
    }
    shorts(glyf, 0);
    for (int point = 0; point < RECTANGLE_POINTS * contours; point++) {
      glyf.put((byte) 1);
    }
    // Each point's x, and then each y, as a step from the one before, clockwise.
    for (int[] sides : new int[][] {{0, 0, 2, 2}, {1, 3, 3, 1}}) {
      int before = 0;
      for (int point = 0; point < RECTANGLE_POINTS * contours; point++) {
        int value = rectangles[point / 4 * 4 + sides[point % 4]];
        shorts(glyf, value - before);
        before = value;
      }
    }
  }

  private static byte[] join(SortedMap<String, ByteBuffer> tables) {
    int offset = 12 + 16 * tables.size();
    ByteBuffer file =
        ByteBuffer.allocate(offset + tables.values().stream().mapToInt(ByteBuffer::capacity).sum());
    shorts(file, 1, 0, tables.size(), 0, 0, 0);
    for (Map.Entry<String, ByteBuffer> table : tables.entrySet()) {
      int length = table.getValue().capacity();
      file.put(table.getKey().getBytes(US_ASCII)).putInt(0).putInt(offset).putInt(length);
      file.put(offset, table.getValue(), 0, length);
      offset += length;
    }
    byte[] bytes = new byte[file.capacity()];
    file.get(0, bytes);
    return bytes;
  }

  private static ByteBuffer shorts(ByteBuffer target, int... values) {
    for (int value : values) {
      target.putShort((short) value);
    }
    return target;
  }
}
