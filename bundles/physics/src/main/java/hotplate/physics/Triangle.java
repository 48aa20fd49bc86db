package hotplate.physics;

import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Three corners. */
record Triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
  /** Lets a ray along the edge between two triangles meet at least one. */
  private static final double SEAM = 1e-9;

  Vector3dc corner(int index) {
    return switch (index % 3) {
      case 0 -> a;
      case 1 -> b;
      default -> c;
    };
  }

  Vector3d edge(int index) {
    return corner(index + 1).sub(corner(index), new Vector3d());
  }

  boolean hasArea() {
    return edge(0).cross(edge(1)).lengthSquared() > 1e-20;
  }

  /** The unit normal on the side of a point. */
  Vector3d normalTowards(Vector3dc point) {
    Vector3d normal = edge(0).cross(edge(1)).normalize();
    return normal.dot(point) < normal.dot(a) ? normal.negate() : normal;
  }

  Vector3d nearestTo(Vector3dc p) {
    var nearest = new Vector3d();
    Intersectiond.findClosestPointOnTriangle(
        a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z(), p.x(), p.y(), p.z(),
        nearest);
    return nearest;
  }

  /** How far along a ray it is met, from either side; infinity if it is not. */
  double distanceAlong(Vector3dc from, Vector3dc direction) {
    Vector3d first = edge(0);
    Vector3d second = edge(2).negate();
    Vector3d across = direction.cross(second, new Vector3d());
    double scale = 1 / first.dot(across);
    Vector3d offset = from.sub(a, new Vector3d());
    double u = offset.dot(across) * scale;
    offset.cross(first);
    double v = offset.dot(direction) * scale;
    double distance = offset.dot(second) * scale;
    return u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM && distance >= 0
        ? distance
        : Double.POSITIVE_INFINITY;
  }
}
