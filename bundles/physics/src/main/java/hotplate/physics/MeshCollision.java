package hotplate.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Collides a solid with a mesh, in the solid's own space. A contact that lies in the surface of a
 * deeper one is dropped, so nothing trips on the seams between triangles.
 */
final class MeshCollision {
  private static final int MOST_POINTS = 6;
  private static final double SAME_PLACE_SQUARED = 1e-6;
  private static final Comparator<ContactPoint> DEEPEST_FIRST =
      Comparator.comparingDouble(point -> -point.depth());

  private MeshCollision() {}

  /** The normals push the solid. */
  static List<ContactPoint> between(Solid solid, Proxy owner, TriangleMesh mesh) {
    Quaterniond toMesh = owner.turn.conjugate(new Quaterniond());
    Vector3d centre = toMesh.transform(solid.centre.sub(owner.origin, new Vector3d()));
    Quaterniond turn = toMesh.mul(solid.turn);
    Bounds reach = new Bounds().around(centre, solid.half, turn);
    List<Triangle> triangles = mesh.near(reach::meets);
    triangles.replaceAll(
        each ->
            new Triangle(
                local(each.a(), centre, turn),
                local(each.b(), centre, turn),
                local(each.c(), centre, turn)));
    List<ContactPoint> points =
        spread(
            switch (solid.kind) {
              case BOX -> BoxCollision.with(solid.half, triangles);
              case CAPSULE -> capsule(solid.half.x(), solid.half.y() - solid.half.x(), triangles);
              default -> sphere(new Vector3d(), solid.half.x(), triangles);
            });
    points.replaceAll(
        point ->
            new ContactPoint(
                solid.turn.transform(point.position(), new Vector3d()).add(solid.centre),
                solid.turn.transform(point.normal(), new Vector3d()),
                point.depth()));
    return points;
  }

  private static Vector3d local(Vector3dc point, Vector3dc centre, Quaterniond turn) {
    return turn.transformInverse(point.sub(centre, new Vector3d()));
  }

  private static List<ContactPoint> sphere(
      Vector3dc centre, double radius, List<Triangle> triangles) {
    var found = new ArrayList<ContactPoint>();
    for (Triangle triangle : triangles) {
      addIfWithin(radius, centre, triangle.nearestTo(centre), triangle, found);
    }
    return addUnhidden(found, new ArrayList<>());
  }

  private static List<ContactPoint> capsule(double radius, double reach, List<Triangle> triangles) {
    var top = new Vector3d(0, reach, 0);
    var bottom = new Vector3d(0, -reach, 0);
    List<ContactPoint> points = sphere(top, radius, triangles);
    points.addAll(sphere(bottom, radius, triangles));
    var along = new ArrayList<ContactPoint>();
    for (Triangle triangle : triangles) {
      for (int edge = 0; edge < 3; edge++) {
        Vector3dc a = triangle.corner(edge);
        Vector3dc b = triangle.corner(edge + 1);
        var onAxis = new Vector3d();
        var onEdge = new Vector3d();
        Intersectiond.findClosestPointsLineSegments(
            0, -reach, 0, 0, reach, 0, a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), onAxis, onEdge);
        addIfWithin(radius, onAxis, onEdge, triangle, along);
      }
      double pierced = triangle.distanceAlong(bottom, new Vector3d(0, 1, 0));
      if (pierced < 2 * reach) {
        Vector3d normal = triangle.normalTowards(new Vector3d());
        double depth = radius + Math.min(pierced, 2 * reach - pierced) * Math.abs(normal.y);
        points.add(new ContactPoint(new Vector3d(0, pierced - reach, 0), normal, depth));
      }
    }
    // An edge in the surface under one end still carries the middle, where the other end overhangs.
    List<ContactPoint> ends = List.copyOf(points);
    for (ContactPoint point : along) {
      for (ContactPoint end : ends) {
        if (end.hides(point.position()) && end.normal().dot(point.normal()) > 0.99) {
          points.add(new ContactPoint(point.position(), end.normal(), point.depth()));
          break;
        }
      }
    }
    return addUnhidden(along, points);
  }

  private static void addIfWithin(
      double radius, Vector3dc centre, Vector3d nearest, Triangle of, List<ContactPoint> found) {
    double distance = centre.distance(nearest);
    if (distance < radius) {
      Vector3d normal =
          distance < 1e-9
              ? of.normalTowards(new Vector3d())
              : centre.sub(nearest, new Vector3d()).div(distance);
      found.add(new ContactPoint(nearest, normal, radius - distance));
    }
  }

  private static List<ContactPoint> addUnhidden(List<ContactPoint> found, List<ContactPoint> kept) {
    found.sort(DEEPEST_FIRST);
    for (ContactPoint point : found) {
      if (kept.stream().noneMatch(other -> other.hides(point.position()))) {
        kept.add(point);
      }
    }
    return kept;
  }

  /** The deepest point, and then each time the one that is least like those chosen. */
  private static List<ContactPoint> spread(List<ContactPoint> points) {
    points.sort(DEEPEST_FIRST);
    var chosen = new ArrayList<ContactPoint>();
    while (chosen.size() < MOST_POINTS) {
      ContactPoint best = null;
      double furthest = SAME_PLACE_SQUARED;
      for (ContactPoint point : points) {
        double nearest = Double.MAX_VALUE;
        for (ContactPoint other : chosen) {
          double unlike =
              point.position().distanceSquared(other.position())
                  + point.normal().distanceSquared(other.normal());
          nearest = Math.min(nearest, unlike);
        }
        if (nearest > furthest) {
          furthest = nearest;
          best = point;
        }
      }
      if (best == null) {
        break;
      }
      chosen.add(best);
    }
    return chosen;
  }
}
