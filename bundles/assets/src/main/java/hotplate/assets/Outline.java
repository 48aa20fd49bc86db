package hotplate.assets;

import hotplate.api.asset.Glyph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A glyph's contours as straight edges in field pixels, y down, and their distance field. stb can
 * make such a field only from quadratic curves, and Inter's are cubic.
 */
final class Outline {
  private static final int SPREAD = Glyph.SPREAD_PIXELS;
  private static final int EDGES_PER_CURVE = 8;

  private record Edge(float x0, float y0, float x1, float y1) {}

  private final List<Edge> edges = new ArrayList<>();
  private float penX;
  private float penY;

  void moveTo(float x, float y) {
    penX = x;
    penY = y;
  }

  void lineTo(float x, float y) {
    if (x != penX || y != penY) {
      edges.add(new Edge(penX, penY, x, y));
    }
    moveTo(x, y);
  }

  void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
    float x0 = penX;
    float y0 = penY;
    for (int step = 1; step < EDGES_PER_CURVE; step++) {
      float t = (float) step / EDGES_PER_CURVE;
      lineTo(cubic(x0, x1, x2, x3, t), cubic(y0, y1, y2, y3, t));
    }
    lineTo(x3, y3);
  }

  Glyph toGlyph() {
    if (edges.isEmpty()) {
      return new Glyph(0, 0, 0, 0, new byte[0]);
    }
    float minX = penX;
    float maxX = penX;
    float minY = penY;
    float maxY = penY;
    for (Edge edge : edges) {
      minX = Math.min(minX, edge.x0);
      maxX = Math.max(maxX, edge.x0);
      minY = Math.min(minY, edge.y0);
      maxY = Math.max(maxY, edge.y0);
    }
    int left = (int) Math.floor(minX) - SPREAD;
    int top = (int) Math.floor(minY) - SPREAD;
    Field field =
        new Field((int) Math.ceil(maxX) + SPREAD - left, (int) Math.ceil(maxY) + SPREAD - top);
    for (Edge edge : edges) {
      // Shifted by half a pixel, so that whole coordinates are pixel centres.
      field.add(
          edge.x0 - left - 0.5f, edge.y0 - top - 0.5f, edge.x1 - left - 0.5f, edge.y1 - top - 0.5f);
    }
    return new Glyph(left, top, field.width, field.height, field.toBytes());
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

    Field(int width, int height) {
      this.width = width;
      this.height = height;
      squaredDistances = new float[width * height];
      windingSteps = new int[width * height];
      Arrays.fill(squaredDistances, SPREAD * SPREAD);
    }

    void add(float x0, float y0, float x1, float y1) {
      float dx = x1 - x0;
      float dy = y1 - y0;
      float perSquaredLength = 1 / (dx * dx + dy * dy);
      int firstX = Math.max(0, (int) Math.min(x0, x1) - SPREAD + 1);
      int lastX = Math.min(width - 1, (int) Math.max(x0, x1) + SPREAD);
      int lastY = Math.min(height - 1, (int) Math.max(y0, y1) + SPREAD);
      for (int y = Math.max(0, (int) Math.min(y0, y1) - SPREAD + 1); y <= lastY; y++) {
        if ((y0 <= y) != (y1 <= y)) {
          windingSteps[y * width + (int) Math.ceil(x0 + dx * (y - y0) / dy)] += dy > 0 ? 1 : -1;
        }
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
