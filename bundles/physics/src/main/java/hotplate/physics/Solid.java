package hotplate.physics;

import hotplate.api.physics.Collider;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.ode.DBox;
import org.ode4j.ode.DCapsule;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;

/** A box, sphere or capsule at a place, with the geom that ode4j collides. */
final class Solid {
  /** ode4j's capsules lie along z, and ours along y. */
  private static final Quaterniondc Z_TO_Y = new Quaterniond(-1, 0, 0, 1).normalize();

  final Collider.Kind kind;
  final Vector3dc half;
  final Vector3d centre = new Vector3d();
  final Quaterniond turn = new Quaterniond();
  final DGeom geom;

  Solid(Collider.Kind kind, Vector3dc size) {
    this.kind = kind;
    half = size.div(2, new Vector3d());
    geom =
        switch (kind) {
          case BOX -> OdeHelper.createBox(size.x(), size.y(), size.z());
          case SPHERE -> OdeHelper.createSphere(half.x());
          case CAPSULE -> OdeHelper.createCapsule(half.x(), Math.max(0, size.y() - size.x()));
          case MESH, MODEL -> throw new IllegalArgumentException("a mesh is no solid");
        };
  }

  Solid place(Vector3dc at, Quaterniondc rotation) {
    centre.set(at);
    turn.set(rotation);
    geom.setPosition(at.x(), at.y(), at.z());
    geom.setQuaternion(
        Ode.quaternion(
            kind == Collider.Kind.CAPSULE ? rotation.mul(Z_TO_Y, new Quaterniond()) : rotation));
    return this;
  }

  /** The radius of the largest ball within it. */
  double innerRadius() {
    return kind == Collider.Kind.BOX ? half.get(half.minComponent()) : half.x();
  }

  /** The centre of a capsule's upper (1) or lower (-1) end, or of a sphere. */
  Vector3d end(int side) {
    double reach = kind == Collider.Kind.CAPSULE ? half.y() - half.x() : 0;
    return turn.transform(new Vector3d(0, side * reach, 0)).add(centre);
  }

  /** How far it reaches from its centre in a unit direction. */
  double reach(Vector3dc direction) {
    Vector3d local = turn.transformInverse(direction, new Vector3d()).absolute();
    return switch (kind) {
      case BOX -> local.dot(half);
      case CAPSULE -> half.x() + local.y * (half.y() - half.x());
      default -> half.x();
    };
  }

  boolean contains(Vector3dc point) {
    if (geom instanceof DBox box) {
      return box.getPointDepth(Ode.vector(point)) > 0;
    }
    return geom instanceof DSphere sphere
        ? sphere.getPointDepth(Ode.vector(point)) > 0
        : ((DCapsule) geom).getPointDepth(Ode.vector(point)) > 0;
  }
}
