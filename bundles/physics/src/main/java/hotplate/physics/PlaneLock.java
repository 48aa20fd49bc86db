package hotplate.physics;

import hotplate.api.physics.Collider;
import hotplate.api.physics.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a 2D game in its plane, by giving the solver nothing that could lead out of it. */
record PlaneLock(Vector3dc axis) {

  static PlaneLock of(World.Plane plane) {
    return new PlaneLock(plane == World.Plane.XY ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0));
  }

  Vector3d flatten(Vector3d vector) {
    return vector.fma(-vector.dot(axis), axis);
  }

  void hold(Proxy proxy) {
    flatten(proxy.velocity);
    proxy.spin.mul(axis);
  }

  /** Turns normals into the plane, and drops the points whose normals are across it. */
  List<ContactPoint> flatten(List<ContactPoint> points) {
    var flat = new ArrayList<ContactPoint>();
    for (ContactPoint point : points) {
      Vector3d normal = flatten(new Vector3d(point.normal()));
      if (normal.length() > 0.1) {
        flat.add(new ContactPoint(point.position(), normal.normalize(), point.depth()));
      }
    }
    return flat;
  }

  /** A box made deep across the plane, so that the shortest way out of it lies within the plane. */
  Solid deepened(Solid solid) {
    if (solid.kind != Collider.Kind.BOX) {
      return solid;
    }
    int across = solid.turn.transformInverse(axis, new Vector3d()).maxComponent();
    Vector3d size = solid.half.mul(2, new Vector3d());
    return new Solid(solid.kind, size.setComponent(across, size.length()))
        .place(solid.centre, solid.turn);
  }
}
