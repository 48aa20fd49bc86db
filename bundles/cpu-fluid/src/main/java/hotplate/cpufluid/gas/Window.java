package hotplate.cpufluid.gas;

import java.util.Arrays;

/**
 * One band of a field with a rim of one place, for a stencil of 3 by 3 that works through the tile
 * line by line: across an axis, and then one step along it. Rim places are gathered when first
 * asked for, into few enough arrays to stay in the cache. Owned by one thread.
 */
final class Window {
  private static final int NOTHING = -1;

  private final Tiling tiling;
  private final float[][] spares;
  private final int[] held;
  private Field field;
  private int band;
  private int axis;
  private int length;
  private int breadth;

  Window(Tiling tiling, Field first) {
    this.tiling = tiling;
    field = first;
    held = new int[6 + Math.max(tiling.width(), tiling.height())];
    spares = new float[held.length][Loops.ARRAY_LENGTH];
  }

  Window over(Field shown, int shownBand, int shownAxis) {
    field = shown;
    band = shownBand;
    axis = shownAxis;
    length = tiling.side(axis);
    breadth = tiling.side(1 - axis);
    Arrays.fill(held, NOTHING);
    return this;
  }

  float[] at(int along, int across) {
    boolean beside = across < 0 || across >= breadth;
    if (!beside && along >= 0 && along < length) {
      return field.at(band, axis, along, across);
    }
    int slot = beside ? (across < 0 ? 0 : 3) + (along + 1) % 3 : 6 + across;
    if (held[slot] != along + 1) {
      held[slot] = along + 1;
      field.near(band, axis, along, across, spares[slot]);
    }
    return spares[slot];
  }
}
