package hotplate.api.ui;

import hotplate.api.canvas.Canvas;

/** A rectangle in canvas units, from its top left corner. */
public record Box(float x, float y, float width, float height) {

  /** The whole of a canvas. */
  public static Box of(Canvas canvas) {
    return new Box(0, 0, canvas.width(), canvas.height());
  }

  /** The x of the right edge. */
  public float right() {
    return x + width;
  }

  /** The y of the bottom edge. */
  public float bottom() {
    return y + height;
  }

  /** The x of the centre. */
  public float middleX() {
    return x + width / 2;
  }

  /** The y of the centre. */
  public float middleY() {
    return y + height / 2;
  }

  /** Smaller by a margin on every side. */
  public Box inset(float margin) {
    return inset(margin, margin, margin, margin);
  }

  /** Smaller by a margin for each side. */
  public Box inset(float left, float top, float right, float bottom) {
    return new Box(
        x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom));
  }

  /** A box in the middle of this one, of the size asked for or as much of it as fits. */
  public Box centred(float wantedWidth, float wantedHeight) {
    float w = Math.min(width, wantedWidth);
    float h = Math.min(height, wantedHeight);
    return new Box(middleX() - w / 2, middleY() - h / 2, w, h);
  }
}
