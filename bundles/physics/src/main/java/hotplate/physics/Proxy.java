package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The solver's stand-in for a body: its shape in place, and its part in the present step. */
final class Proxy {
  private static final Quaterniond UPRIGHT = new Quaterniond();

  final Body body;
  final Bounds bounds = new Bounds();

  /** The pose, rounded as the snapshot rounds it. */
  final Vector3f position = new Vector3f(Float.NaN);

  final Quaternionf rotation = new Quaternionf();

  /** The same pose for calculating with. */
  final Vector3d origin = new Vector3d();

  final Quaterniond turn = new Quaterniond();

  /** A body has either a solid or a mesh. */
  final @Nullable Solid solid;

  @Nullable TriangleMesh mesh;
  @Nullable CharacterController character;

  /** Its place in the world's list. */
  int index;

  /** The round of the search for contacts in which it began to take part; 0 while it rests. */
  int round;

  final Vector3d velocity = new Vector3d();

  /** In radians a second. */
  final Vector3d spin = new Vector3d();

  /** How far this step has moved it. */
  final Vector3d travel = new Vector3d();

  /** Whether a contact or a joint acts on it in this step. */
  boolean constrained;

  Proxy(Body body, @Nullable Solid solid) {
    this.body = body;
    this.solid = solid;
  }

  boolean is(Body.Kind kind) {
    return body.kind() == kind;
  }

  /** Whether contacts move it. */
  boolean isPushable() {
    return is(Body.Kind.DYNAMIC) || is(Body.Kind.CHARACTER);
  }

  boolean isActive() {
    return round > 0;
  }

  /** Whether the two have each other's layers in their masks. */
  boolean meets(Proxy other) {
    return (body.layers() & other.body.mask()) != 0 && (other.body.layers() & body.mask()) != 0;
  }

  void setMesh(TriangleMesh triangles) {
    mesh = triangles;
    place(body.position(), body.rotation());
  }

  /** Follows a body that has been moved. */
  void follow() {
    if (!position.equals(body.position()) || !rotation.equals(body.rotation())) {
      place(body.position(), body.rotation());
    }
  }

  void moveBy(Vector3dc offset) {
    travel.add(offset);
    place(new Vector3f().set(origin.add(offset)), rotation);
  }

  void place(Vector3fc at, Quaternionfc turned) {
    origin.set(position.set(at));
    turn.set(rotation.set(turned)).normalize();
    if (mesh != null) {
      bounds.around(turn.transform(mesh.centre(), new Vector3d()).add(origin), mesh.half(), turn);
    } else if (solid != null) {
      if (is(Body.Kind.CHARACTER)) {
        solid.place(origin.add(0, solid.half.y(), 0, new Vector3d()), UPRIGHT);
      } else {
        solid.place(origin, turn);
      }
      bounds.around(
          solid.centre, solid.half, solid.kind == Collider.Kind.SPHERE ? UPRIGHT : solid.turn);
    }
  }

  /** The velocity of one of its points. */
  Vector3d velocityAt(Vector3dc point) {
    return spin.cross(point.sub(origin, new Vector3d()), new Vector3d()).add(velocity);
  }

  /** The turn that its spin makes in a time. */
  Quaterniond turnIn(double seconds) {
    double speed = spin.length();
    if (speed == 0) {
      return new Quaterniond();
    }
    double sine = StrictMath.sin(speed * seconds / 2) / speed;
    return new Quaterniond(
        spin.x * sine, spin.y * sine, spin.z * sine, StrictMath.cos(speed * seconds / 2));
  }
}
