package hotplate.assets;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * The pair adjustments of Inter's OpenType GPOS table. They sit behind extension lookups, which stb
 * does not follow. Only the built-in typeface is read, so offsets are trusted.
 */
final class Kerning {
  private static final int GPOS_TAG = 0x47504F53;
  private static final int PAIR_LOOKUP = 2;
  private static final int EXTENSION_LOOKUP = 9;
  private static final int ADVANCE_ONLY = 0x0004;
  private static final int ABSENT = -1;

  private final ByteBuffer font;
  private final int[] pairTables;

  Kerning(ByteBuffer font) {
    this.font = font.order(ByteOrder.BIG_ENDIAN);
    List<Integer> found = new ArrayList<>();
    for (int record = 12; record < 12 + 16 * u16(4); record += 16) {
      if (font.getInt(record) == GPOS_TAG) {
        collectPairTables(font.getInt(record + 8), found);
      }
    }
    pairTables = found.stream().mapToInt(Integer::intValue).toArray();
  }

  /** In font units, for two glyph indices. */
  int between(int left, int right) {
    for (int table : pairTables) {
      int covered = coverageIndex(follow(table, 2), left);
      if (covered == ABSENT) {
        continue;
      }
      if (u16(table) == 2) {
        int cell =
            classOf(follow(table, 8), left) * u16(table + 14) + classOf(follow(table, 10), right);
        return font.getShort(table + 16 + 2 * cell);
      }
      int pair = search(follow(table, 10 + 2 * covered), 4, 0, right);
      if (pair != ABSENT) {
        return font.getShort(pair + 2);
      }
    }
    return 0;
  }

  private void collectPairTables(int gpos, List<Integer> found) {
    int lookups = follow(gpos, 8);
    for (int i = 0; i < u16(lookups); i++) {
      int lookup = follow(lookups, 2 + 2 * i);
      for (int j = 0; j < u16(lookup + 4); j++) {
        int table = follow(lookup, 6 + 2 * j);
        int type = u16(lookup);
        if (type == EXTENSION_LOOKUP) {
          type = u16(table + 2);
          table += font.getInt(table + 4);
        }
        if (type == PAIR_LOOKUP && u16(table + 4) == ADVANCE_ONLY && u16(table + 6) == 0) {
          found.add(table);
        }
      }
    }
  }

  private int coverageIndex(int coverage, int glyph) {
    if (u16(coverage) == 1) {
      int at = search(coverage + 2, 2, 0, glyph);
      return at == ABSENT ? ABSENT : (at - coverage - 4) / 2;
    }
    int range = search(coverage + 2, 6, 2, glyph);
    return range == ABSENT ? ABSENT : u16(range + 4) + glyph - u16(range);
  }

  private int classOf(int classes, int glyph) {
    if (u16(classes) == 1) {
      int index = glyph - u16(classes + 2);
      return index >= 0 && index < u16(classes + 4) ? u16(classes + 6 + 2 * index) : 0;
    }
    int range = search(classes + 2, 6, 2, glyph);
    return range == ABSENT ? 0 : u16(range + 4);
  }

  /**
   * Finds, in a counted list of sorted records, the one whose range holds a glyph. A record starts
   * with its first glyph, and has its last at {@code lastOffset}.
   */
  private int search(int list, int recordBytes, int lastOffset, int glyph) {
    int low = 0;
    int high = u16(list) - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int record = list + 2 + middle * recordBytes;
      if (glyph < u16(record)) {
        high = middle - 1;
      } else if (glyph > u16(record + lastOffset)) {
        low = middle + 1;
      } else {
        return record;
      }
    }
    return ABSENT;
  }

  private int follow(int table, int offsetAt) {
    return table + u16(table + offsetAt);
  }

  private int u16(int at) {
    return font.getChar(at);
  }
}
