package hotplate.fluid;

import hotplate.api.fluid.Cell;

/** Sixteen bits for each cell, on the host: what it is, and what its faces are. See grid.glsl. */
final class Flags {
  static final int AIR = 1;
  static final int SPACE = 2;

  /** The first of four bits each: the low x, low y, high x and high y face. */
  static final int OPEN = 4;

  static final int INNER = 64;
  static final int INFLOW = 1024;

  /** Whether x + y is odd. */
  static final int ODD = 2048;

  private final int width;
  private final int height;
  private final byte[] cells;
  private final short[] bits;

  /** Keeps the array of cells, and changes it. */
  Flags(int width, byte[] cells) {
    this.width = width;
    this.height = cells.length / width;
    this.cells = cells;
    bits = new short[(cells.length + 1) & ~1];
    for (int cell = 0; cell < cells.length; cell++) {
      refresh(cell);
    }
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** The length of a row of what a solve works on: whole vec4s. */
  int pitch() {
    return (width + 3) & ~3;
  }

  /** The count of cells with rows of that length. */
  int paddedCount() {
    return pitch() * height;
  }

  byte[] cells() {
    return cells;
  }

  int count() {
    return cells.length;
  }

  short[] bits() {
    return bits;
  }

  boolean has(int cell, int flag) {
    return (bits[cell] & flag) != 0;
  }

  /** Whether gas or wind can be in the cell. */
  boolean isLive(int cell) {
    return has(cell, AIR | 15 * OPEN);
  }

  /** The cell across a face, or -1 outside the grid. */
  int neighbour(int cell, int face) {
    return switch (face) {
      case 0 -> cell % width > 0 ? cell - 1 : -1;
      case 1 -> cell >= width ? cell - width : -1;
      case 2 -> (cell + 1) % width > 0 ? cell + 1 : -1;
      default -> cell + width < cells.length ? cell + width : -1;
    };
  }

  /** Works a cell's bits out from the cells. */
  void refresh(int cell) {
    int own = kind(cell);
    int found = own | (bits[cell] & INFLOW) | (cell % width + cell / width) % 2 * ODD;
    for (int face = 0; face < 4 && own != 0; face++) {
      int other = kind(neighbour(cell, face));
      if (other != 0 && ((own | other) & AIR) != 0) {
        found |= (own == other ? OPEN | INNER : OPEN) << face;
      }
    }
    bits[cell] = (short) found;
  }

  void setInflow(int cell, boolean flowing) {
    bits[cell] = (short) (flowing ? bits[cell] | INFLOW : bits[cell] & ~INFLOW);
  }

  /** The word of the flags' buffer that holds a cell. */
  int flagWord(int cell) {
    return (bits[cell & ~1] & 0xffff) | bits[cell | 1] << 16;
  }

  /** The word of the cells' buffer that holds a cell. */
  int cellWord(int cell) {
    int word = 0;
    for (int at = cell & ~3; at < Math.min(cells.length, (cell | 3) + 1); at++) {
      word |= cells[at] << (8 * (at & 3));
    }
    return word;
  }

  private int kind(int cell) {
    if (cell < 0 || cells[cell] == Cell.SOLID.code()) {
      return 0;
    }
    return cells[cell] == Cell.AIR.code() ? AIR : SPACE;
  }
}
