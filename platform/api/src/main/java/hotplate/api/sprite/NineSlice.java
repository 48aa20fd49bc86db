package hotplate.api.sprite;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A picture of a panel that can take any size: its corners keep their shape, its edges stretch one
 * way, and its middle both ways. Immutable and safe on any thread.
 */
public final class NineSlice {

  /** Takes the parts of a panel. Implemented by the caller, and called on its thread. */
  @ConsumerType
  @FunctionalInterface
  public interface Parts {
    /** One part, whose pivot is its top left corner, and the rectangle that it fills. */
    void accept(Sprite part, float x, float y, float width, float height);
  }

  private final Sprite sprite;
  private final int[] columns;
  private final int[] rows;
  private final float scale;
  private final @Nullable Sprite[] parts = new Sprite[9];

  private NineSlice(Sprite sprite, int[] columns, int[] rows, float scale) {
    this.sprite = sprite;
    this.columns = columns;
    this.rows = rows;
    this.scale = scale;
    int y = 0;
    for (int row = 0; row < 3; row++) {
      int x = 0;
      for (int column = 0; column < 3; column++) {
        if (columns[column] > 0 && rows[row] > 0) {
          parts[3 * row + column] = sprite.region(x, y, columns[column], rows[row]).withPivot(0, 0);
        }
        x += columns[column];
      }
      y += rows[row];
    }
  }

  /** Cuts a sprite so many of its pixels from every edge. */
  public static NineSlice of(Sprite sprite, int border) {
    return of(sprite, border, border, border, border);
  }

  /**
   * Cuts a sprite so many of its pixels from each edge, as they lie before any flip.
   *
   * @throws IllegalArgumentException if a border is negative, or they leave no middle
   */
  public static NineSlice of(Sprite sprite, int left, int top, int right, int bottom) {
    if ((left | top | right | bottom) < 0
        || left >= sprite.width() - right
        || top >= sprite.height() - bottom) {
      throw new IllegalArgumentException(
          "borders of %d, %d, %d and %d leave no middle in %s"
              .formatted(left, top, right, bottom, sprite));
    }
    return new NineSlice(
        sprite,
        new int[] {left, sprite.width() - left - right, right},
        new int[] {top, sprite.height() - top - bottom, bottom},
        1);
  }

  /**
   * This panel with each pixel of its borders so many canvas units wide. At first that is 1.
   *
   * @throws IllegalArgumentException unless the scale is finite and above 0
   */
  public NineSlice withScale(float unitsPerPixel) {
    if (!(unitsPerPixel > 0 && Float.isFinite(unitsPerPixel))) {
      throw new IllegalArgumentException("a scale must be above 0, but is " + unitsPerPixel);
    }
    return new NineSlice(sprite, columns, rows, unitsPerPixel);
  }

  /** Lays the parts out over a rectangle. In one too small for them, the borders shrink. */
  public void layOut(float x, float y, float width, float height, Parts target) {
    float borders = Math.max(1, columns[0] + columns[2]);
    float fit = Math.min(scale, Math.min(width / borders, height / Math.max(1, rows[0] + rows[2])));
    for (int i = 0; i < parts.length && fit > 0; i++) {
      Sprite part = parts[i];
      int column = sprite.isFlippedX() ? 2 - i % 3 : i % 3;
      int row = sprite.isFlippedY() ? 2 - i / 3 : i / 3;
      float left = cut(column, columns, sprite.isFlippedX(), width, fit);
      float right = cut(column + 1, columns, sprite.isFlippedX(), width, fit);
      float top = cut(row, rows, sprite.isFlippedY(), height, fit);
      float bottom = cut(row + 1, rows, sprite.isFlippedY(), height, fit);
      if (part != null && right > left && bottom > top) {
        target.accept(part, x + left, y + top, right - left, bottom - top);
      }
    }
  }

  private static float cut(int index, int[] sizes, boolean flipped, float length, float scale) {
    return switch (index) {
      case 0 -> 0;
      case 1 -> sizes[flipped ? 2 : 0] * scale;
      case 2 -> length - sizes[flipped ? 0 : 2] * scale;
      default -> length;
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NineSlice that
        && Arrays.equals(parts, that.parts)
        && Float.compare(scale, that.scale) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(parts), scale);
  }
}
