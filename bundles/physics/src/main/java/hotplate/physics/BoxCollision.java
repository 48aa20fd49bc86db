package hotplate.physics;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Collides a box, at the origin and along the axes, with triangles, by separating axes. */
final class BoxCollision {
  /** An axis this close to a triangle's normal counts as that normal. */
  private static final double NEARLY_PARALLEL = 0.95;

  /** How much shallower an edge's axis must be to be chosen, since faces give steadier contacts. */
  private static final double EDGE_PENALTY = 1.1;

  private final Vector3dc half;
  private final List<ContactPoint> points = new ArrayList<>();
  private final List<ContactPoint> surfaces = new ArrayList<>();

  /** The shortest way out of a triangle. It is along one of the box's axes, or else -1. */
  private record Exit(Triangle triangle, Vector3dc normal, double depth, int boxAxis) {}

  private BoxCollision(Vector3dc half) {
    this.half = half;
  }

  /** The normals push the box. */
  static List<ContactPoint> with(Vector3dc half, List<Triangle> triangles) {
    var collision = new BoxCollision(half);
    var atEdges = new ArrayList<Exit>();
    for (Triangle triangle : triangles) {
      Vector3d normal = triangle.normalTowards(new Vector3d());
      Exit exit = collision.shortestExit(triangle, normal);
      if (exit.depth > 0
          && !(exit.normal.dot(normal) > NEARLY_PARALLEL && collision.onFace(triangle, normal))) {
        atEdges.add(exit);
      }
    }
    atEdges.forEach(collision::onEdge);
    return collision.points;
  }

  private Exit shortestExit(Triangle triangle, Vector3d normal) {
    Exit best = exitAlong(triangle, normal, -1);
    for (int axis = 0; axis < 3 && best.depth > 0; axis++) {
      Exit exit = exitAlong(triangle, unit(axis, 1), axis);
      best = exit.depth < best.depth ? exit : best;
    }
    for (int pair = 0; pair < 9 && best.depth > 0; pair++) {
      Vector3d axis = triangle.edge(pair % 3).normalize().cross(unit(pair / 3, 1));
      if (axis.lengthSquared() > 1e-6) {
        Exit exit = exitAlong(triangle, axis.normalize(), -1);
        best = exit.depth * EDGE_PENALTY < best.depth ? exit : best;
      }
    }
    return best;
  }

  private Exit exitAlong(Triangle triangle, Vector3d axis, int boxAxis) {
    double reach = axis.absolute(new Vector3d()).dot(half);
    double a = axis.dot(triangle.a());
    double b = axis.dot(triangle.b());
    double c = axis.dot(triangle.c());
    double forwards = reach + Math.max(a, Math.max(b, c));
    double backwards = reach - Math.min(a, Math.min(b, c));
    return forwards <= backwards
        ? new Exit(triangle, axis, forwards, boxAxis)
        : new Exit(triangle, axis.negate(new Vector3d()), backwards, boxAxis);
  }

  /** Adds the part of the box's lowest face that is under the triangle, if there is any. */
  private boolean onFace(Triangle triangle, Vector3dc normal) {
    int axis = normal.maxComponent();
    List<Vector3dc> face = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      face.add(
          unit(axis, -Math.signum(normal.get(axis)))
              .setComponent((axis + 1) % 3, corner < 2 ? 1 : -1)
              .setComponent((axis + 2) % 3, corner % 3 == 0 ? 1 : -1)
              .mul(half));
    }
    Vector3d winding = triangle.edge(0).cross(triangle.edge(1));
    for (int edge = 0; edge < 3; edge++) {
      Vector3d outwards = triangle.edge(edge).cross(winding);
      face = clip(face, outwards, outwards.dot(triangle.corner(edge)));
    }
    int before = points.size();
    for (Vector3dc point : face) {
      double depth = normal.dot(triangle.a()) - normal.dot(point);
      if (depth >= 0) {
        points.add(new ContactPoint(point, normal, depth));
      }
    }
    if (points.size() > before) {
      surfaces.add(new ContactPoint(triangle.a(), normal, 0));
    }
    return points.size() > before;
  }

  /**
   * Adds the part of the triangle that is in the box, unless that lies in a surface it rests on.
   */
  private void onEdge(Exit exit) {
    List<Vector3dc> inside = List.of(exit.triangle.a(), exit.triangle.b(), exit.triangle.c());
    for (int side = 0; side < 6; side++) {
      inside = clip(inside, unit(side / 2, side % 2 == 0 ? 1 : -1), half.get(side / 2));
    }
    for (ContactPoint surface : surfaces) {
      if (inside.stream().allMatch(surface::hides)) {
        return;
      }
    }
    if (exit.boxAxis >= 0) {
      for (Vector3dc point : inside) {
        double depth = half.get(exit.boxAxis) + exit.normal.dot(point);
        points.add(new ContactPoint(point, exit.normal, depth));
      }
    } else if (!inside.isEmpty()) {
      var middle = new Vector3d();
      inside.forEach(middle::add);
      points.add(new ContactPoint(middle.div(inside.size()), exit.normal, exit.depth));
    }
  }

  /** The part of a polygon whose product with {@code outwards} is at most {@code limit}. */
  private static List<Vector3dc> clip(List<Vector3dc> polygon, Vector3dc outwards, double limit) {
    var kept = new ArrayList<Vector3dc>();
    for (int i = 0; i < polygon.size(); i++) {
      Vector3dc from = polygon.get(i);
      Vector3dc to = polygon.get((i + 1) % polygon.size());
      double fromOutside = outwards.dot(from) - limit;
      double toOutside = outwards.dot(to) - limit;
      if (fromOutside <= 0) {
        kept.add(from);
      }
      if (fromOutside * toOutside < 0) {
        kept.add(from.lerp(to, fromOutside / (fromOutside - toOutside), new Vector3d()));
      }
    }
    return kept;
  }

  private static Vector3d unit(int axis, double sign) {
    return new Vector3d().setComponent(axis, sign);
  }
}
