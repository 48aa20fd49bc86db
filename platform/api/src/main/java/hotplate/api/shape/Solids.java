package hotplate.api.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;

/** The primitives with flat faces. Sizes are half of each side. */
final class Solids {
  private Solids() {}

  static Surface plane(float x, float z) {
    Surface surface = new Surface();
    surface.face(
        new Vector3f(-x, 0, -z),
        new Vector3f(-x, 0, z),
        new Vector3f(x, 0, z),
        new Vector3f(x, 0, -z));
    surface.mapToBox(0, x, 1, z);
    return surface;
  }

  /** Corners are numbered by their bits, one for each axis, which is set on the positive side. */
  static Surface box(float x, float y, float z, float bevel) {
    Vector3f[][] onFace = new Vector3f[3][8];
    for (int axis = 0; axis < 3; axis++) {
      for (int corner = 0; corner < 8; corner++) {
        onFace[axis][corner] =
            new Vector3f(
                (x - (axis == 0 ? 0 : bevel)) * ((corner & 1) == 0 ? -1 : 1),
                (y - (axis == 1 ? 0 : bevel)) * ((corner & 2) == 0 ? -1 : 1),
                (z - (axis == 2 ? 0 : bevel)) * ((corner & 4) == 0 ? -1 : 1));
      }
    }
    Surface surface = new Surface();
    for (int axis = 0; axis < 3; axis++) {
      int along = 1 << axis;
      int u = 1 << ((axis + 1) % 3);
      int v = 1 << ((axis + 2) % 3);
      Vector3f[] face = onFace[axis];
      outward(surface, face[0], face[u], face[u | v], face[v]);
      outward(surface, face[along], face[along | u], face[7], face[along | v]);
      if (bevel > 0) {
        Vector3f[] one = onFace[(axis + 1) % 3];
        Vector3f[] other = onFace[(axis + 2) % 3];
        for (int edge : new int[] {0, u, v, u | v}) {
          outward(surface, one[edge], one[edge | along], other[edge | along], other[edge]);
        }
      }
    }
    for (int corner = 0; bevel > 0 && corner < 8; corner++) {
      outward(surface, onFace[0][corner], onFace[1][corner], onFace[2][corner]);
    }
    surface.mapToBox(0, x, y, z);
    return surface;
  }

  private static void outward(Surface surface, Vector3f... corners) {
    if (new Vector3f(corners[1]).cross(corners[2]).dot(corners[0]) < 0) {
      Collections.reverse(Arrays.asList(corners));
    }
    surface.face(corners);
  }

  static Surface prism(float y, float[] outline) {
    List<Vector3f> top = new ArrayList<>();
    for (int i = 0; i < outline.length; i += 2) {
      int next = (i + 2) % outline.length;
      // An edge of no length would leave a last triangle that can never be clipped.
      if (outline[i] != outline[next] || outline[i + 1] != outline[next + 1]) {
        top.add(new Vector3f(outline[i], y, outline[i + 1]));
      }
    }
    float area = 0;
    for (int i = 2; i < top.size(); i++) {
      area += turn(top.get(0), top.get(i - 1), top.get(i));
    }
    if (area < 0) {
      Collections.reverse(top);
    }
    Surface surface = new Surface();
    addWalls(top, surface);
    int first = surface.vertexCount;
    Vector3f min = new Vector3f(Float.MAX_VALUE);
    Vector3f max = new Vector3f(-Float.MAX_VALUE);
    for (Vector3f point : top) {
      min.min(point);
      max.max(point);
    }
    do {
      clipEar(top, surface);
    } while (top.size() >= 3);
    for (int vertex = first; vertex < surface.vertexCount; vertex++) {
      Vector3f point = surface.position(vertex);
      float v = (point.z - min.z) / (max.z - min.z);
      surface.map(vertex, (point.x - min.x) / (max.x - min.x), point.y > 0 ? v : 1 - v);
    }
    return surface;
  }

  /** A picture goes once round them all. */
  private static void addWalls(List<Vector3f> top, Surface surface) {
    float[] along = new float[top.size() + 1];
    for (int i = 0; i < top.size(); i++) {
      along[i + 1] = along[i] + top.get(i).distance(top.get((i + 1) % top.size()));
    }
    for (int i = 0; i < top.size(); i++) {
      Vector3f next = top.get((i + 1) % top.size());
      int first = surface.vertexCount;
      surface.face(top.get(i), below(top.get(i)), below(next), next);
      for (int corner = 0; first + corner < surface.vertexCount; corner++) {
        float u = along[corner < 2 ? i : i + 1] / along[top.size()];
        surface.map(first + corner, u, corner == 1 || corner == 2 ? 1 : 0);
      }
    }
  }

  private static void clipEar(List<Vector3f> top, Surface surface) {
    for (int i = 0; i < top.size(); i++) {
      Vector3f a = top.get((i + top.size() - 1) % top.size());
      Vector3f b = top.get(i);
      Vector3f c = top.get((i + 1) % top.size());
      if (turn(a, b, c) > 0 && !holdsAnother(a, b, c, top)) {
        surface.face(a, b, c);
        surface.face(below(c), below(b), below(a));
        top.remove(i);
        return;
      }
    }
    throw new IllegalArgumentException("an outline must enclose an area, and not cross itself");
  }

  private static boolean holdsAnother(Vector3f a, Vector3f b, Vector3f c, List<Vector3f> points) {
    for (Vector3f point : points) {
      boolean own = point.equals(a) || point.equals(b) || point.equals(c);
      if (!own && turn(a, b, point) >= 0 && turn(b, c, point) >= 0 && turn(c, a, point) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Twice the triangle's area, positive if it is counter-clockwise seen from above. */
  private static float turn(Vector3f a, Vector3f b, Vector3f c) {
    return (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
  }

  private static Vector3f below(Vector3f point) {
    return new Vector3f(point.x, -point.y, point.z);
  }
}
