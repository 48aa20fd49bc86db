package hotplate.render.vulkan;

import java.nio.ByteBuffer;

/** A rectangle of pixels, changed in place. The right and bottom edges are outside it. */
public final class Area {
  public int left;
  public int top;
  public int right;
  public int bottom;

  /** Sets the edges; a side that would be negative becomes 0. */
  public Area set(int left, int top, int right, int bottom) {
    this.left = left;
    this.top = top;
    this.right = Math.max(left, right);
    this.bottom = Math.max(top, bottom);
    return this;
  }

  public Area set(Area other) {
    return set(other.left, other.top, other.right, other.bottom);
  }

  /** Shrinks this to the part that lies within another. */
  public Area confine(Area other) {
    return set(
        Math.min(Math.max(left, other.left), other.right),
        Math.min(Math.max(top, other.top), other.bottom),
        Math.min(right, other.right),
        Math.min(bottom, other.bottom));
  }

  public int width() {
    return right - left;
  }

  public int height() {
    return bottom - top;
  }

  /** The column of pixels at an x in clip space, held to within half a width of the edges. */
  public int columnAt(float clipX) {
    return left + pixels(clipX, width());
  }

  /** Likewise, the row at a y. */
  public int rowAt(float clipY) {
    return top + pixels(clipY, height());
  }

  private static int pixels(float clip, int size) {
    return (int) Math.floor((Math.max(-2, Math.min(2, clip)) + 1) / 2 * size);
  }

  public boolean isEmpty() {
    return right == left || bottom == top;
  }

  public boolean contains(float x, float y) {
    return x >= left && x < right && y >= top && y < bottom;
  }

  /** Puts the left, top, right and bottom edges. */
  public ByteBuffer put(ByteBuffer target) {
    return target.putInt(left).putInt(top).putInt(right).putInt(bottom);
  }

  public boolean sameAs(Area other) {
    return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
  }
}
