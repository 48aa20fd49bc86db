package hotplate.api.shape;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** The primitives that are turned about y. In a profile, x is the radius. */
final class Turnings {
  /** The cosine of the sharpest bend in a profile that is still shaded as a curve. */
  private static final float SMOOTH_COSINE = 0.72f;

  private final Surface surface = new Surface();
  private final int sides;
  private final float[] sines;
  private final float[] cosines;

  private Turnings(int sides) {
    this.sides = sides;
    sines = new float[sides];
    cosines = new float[sides];
    for (int i = 0; i < sides; i++) {
      sines[i] = (float) Math.sin(2 * Math.PI * i / sides);
      cosines[i] = (float) Math.cos(2 * Math.PI * i / sides);
    }
  }

  static Surface sphere(float radius, int sides) {
    Turnings turned = new Turnings(sides);
    int bands = (sides + 1) / 2;
    Ring low = turned.ring(new Vector2f(0, -radius), new Vector2f(0, -1));
    for (int i = 1; i <= bands; i++) {
      double angle = Math.PI * i / bands;
      Vector2f normal =
          new Vector2f(i == bands ? 0 : (float) Math.sin(angle), (float) -Math.cos(angle));
      low = turned.band(low, turned.ring(new Vector2f(normal).mul(radius), normal));
    }
    return turned.surface;
  }

  static Surface torus(float radius, float tubeRadius, int sides, int tubeSides) {
    Turnings turned = new Turnings(sides);
    Ring first = turned.ring(new Vector2f(radius + tubeRadius, 0), new Vector2f(1, 0));
    Ring low = first;
    for (int i = 1; i < tubeSides; i++) {
      double angle = 2 * Math.PI * i / tubeSides;
      Vector2f normal = new Vector2f((float) Math.cos(angle), (float) Math.sin(angle));
      Vector2f point = new Vector2f(normal).mul(tubeRadius).add(radius, 0);
      low = turned.band(low, turned.ring(point, normal));
    }
    turned.band(low, first);
    return turned.surface;
  }

  static Surface lathe(int sides, float[] profile) {
    List<Vector2f> points = closed(profile);
    Turnings turned = new Turnings(sides);
    Ring low = turned.ring(points.get(0), normal(points, 0));
    for (int i = 1; i < points.size(); i++) {
      Vector2f before = normal(points, i - 1);
      Vector2f after = i + 1 < points.size() ? normal(points, i) : before;
      if (before.dot(after) > SMOOTH_COSINE) {
        low = turned.band(low, turned.ring(points.get(i), new Vector2f(before).add(after)));
      } else {
        turned.band(low, turned.ring(points.get(i), before));
        low = turned.ring(points.get(i), after);
      }
    }
    return turned.surface;
  }

  /** The profile from the axis back to the axis, with no point repeated. */
  private static List<Vector2f> closed(float[] profile) {
    List<Vector2f> points = new ArrayList<>();
    points.add(new Vector2f(0, profile[1]));
    for (int i = 0; i <= profile.length; i += 2) {
      Vector2f point =
          i < profile.length
              ? new Vector2f(profile[i], profile[i + 1])
              : new Vector2f(0, profile[i - 1]);
      if (!(point.x >= 0)) {
        throw new IllegalArgumentException("a radius must be 0 or more, but is " + point.x);
      }
      if (point.distanceSquared(points.get(points.size() - 1)) > 0) {
        points.add(point);
      }
    }
    if (points.size() < 3) {
      throw new IllegalArgumentException("a profile must leave the axis");
    }
    return points;
  }

  private static Vector2f normal(List<Vector2f> points, int segment) {
    Vector2f from = points.get(segment);
    Vector2f to = points.get(segment + 1);
    return new Vector2f(to.y - from.y, from.x - to.x).normalize();
  }

  private Ring ring(Vector2f point, Vector2f normal) {
    Ring ring = new Ring(surface.vertexCount, point.x == 0);
    // A flat centre needs one vertex; a cone's point needs one normal for each side.
    if (ring.onAxis && normal.x == 0) {
      surface.vertex(0, point.y, 0, 0, normal.y, 0);
      return new Ring(ring.first, true, 0);
    }
    for (int i = 0; i < sides; i++) {
      surface.vertex(
          point.x * sines[i],
          point.y,
          point.x * cosines[i],
          normal.x * sines[i],
          normal.y,
          normal.x * cosines[i]);
    }
    return ring;
  }

  /** Joins two rings, and returns the second. */
  private Ring band(Ring low, Ring high) {
    for (int i = 0; i < sides; i++) {
      int next = (i + 1) % sides;
      if (!low.onAxis) {
        surface.triangle(low.vertex(i), low.vertex(next), high.vertex(i));
      }
      if (!high.onAxis) {
        surface.triangle(low.vertex(next), high.vertex(next), high.vertex(i));
      }
    }
    return high;
  }

  private record Ring(int first, boolean onAxis, int stride) {
    Ring(int first, boolean onAxis) {
      this(first, onAxis, 1);
    }

    int vertex(int side) {
      return first + side * stride;
    }
  }
}
