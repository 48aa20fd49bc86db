package hotplate.fluid;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The connected regions of air, listed for classic-control.comp. In order: the count of cells in
 * small sealed regions; the count of chunks; room for every cell, those of small sealed regions
 * first, with a mark on each region's first; and a table of chunks, into which the other regions
 * are cut. A chunk is its range of the list, its region's range of chunks (empty if that is open to
 * space) and its region's count of cells.
 */
final class Regions {
  static final int CHUNK_CELLS = 2048;

  /** One thread averages a region up to this size, which bounds the table of chunks. */
  private static final int SMALL_CELLS = 64;

  private static final int HEAD = 2;
  private static final int FIRST = 1 << 24;
  private static final int CHUNK_WORDS = 5;

  private final Flags flags;
  private final int[] sent;

  Regions(Flags flags) {
    this.flags = flags;
    sent = new Search().run();
  }

  int[] current() {
    return sent;
  }

  int maxChunks() {
    return flags.count() / SMALL_CELLS + flags.count() / CHUNK_CELLS + 1;
  }

  int words() {
    return HEAD + flags.count() + CHUNK_WORDS * maxChunks();
  }

  /** Finds the regions anew, and adds the words that differ from last time. */
  void refresh(Edits edits) {
    int[] list = new Search().run();
    for (int word = 0; word < list.length; word++) {
      if (list[word] != sent[word]) {
        sent[word] = list[word];
        edits.set(Edits.Target.REGIONS, word, list[word]);
      }
    }
  }

  /** Small regions fill the list from its front, and the others from its back. */
  private final class Search {
    private final int[] list = new int[words()];
    private final int[] queue = new int[flags.count()];
    private final BitSet seen = new BitSet();
    private int front;
    private int back = flags.count();
    private int chunks;

    int[] run() {
      // All regions that are open to space are treated alike, so they are found as one.
      int open = 0;
      for (int cell = 0; cell < flags.count(); cell++) {
        int bits = flags.bits()[cell];
        if (flags.has(cell, Flags.AIR) && (bits / Flags.OPEN & 15) != (bits / Flags.INNER & 15)) {
          seen.set(cell);
          queue[open++] = cell;
        }
      }
      addChunks(flood(open), false);
      for (int cell = 0; cell < flags.count(); cell++) {
        if (flags.has(cell, Flags.AIR) && !seen.get(cell)) {
          seen.set(cell);
          queue[0] = cell;
          addSealed(flood(1));
        }
      }
      list[0] = front;
      list[1] = chunks;
      return list;
    }

    /** Leaves a region in the queue, in the order of memory, and returns its count of cells. */
    private int flood(int seeds) {
      int count = seeds;
      for (int next = 0; next < count; next++) {
        for (int face = 0; face < 4; face++) {
          int other = flags.neighbour(queue[next], face);
          if (flags.has(queue[next], Flags.INNER << face) && !seen.get(other)) {
            seen.set(other);
            queue[count++] = other;
          }
        }
      }
      Arrays.sort(queue, 0, count);
      return count;
    }

    private void addSealed(int count) {
      if (count > SMALL_CELLS) {
        addChunks(count, true);
        return;
      }
      System.arraycopy(queue, 0, list, HEAD + front, count);
      list[HEAD + front] |= FIRST;
      front += count;
    }

    private void addChunks(int count, boolean sealed) {
      back -= count;
      System.arraycopy(queue, 0, list, HEAD + back, count);
      int first = chunks;
      int end = sealed ? first + (count + CHUNK_CELLS - 1) / CHUNK_CELLS : first;
      for (int done = 0; done < count; done += CHUNK_CELLS) {
        int[] chunk = {back + done, back + Math.min(count, done + CHUNK_CELLS), first, end, count};
        System.arraycopy(
            chunk, 0, list, HEAD + flags.count() + CHUNK_WORDS * chunks++, CHUNK_WORDS);
      }
    }
  }
}
