package hotplate.render.canvas;

/** Cuts simple polygons into triangles, with a fringe one pixel wide that smooths their edges. */
final class Polygons {
  static final int MAX_CORNERS = 64;

  private final float[] xs = new float[MAX_CORNERS];
  private final float[] ys = new float[MAX_CORNERS];
  private final float[] outX = new float[MAX_CORNERS];
  private final float[] outY = new float[MAX_CORNERS];
  private final int[] left = new int[MAX_CORNERS];
  private final Triangles triangles;
  private int count;

  Polygons(Triangles triangles) {
    this.triangles = triangles;
  }

  /** Adds a corner, in pixels. */
  void corner(float x, float y) {
    if (count == 0 || !(same(count - 1, x, y) || same(0, x, y))) {
      xs[count] = x;
      ys[count++] = y;
    }
  }

  private boolean same(int corner, float x, float y) {
    return Math.abs(xs[corner] - x) + Math.abs(ys[corner] - y) < 1e-3f;
  }

  /** Fills the corners added since the last call. */
  void fill(int argb) {
    float area = 0;
    for (int i = 1; i + 1 < count; i++) {
      area += turn(0, i, i + 1);
    }
    if (area != 0) {
      float winding = Math.signum(area);
      triangles.style(Triangles.BOX, 1);
      triangles.shape(Triangles.ENDLESS, Triangles.ENDLESS, 0, 2 * Triangles.ENDLESS);
      findNormals(winding);
      clipEars(winding, argb);
      addFringe(argb);
    }
    count = 0;
  }

  /** Each corner's offset to half a pixel outside both of its sides, limited at sharp tips. */
  private void findNormals(float winding) {
    for (int i = 0; i < count; i++) {
      int before = (i + count - 1) % count;
      int after = (i + 1) % count;
      float in = winding / (float) Math.hypot(xs[i] - xs[before], ys[i] - ys[before]);
      float out = winding / (float) Math.hypot(xs[after] - xs[i], ys[after] - ys[i]);
      float x = (ys[i] - ys[before]) * in + (ys[after] - ys[i]) * out;
      float y = (xs[before] - xs[i]) * in + (xs[i] - xs[after]) * out;
      float scale = 1 / Math.max(x * x + y * y, 0.5f);
      outX[i] = x * scale;
      outY[i] = y * scale;
    }
  }

  private void clipEars(float winding, int argb) {
    for (int i = 0; i < count; i++) {
      left[i] = i;
    }
    for (int size = count; size >= 3; size--) {
      int tip = 0;
      while (tip < size - 1 && !isEar(tip, size, winding)) {
        tip++;
      }
      vertex(left[(tip + size - 1) % size], -1, argb);
      vertex(left[tip], -1, argb);
      vertex(left[(tip + 1) % size], -1, argb);
      System.arraycopy(left, tip + 1, left, tip, size - tip - 1);
    }
  }

  private boolean isEar(int tip, int size, float winding) {
    int a = left[(tip + size - 1) % size];
    int b = left[tip];
    int c = left[(tip + 1) % size];
    for (int i = 2; i < size - 1; i++) {
      int other = left[(tip + i) % size];
      if (winding * turn(a, b, other) >= 0
          && winding * turn(b, c, other) >= 0
          && winding * turn(c, a, other) >= 0) {
        return false;
      }
    }
    return winding * turn(a, b, c) >= 0;
  }

  private void addFringe(int argb) {
    int clear = argb & 0xffffff;
    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      vertex(i, -1, argb);
      vertex(next, -1, argb);
      vertex(next, 1, clear);
      vertex(i, -1, argb);
      vertex(next, 1, clear);
      vertex(i, 1, clear);
    }
  }

  private float turn(int a, int b, int c) {
    return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
  }

  private void vertex(int corner, int outward, int argb) {
    triangles.vertex(
        xs[corner] + outward * outX[corner], ys[corner] + outward * outY[corner], 0, 0, argb);
  }
}
