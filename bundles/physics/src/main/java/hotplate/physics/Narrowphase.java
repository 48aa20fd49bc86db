package hotplate.physics;

import hotplate.api.physics.Collider;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.ode.DContactGeom;
import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DRay;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;

/** Finds exactly where two shapes touch, and where a ray meets one. */
final class Narrowphase {
  private static final int MOST_POINTS = 4;

  private final DContactGeomBuffer buffer = new DContactGeomBuffer(MOST_POINTS);
  private final DSphere capsuleEnd = OdeHelper.createSphere(1);
  private final DRay ray = OdeHelper.createRay(1);

  /** Where a ray meets a body. The normal is on the ray's side. */
  record RayHit(Proxy proxy, Vector3dc point, Vector3dc normal, double distance) {}

  /** The normals push {@code solid}. */
  List<ContactPoint> between(Solid solid, Proxy other) {
    return other.solid != null
        ? between(solid, other.solid)
        : MeshCollision.between(solid, other, Objects.requireNonNull(other.mesh));
  }

  /** The normals push {@code solid}. */
  List<ContactPoint> between(Solid solid, Solid other) {
    var points = new ArrayList<ContactPoint>(MOST_POINTS);
    collide(solid.geom, other.geom, points);
    // ode4j gives a capsule on a box one point, on which a lying capsule would rock for ever.
    if (points.size() == 1) {
      for (int side = -1; side <= 1; side += 2) {
        if (solid.kind == Collider.Kind.CAPSULE && other.kind == Collider.Kind.BOX) {
          collide(endOf(solid, side), other.geom, points);
        } else if (solid.kind == Collider.Kind.BOX && other.kind == Collider.Kind.CAPSULE) {
          collide(solid.geom, endOf(other, side), points);
        }
      }
    }
    return points;
  }

  private DGeom endOf(Solid capsule, int side) {
    capsuleEnd.setRadius(capsule.half.x());
    capsuleEnd.setPosition(Ode.vector(capsule.end(side)));
    return capsuleEnd;
  }

  private void collide(DGeom one, DGeom other, List<ContactPoint> points) {
    int count = OdeHelper.collide(one, other, MOST_POINTS, buffer);
    for (int i = 0; i < count; i++) {
      DContactGeom found = buffer.get(i);
      points.add(new ContactPoint(Ode.vector(found.pos), Ode.vector(found.normal), found.depth));
    }
  }

  /** The nearest hit among some bodies; of two at one distance, that on the earlier body. */
  Optional<RayHit> ray(List<Proxy> among, Vector3dc from, Vector3dc direction, double length) {
    Optional<RayHit> nearest = Optional.empty();
    for (Proxy proxy : among) {
      Optional<RayHit> hit = ray(proxy, from, direction, length);
      if (hit.isPresent() && (nearest.isEmpty() || hit.get().distance < nearest.get().distance)) {
        nearest = hit;
      }
    }
    return nearest;
  }

  /** Takes a unit direction. A solid in which the ray starts is not met. */
  Optional<RayHit> ray(Proxy proxy, Vector3dc from, Vector3dc direction, double length) {
    if (proxy.solid == null) {
      return rayOnMesh(proxy, from, direction, length);
    }
    ray.setLength(length);
    ray.set(Ode.vector(from), Ode.vector(direction));
    if (proxy.solid.contains(from) || OdeHelper.collide(ray, proxy.solid.geom, 1, buffer) == 0) {
      return Optional.empty();
    }
    DContactGeom found = buffer.get(0);
    Vector3d normal = Ode.vector(found.normal);
    if (normal.dot(direction) > 0) {
      normal.negate();
    }
    return Optional.of(new RayHit(proxy, Ode.vector(found.pos), normal, found.depth));
  }

  private static Optional<RayHit> rayOnMesh(
      Proxy proxy, Vector3dc from, Vector3dc direction, double length) {
    Vector3d start = proxy.turn.transformInverse(from.sub(proxy.origin, new Vector3d()));
    Vector3d way = proxy.turn.transformInverse(direction, new Vector3d());
    var span = new Vector2d();
    Triangle nearest = null;
    double distance = length;
    for (Triangle triangle :
        Objects.requireNonNull(proxy.mesh)
            .near(
                box ->
                    Intersectiond.intersectRayAab(start, way, box.min, box.max, span)
                        && span.x <= length)) {
      double along = triangle.distanceAlong(start, way);
      if (along <= distance) {
        nearest = triangle;
        distance = along;
      }
    }
    if (nearest == null) {
      return Optional.empty();
    }
    Vector3d normal = proxy.turn.transform(nearest.normalTowards(start.sub(way)));
    return Optional.of(
        new RayHit(proxy, new Vector3d(from).fma(distance, direction), normal, distance));
  }
}
