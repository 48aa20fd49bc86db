package hotplate.testkit;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.sprite.Sprite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * A canvas that draws nothing and keeps where each thing would be. Every character is 0.55 sizes
 * wide, which is close to the real typeface's average; those of Chinese and Japanese are one size
 * wide.
 */
public final class RecordingCanvas implements Canvas {
  /** What was drawn. */
  public enum Kind {
    PANEL,
    OUTLINE,
    SHADOW,
    LINE,
    RING,
    POLYGON,
    TEXT,
    ICON,
    IMAGE,
    HIT_AREA
  }

  /** A rectangle in canvas units. */
  public record Box(float x, float y, float width, float height) {
    /** Whether the point is inside. */
    public boolean contains(float px, float py) {
      return px >= x && py >= y && px < x + width && py < y + height;
    }

    Box within(Box other) {
      float left = Math.max(x, other.x);
      float top = Math.max(y, other.y);
      return new Box(
          left,
          top,
          Math.max(0, Math.min(x + width, other.x + other.width) - left),
          Math.max(0, Math.min(y + height, other.y + other.height) - top));
    }
  }

  /**
   * One call.
   *
   * @param name the text, the asset's id or the hit area's id; otherwise empty
   * @param box what it covers, before clipping
   * @param clip the clip at the time
   */
  public record Mark(Kind kind, String name, Box box, Box clip, Color color) {}

  private static final float CHARACTER_EM = 0.55f;
  private static final int FIRST_WIDE = 0x3000;
  private static final int MAX_CORNERS = 64;
  private static final int MAX_SIDE_PIXELS = 512;

  private final Box whole;
  private final Deque<Box> clips = new ArrayDeque<>();
  private final List<Mark> marks = new ArrayList<>();

  /** A canvas of the given size in units. */
  public RecordingCanvas(float width, float height) {
    whole = new Box(0, 0, width, height);
    clips.push(whole);
  }

  /** Every call, in order. */
  public List<Mark> marks() {
    return List.copyOf(marks);
  }

  /** The calls of one kind, in order. */
  public List<Mark> marks(Kind kind) {
    return marks.stream().filter(mark -> mark.kind == kind).toList();
  }

  /** Every line of text, in order. */
  public List<String> texts() {
    return marks(Kind.TEXT).stream().map(Mark::name).toList();
  }

  /** The id of the topmost hit area at a point given in units. */
  public Optional<String> hit(float x, float y) {
    return marks(Kind.HIT_AREA).stream()
        .filter(mark -> mark.box.within(mark.clip).contains(x, y))
        .map(Mark::name)
        .reduce((below, above) -> above);
  }

  @Override
  public float width() {
    return whole.width;
  }

  @Override
  public float height() {
    return whole.height;
  }

  @Override
  public void gradient(
      float x, float y, float width, float height, float radius, Color top, Color bottom) {
    mark(Kind.PANEL, "", new Box(x, y, width, height), top);
  }

  @Override
  public void outline(
      float x, float y, float width, float height, float radius, float thickness, Color color) {
    mark(Kind.OUTLINE, "", new Box(x, y, width, height), color);
  }

  @Override
  public void shadow(
      float x, float y, float width, float height, float radius, float blur, Color color) {
    mark(Kind.SHADOW, "", new Box(x, y, width, height), color);
  }

  @Override
  public void line(float x0, float y0, float x1, float y1, float thickness, Color color) {
    mark(Kind.LINE, "", around(x0, y0, x1, y1), color);
  }

  @Override
  public void ring(float x, float y, float outerRadius, float thickness, float share, Color color) {
    var box = new Box(x - outerRadius, y - outerRadius, 2 * outerRadius, 2 * outerRadius);
    mark(Kind.RING, "", box, color);
  }

  @Override
  public void polygon(Color color, float... corners) {
    if (corners.length % 2 != 0 || corners.length > 2 * MAX_CORNERS) {
      throw new IllegalArgumentException(
          corners.length + " numbers are not a polygon of at most " + MAX_CORNERS + " corners");
    }
    mark(Kind.POLYGON, "", around(corners), color);
  }

  @Override
  public void text(String text, float x, float y, TextStyle style) {
    float width = textWidth(text, style);
    float left =
        switch (style.align()) {
          case LEFT -> x;
          case CENTER -> x - width / 2;
          case RIGHT -> x - width;
        };
    mark(Kind.TEXT, text, new Box(left, y - style.size() / 2, width, style.size()), style.color());
  }

  @Override
  public float textWidth(String text, TextStyle style) {
    long wide = text.codePoints().filter(point -> point >= FIRST_WIDE && point <= 0xffff).count();
    return (wide + (text.codePointCount(0, text.length()) - wide) * CHARACTER_EM) * style.size();
  }

  @Override
  public void icon(MeshData mesh, float x, float y, float size, Color tint) {
    mark(Kind.ICON, "", new Box(x, y, size, size), tint);
  }

  @Override
  public void icon(String modelId, float x, float y, float size, Color tint) {
    mark(Kind.ICON, modelId, new Box(x, y, size, size), tint);
  }

  @Override
  public void image(String imageId, float x, float y, float width, float height, Color tint) {
    mark(Kind.IMAGE, imageId, new Box(x, y, width, height), tint);
  }

  @Override
  public void sprite(Sprite sprite, float x, float y, float width, float height, Color tint) {
    image(sprite.imageId(), x, y, width, height, tint);
  }

  @Override
  public void pixels(int[] argb, int columns, float x, float y, float width, float height) {
    int rows = columns > 0 ? argb.length / columns : 0;
    if (rows < 1 || rows * columns != argb.length || Math.max(rows, columns) > MAX_SIDE_PIXELS) {
      throw new IllegalArgumentException(
          argb.length
              + " pixels are not whole rows of "
              + columns
              + ", at most "
              + MAX_SIDE_PIXELS
              + " a side");
    }
    mark(Kind.IMAGE, "", new Box(x, y, width, height), Color.WHITE);
  }

  @Override
  public void clip(float x, float y, float width, float height) {
    clips.push(new Box(x, y, width, height).within(clips.element()));
  }

  @Override
  public void unclip() {
    if (clips.size() == 1) {
      throw new IllegalStateException("unclip was called with no clip to end");
    }
    clips.pop();
  }

  @Override
  public void hitArea(String id, float x, float y, float width, float height) {
    mark(Kind.HIT_AREA, id, new Box(x, y, width, height), Color.CLEAR);
  }

  private void mark(Kind kind, String name, Box box, Color color) {
    marks.add(new Mark(kind, name, box, clips.element(), color));
  }

  private static Box around(float... corners) {
    float[] min = {Float.MAX_VALUE, Float.MAX_VALUE};
    float[] max = {-Float.MAX_VALUE, -Float.MAX_VALUE};
    for (int i = 0; i < corners.length; i++) {
      min[i % 2] = Math.min(min[i % 2], corners[i]);
      max[i % 2] = Math.max(max[i % 2], corners[i]);
    }
    return new Box(min[0], min[1], max[0] - min[0], max[1] - min[1]);
  }
}
