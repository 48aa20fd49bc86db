package hotplate.api.shape;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * The primitives that are turned about y. In a profile, x is the radius. A picture goes once round,
 * with its middle at +z, and each flat end shows a whole one.
 */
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
    Ring low = turned.ring(new Vector2f(0, -radius), new Vector2f(0, -1), 1);
    for (int i = 1; i <= bands; i++) {
      double angle = Math.PI * i / bands;
      Vector2f normal =
          new Vector2f(i == bands ? 0 : (float) Math.sin(angle), (float) -Math.cos(angle));
      low =
          turned.band(
              low, turned.ring(new Vector2f(normal).mul(radius), normal, 1 - (float) i / bands));
    }
    return turned.surface;
  }

  static Surface torus(float radius, float tubeRadius, int sides, int tubeSides) {
    Turnings turned = new Turnings(sides);
    Ring low = turned.ring(new Vector2f(radius + tubeRadius, 0), new Vector2f(1, 0), 1);
    for (int i = 1; i <= tubeSides; i++) {
      double angle = 2 * Math.PI * (i % tubeSides) / tubeSides;
      Vector2f normal = new Vector2f((float) Math.cos(angle), (float) Math.sin(angle));
      Vector2f point = new Vector2f(normal).mul(tubeRadius).add(radius, 0);
      low = turned.band(low, turned.ring(point, normal, 1 - (float) i / tubeSides));
    }
    return turned.surface;
  }

  static Surface lathe(int sides, float[] profile) {
    List<Vector2f> points = closed(profile);
    Turnings turned = new Turnings(sides);
    int last = points.size() - 1;
    float[] vs = vs(points);
    Ring low =
        isEnd(points, 0)
            ? turned.centre(points.get(0), normal(points, 0))
            : turned.ring(points.get(0), normal(points, 0), vs[0]);
    for (int i = 1; i <= last; i++) {
      Vector2f before = normal(points, i - 1);
      Vector2f after = i < last ? normal(points, i) : before;
      Ring high;
      Ring next;
      if (i == last && isEnd(points, i - 1)) {
        high = turned.centre(points.get(i), before);
        next = high;
      } else if (before.dot(after) > SMOOTH_COSINE) {
        Vector2f between = new Vector2f(before).add(after);
        high = turned.ring(points.get(i), between, vs[i]);
        boolean seam = i < last && (isEnd(points, i - 1) || isEnd(points, i));
        next = seam ? turned.ring(points.get(i), between, vs[i]) : high;
      } else {
        high = turned.ring(points.get(i), before, vs[i]);
        next = turned.ring(points.get(i), after, vs[i]);
      }
      turned.band(low, high);
      if (isEnd(points, i - 1)) {
        turned.mapEnd(low, high, Math.max(points.get(i - 1).x, points.get(i).x), before.y);
      }
      low = next;
    }
    return turned.surface;
  }

  /** Whether a segment of a closed profile is a disc. */
  private static boolean isEnd(List<Vector2f> points, int segment) {
    return (segment == 0 || segment == points.size() - 2)
        && points.get(segment).y == points.get(segment + 1).y;
  }

  /** Each point's v: from 1 to 0 by the length of the profile, without its discs. */
  private static float[] vs(List<Vector2f> points) {
    float[] vs = new float[points.size()];
    for (int i = vs.length - 2; i >= 0; i--) {
      vs[i] = vs[i + 1] + (isEnd(points, i) ? 0 : points.get(i).distance(points.get(i + 1)));
    }
    for (int i = vs.length - 1; i >= 0 && vs[0] > 0; i--) {
      vs[i] /= vs[0];
    }
    return vs;
  }

  private void mapEnd(Ring low, Ring high, float radius, float normalY) {
    for (int side = 0; side <= sides; side++) {
      for (int vertex : new int[] {low.vertex(side), high.vertex(side)}) {
        Vector3f point = surface.position(vertex).div(2 * radius);
        surface.map(vertex, 0.5f + point.x, 0.5f + point.z * normalY);
      }
    }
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

  private Ring centre(Vector2f point, Vector2f normal) {
    return new Ring(surface.vertex(0, point.y, 0, 0, normal.y, 0), true, 0);
  }

  /** Its first and last vertex are in one place, at the picture's two edges. */
  private Ring ring(Vector2f point, Vector2f normal, float v) {
    Ring ring = new Ring(surface.vertexCount, point.x == 0, 1);
    for (int side = 0; side <= sides; side++) {
      int i = (side + (sides + 1) / 2) % sides;
      int vertex =
          surface.vertex(
              point.x * sines[i],
              point.y,
              point.x * cosines[i],
              normal.x * sines[i],
              normal.y,
              normal.x * cosines[i]);
      surface.map(vertex, (float) side / sides, v);
    }
    return ring;
  }

  /** Joins two rings, and returns the second. */
  private Ring band(Ring low, Ring high) {
    for (int i = 0; i < sides; i++) {
      int next = i + 1;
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
    int vertex(int side) {
      return first + side * stride;
    }
  }
}
