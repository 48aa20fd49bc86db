package hotplate.render.pass;

import hotplate.render.vulkan.Area;
import java.util.Arrays;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

/** Which square tiles of a viewport are marked, for a pass that works on those alone. */
final class TileMask {
  private static final int LEAST_TILE_PIXELS = 16;

  private final long[] rows = new long[Long.SIZE];
  private final Area viewport = new Area();
  private final Vector4f corner = new Vector4f();
  private int tilePixels = LEAST_TILE_PIXELS;

  /** Lays unmarked tiles over a viewport. */
  void reset(Area over) {
    viewport.set(over);
    tilePixels = LEAST_TILE_PIXELS;
    while (tilePixels * Long.SIZE < Math.max(over.width(), over.height())) {
      tilePixels *= 2;
    }
    Arrays.fill(rows, 0);
  }

  void set(TileMask other) {
    reset(other.viewport);
    System.arraycopy(other.rows, 0, rows, 0, rows.length);
  }

  /**
   * Writes the pixels that a box may cover, and returns them.
   *
   * @param boxes from {@code at} on, its least x, y and z and then its greatest
   */
  Area cover(float[] boxes, int at, Matrix4fc toClip, Area result) {
    float left = Float.POSITIVE_INFINITY;
    float top = Float.POSITIVE_INFINITY;
    float right = Float.NEGATIVE_INFINITY;
    float bottom = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < 8; i++) {
      corner.set(
          boxes[at + 3 * (i & 1)], boxes[at + 1 + 3 * (i >> 1 & 1)], boxes[at + 2 + 3 * (i >> 2)]);
      toClip.transform(corner.setComponent(3, 1));
      if (!(corner.w > 0 && corner.isFinite())) {
        return result.set(viewport);
      }
      left = Math.min(left, corner.x / corner.w);
      right = Math.max(right, corner.x / corner.w);
      top = Math.min(top, corner.y / corner.w);
      bottom = Math.max(bottom, corner.y / corner.w);
    }
    return result
        .set(
            viewport.columnAt(left) - 1,
            viewport.rowAt(top) - 1,
            viewport.columnAt(right) + 2,
            viewport.rowAt(bottom) + 2)
        .confine(viewport);
  }

  /** Marks the tiles that some pixels of the viewport lie in. */
  void mark(Area pixels) {
    if (!pixels.isEmpty()) {
      for (int row = row(pixels.top); row <= row(pixels.bottom - 1); row++) {
        rows[row] |= columns(pixels);
      }
    }
  }

  /** Shrinks some pixels of the viewport to the rectangle round those that are marked. */
  Area confine(Area pixels) {
    long columns = 0;
    int first = rows.length;
    int last = -1;
    for (int row = row(pixels.top); !pixels.isEmpty() && row <= row(pixels.bottom - 1); row++) {
      long marked = rows[row] & columns(pixels);
      if (marked != 0) {
        columns |= marked;
        first = Math.min(first, row);
        last = row;
      }
    }
    return within(pixels, columns, first, last + 1);
  }

  /** Unmarks a rectangle of tiles and writes its pixels, or returns false if none is marked. */
  boolean take(Area result) {
    for (int first = 0; first < rows.length; first++) {
      if (rows[first] != 0) {
        long run = rows[first] & ~(rows[first] + Long.lowestOneBit(rows[first]));
        int end = first;
        while (end < rows.length && (rows[end] & run) == run) {
          rows[end++] &= ~run;
        }
        within(result.set(viewport), run, first, end);
        return true;
      }
    }
    return false;
  }

  private Area within(Area pixels, long columns, int firstRow, int endRow) {
    int endColumn = Long.SIZE - Long.numberOfLeadingZeros(columns);
    return pixels.set(
        Math.max(pixels.left, viewport.left + tilePixels * Long.numberOfTrailingZeros(columns)),
        Math.max(pixels.top, viewport.top + tilePixels * firstRow),
        Math.min(pixels.right, viewport.left + tilePixels * endColumn),
        Math.min(pixels.bottom, viewport.top + tilePixels * endRow));
  }

  private int row(int y) {
    return (y - viewport.top) / tilePixels;
  }

  private long columns(Area pixels) {
    int first = (pixels.left - viewport.left) / tilePixels;
    int last = (pixels.right - 1 - viewport.left) / tilePixels;
    return (-1L << first) & (-1L >>> (Long.SIZE - 1 - last));
  }
}
