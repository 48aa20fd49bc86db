package hotplate.assets.font;

import hotplate.api.asset.Glyph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A glyph's contours as straight edges in field pixels, y down, and their distance field. */
final class Outline {
  private static final int SPREAD = Glyph.SPREAD_PIXELS;
  private static final int EDGES_PER_CURVE = 8;
  private static final float STRAY_PIXELS = 0.1f;

  /** A glyph past these limits is drawn as a box. With its margin, the widest fits an atlas. */
  private static final int MAX_EDGES = 20_000;

  private static final float MAX_PERIMETER = 400 * Glyph.PIXELS_PER_EM;
  private static final float MAX_WIDTH = 14 * Glyph.PIXELS_PER_EM;
  private static final float MAX_HEIGHT = 5 * Glyph.PIXELS_PER_EM;

  /** Past so many edges, looking for overlaps would take too long. */
  private static final int MAX_OVERLAPPING_EDGES = 2_000;

  record Edge(float x0, float y0, float x1, float y1) {
    float x(float share) {
      return x0 + (x1 - x0) * share;
    }

    float y(float share) {
      return y0 + (y1 - y0) * share;
    }

    float length() {
      return (float) Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
    }
  }

  private final List<Edge> edges = new ArrayList<>();
  private float penX;
  private float penY;
  private float perimeter;
  private boolean tooLarge;

  void moveTo(float x, float y) {
    penX = x;
    penY = y;
  }

  void lineTo(float x, float y) {
    var edge = new Edge(penX, penY, x, y);
    perimeter += edge.length();
    // Written so that a NaN counts as too large.
    tooLarge |= !(perimeter < MAX_PERIMETER && Math.abs(x) + Math.abs(y) < 2 * MAX_WIDTH);
    tooLarge |= edges.size() == MAX_EDGES;
    if (!tooLarge && edge.length() > 0) {
      edges.add(edge);
    }
    moveTo(x, y);
  }

  void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
    float x0 = penX;
    float y0 = penY;
    // The second differences bound how far a curve strays from its chords.
    float bend =
        Math.max(
            Math.abs(x0 - 2 * x1 + x2) + Math.abs(y0 - 2 * y1 + y2),
            Math.abs(x1 - 2 * x2 + x3) + Math.abs(y1 - 2 * y2 + y3));
    int steps = 1 + (int) Math.min(Math.sqrt(0.75 * bend / STRAY_PIXELS), EDGES_PER_CURVE - 1);
    for (int step = 1; step < steps; step++) {
      float t = (float) step / steps;
      lineTo(cubic(x0, x1, x2, x3, t), cubic(y0, y1, y2, y3, t));
    }
    lineTo(x3, y3);
  }

  Glyph toGlyph(boolean mayOverlap) {
    if (edges.isEmpty() && !tooLarge) {
      return new Glyph(0, 0, 0, 0, new byte[0]);
    }
    float minX = Float.MAX_VALUE;
    float maxX = -Float.MAX_VALUE;
    float minY = Float.MAX_VALUE;
    float maxY = -Float.MAX_VALUE;
    for (Edge edge : edges) {
      minX = Math.min(minX, Math.min(edge.x0, edge.x1));
      maxX = Math.max(maxX, Math.max(edge.x0, edge.x1));
      minY = Math.min(minY, Math.min(edge.y0, edge.y1));
      maxY = Math.max(maxY, Math.max(edge.y0, edge.y1));
    }
    if (tooLarge || maxX - minX > MAX_WIDTH || maxY - minY > MAX_HEIGHT) {
      return box().toGlyph(false);
    }
    int left = (int) Math.floor(minX) - SPREAD;
    int top = (int) Math.floor(minY) - SPREAD;
    Field field =
        new Field(
            left, top, (int) Math.ceil(maxX) + SPREAD - left, (int) Math.ceil(maxY) + SPREAD - top);
    for (Edge edge : edges) {
      field.addWinding(edge);
    }
    boolean whole = !mayOverlap || edges.size() > MAX_OVERLAPPING_EDGES;
    for (Edge edge : whole ? edges : Overlaps.exposed(edges, top, field.height)) {
      field.addDistances(edge);
    }
    return new Glyph(left, top, field.width, field.height, field.toBytes());
  }

  private static Outline box() {
    var box = new Outline();
    for (float[] sides : new float[][] {{4, 26, -34, 0}, {23, 7, -31, -3}}) {
      box.moveTo(sides[0], sides[2]);
      box.lineTo(sides[1], sides[2]);
      box.lineTo(sides[1], sides[3]);
      box.lineTo(sides[0], sides[3]);
      box.lineTo(sides[0], sides[2]);
    }
    return box;
  }

  private static float cubic(float a, float b, float c, float d, float t) {
    float u = 1 - t;
    return u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
  }

  /**
   * Each edge touches only the pixels within its reach; a running sum along a row gives the sign.
   */
  private static final class Field {
    final int width;
    final int height;
    private final float[] squaredDistances;
    private final int[] windingSteps;

    /** The first pixel's centre. */
    private final float originX;

    private final float originY;

    Field(int left, int top, int width, int height) {
      originX = left + 0.5f;
      originY = top + 0.5f;
      this.width = width;
      this.height = height;
      squaredDistances = new float[width * height];
      windingSteps = new int[width * height];
      Arrays.fill(squaredDistances, SPREAD * SPREAD);
    }

    void addWinding(Edge edge) {
      float y0 = edge.y0 - originY;
      float y1 = edge.y1 - originY;
      for (int y = (int) Math.ceil(Math.min(y0, y1)); y < Math.max(y0, y1); y++) {
        int x = (int) Math.ceil(edge.x((y - y0) / (y1 - y0)) - originX);
        windingSteps[y * width + x] += y1 > y0 ? 1 : -1;
      }
    }

    void addDistances(Edge edge) {
      float x0 = edge.x0 - originX;
      float y0 = edge.y0 - originY;
      float x1 = edge.x1 - originX;
      float y1 = edge.y1 - originY;
      float dx = x1 - x0;
      float dy = y1 - y0;
      float perSquaredLength = 1 / (dx * dx + dy * dy);
      int firstX = Math.max(0, (int) Math.min(x0, x1) - SPREAD + 1);
      int lastX = Math.min(width - 1, (int) Math.max(x0, x1) + SPREAD);
      int lastY = Math.min(height - 1, (int) Math.max(y0, y1) + SPREAD);
      for (int y = Math.max(0, (int) Math.min(y0, y1) - SPREAD + 1); y <= lastY; y++) {
        for (int x = firstX; x <= lastX; x++) {
          float t = ((x - x0) * dx + (y - y0) * dy) * perSquaredLength;
          t = t < 0 ? 0 : t > 1 ? 1 : t;
          float offX = x - x0 - t * dx;
          float offY = y - y0 - t * dy;
          float squared = offX * offX + offY * offY;
          if (squared < squaredDistances[y * width + x]) {
            squaredDistances[y * width + x] = squared;
          }
        }
      }
    }

    byte[] toBytes() {
      byte[] bytes = new byte[width * height];
      int winding = 0;
      for (int i = 0; i < bytes.length; i++) {
        winding += windingSteps[i];
        float share = (float) Math.sqrt(squaredDistances[i]) / SPREAD;
        bytes[i] = (byte) (int) (128 + 127.5f * (winding != 0 ? share : -share));
      }
      return bytes;
    }
  }
}
