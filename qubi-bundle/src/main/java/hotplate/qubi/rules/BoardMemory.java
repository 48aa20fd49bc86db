package hotplate.qubi.rules;

import static hotplate.qubi.rules.MemoryLayout.DOORS_SLOT;
import static hotplate.qubi.rules.MemoryLayout.SLOTS_PER_WORD;

import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;

/** What a board remembers, packed as its {@link MemoryLayout} says. Mutable, for a search. */
final class BoardMemory {
  static final int NO_CRATE = -1;

  final int[] words;
  private final MemoryLayout layout;
  private final int firstCrate;

  /** As at the start. */
  BoardMemory(MemoryLayout layout) {
    this(layout, new int[layout.words()]);
    for (int crate = 0; crate < crateCount(); crate++) {
      Tile tile = layout.crates().get(crate).tile();
      moveCrate(crate, tile.x(), tile.y(), false);
    }
  }

  private BoardMemory(MemoryLayout layout, int[] words) {
    this.layout = layout;
    this.words = words;
    firstCrate = layout.firstCrateWord();
  }

  BoardMemory copy() {
    return new BoardMemory(layout, words.clone());
  }

  /** 0 for a tile that remembers nothing. Snow and pillars have 1 once they have been left. */
  int state(int x, int y) {
    int slot = layout.slot(x, y);
    return slot == DOORS_SLOT ? 0 : words[slot / SLOTS_PER_WORD] >> shift(slot) & 0xf;
  }

  void setState(int x, int y, int state) {
    int slot = layout.slot(x, y);
    int others = words[slot / SLOTS_PER_WORD] & ~(StatefulTileKind.MAX_STATE << shift(slot));
    words[slot / SLOTS_PER_WORD] = others | state << shift(slot);
  }

  boolean isClosed(Piece door) {
    boolean swapped = firstCrate > 0 && (words[0] & 1) == 1;
    return (door == Piece.CLOSED_DOOR) != swapped;
  }

  void swapDoors() {
    words[0] ^= 1;
  }

  int crateCount() {
    return words.length - firstCrate;
  }

  Piece cratePiece(int crate) {
    return layout.crates().get(crate).piece();
  }

  int crateX(int crate) {
    return (words[firstCrate + crate] >> 1) % Level.MAX_SIDE;
  }

  int crateY(int crate) {
    return (words[firstCrate + crate] >> 1) / Level.MAX_SIDE;
  }

  Crate crate(int crate) {
    boolean sunk = (words[firstCrate + crate] & 1) == 1;
    return new Crate(cratePiece(crate), new Tile(crateX(crate), crateY(crate)), sunk);
  }

  /** The crate that stands on a tile, or {@link #NO_CRATE}. */
  int crateAt(int x, int y) {
    return find(pack(x, y, false));
  }

  boolean isFilled(int x, int y) {
    return find(pack(x, y, true)) != NO_CRATE;
  }

  void moveCrate(int crate, int x, int y, boolean sunk) {
    words[firstCrate + crate] = pack(x, y, sunk);
  }

  /** Orders equal crates by place, so that swapping two makes no new position. */
  void sortCrates() {
    for (int crate = 1; crate < crateCount(); crate++) {
      for (int i = crate;
          i > 0
              && words[firstCrate + i - 1] > words[firstCrate + i]
              && cratePiece(i - 1) == cratePiece(i);
          i--) {
        int word = words[firstCrate + i];
        words[firstCrate + i] = words[firstCrate + i - 1];
        words[firstCrate + i - 1] = word;
      }
    }
  }

  private int find(int crateWord) {
    for (int i = firstCrate; i < words.length; i++) {
      if (words[i] == crateWord) {
        return i - firstCrate;
      }
    }
    return NO_CRATE;
  }

  private static int pack(int x, int y, boolean sunk) {
    return (y * Level.MAX_SIDE + x) << 1 | (sunk ? 1 : 0);
  }

  private static int shift(int slot) {
    return slot % SLOTS_PER_WORD * 4;
  }
}
