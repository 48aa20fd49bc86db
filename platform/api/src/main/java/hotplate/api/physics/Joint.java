package hotplate.api.physics;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Holds a dynamic body to another body, or to the world, at a point. The two do not collide with
 * each other. Keep it in the game's state beside its {@link World}.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public final class Joint {

  /** How the bodies may turn. */
  public enum Kind {
    /** About one axis. */
    HINGE,
    /** Freely. */
    BALL
  }

  private Kind kind;
  private Body body;
  private @Nullable Body other;

  /** The joint's place and turn as each of the two sees it. A hinge's axis is its x. */
  private Vector3f anchor;

  private Quaternionf frame;
  private Vector3f otherAnchor;
  private Quaternionf otherFrame;
  private float minAngle = -180;
  private float maxAngle = 180;
  private float motorSpeed;
  private float motorTorque;

  Joint(Kind kind, Body body, @Nullable Body other, Vector3fc point, Vector3fc axis) {
    Ranges.each("an anchor", point, Ranges.MAX_METRES);
    Ranges.direction("an axis", axis);
    this.kind = kind;
    this.body = body;
    this.other = other;
    otherAnchor = new Vector3f(point);
    otherFrame = new Quaternionf().rotationTo(new Vector3f(1, 0, 0), axis).normalize();
    anchor = body.rotation.transformInverse(point.sub(body.position, new Vector3f()));
    frame = body.rotation.conjugate(new Quaternionf()).mul(otherFrame).normalize();
    if (other != null) {
      other.rotation.transformInverse(otherAnchor.sub(other.position));
      otherFrame.premul(other.rotation.conjugate(new Quaternionf())).normalize();
    }
    check();
  }

  /** How the bodies may turn. */
  public Kind kind() {
    return kind;
  }

  /** The dynamic body that it holds. */
  public Body body() {
    return body;
  }

  /** What that is held to; empty for the world. */
  public Optional<Body> other() {
    return Optional.ofNullable(other);
  }

  /** Where in the world it now is. */
  public Vector3fc point() {
    return body.rotation.transform(anchor, new Vector3f()).add(body.position);
  }

  /** How far a hinge's body has turned anticlockwise about the axis, from -180 to 180 degrees. */
  public float angle() {
    requireHinge();
    var base = new Quaternionf(otherFrame);
    if (other != null) {
      base.premul(other.rotation);
    }
    Quaternionf turn = base.conjugate().mul(body.rotation).mul(frame);
    float sign = turn.w < 0 ? -1 : 1;
    return (float) Math.toDegrees(2 * StrictMath.atan2(sign * turn.x, sign * turn.w));
  }

  /** Stops a hinge at two {@linkplain #angle angles}. -180 and 180 free it again. */
  public Joint setLimits(float minDegrees, float maxDegrees) {
    requireHinge();
    Ranges.within("a hinge's lower limit", minDegrees, -180, 180);
    maxAngle = Ranges.within("a hinge's upper limit", maxDegrees, minDegrees, 180);
    minAngle = minDegrees;
    body.wake();
    return this;
  }

  /**
   * Drives a hinge at a speed, with at most a torque in newton metres. A speed of 0 makes a brake,
   * and a torque of 0 switches it off.
   */
  public Joint setMotor(float degreesPerSecond, float maxTorque) {
    requireHinge();
    checkMotor(degreesPerSecond, maxTorque);
    motorSpeed = degreesPerSecond;
    motorTorque = maxTorque;
    body.wake();
    return this;
  }

  private static void checkMotor(float speed, float torque) {
    float most = Ranges.MAX_DEGREES_PER_SECOND;
    Ranges.within("a motor's speed", speed, -most, most);
    Ranges.within("a motor's torque", torque, 0, 1e9f);
  }

  private void requireHinge() {
    if (kind != Kind.HINGE) {
      throw new IllegalStateException("only a hinge has an angle, limits and a motor");
    }
  }

  Setup setup() {
    return new Setup();
  }

  /** What a {@link Solver} needs to know of a joint. */
  public final class Setup {
    private Setup() {}

    /** The joint's point in the space of its body, or else of the other body or the world. */
    public Vector3fc anchor(boolean ofBody) {
      return ofBody ? anchor : otherAnchor;
    }

    /** The turn, in that space, that takes x to the hinge's axis. At angle 0 the two coincide. */
    public Quaternionfc frame(boolean ofBody) {
      return ofBody ? frame : otherFrame;
    }

    /** In degrees. */
    public float minAngle() {
      return minAngle;
    }

    /** In degrees. */
    public float maxAngle() {
      return maxAngle;
    }

    /** In degrees a second. */
    public float motorSpeed() {
      return motorSpeed;
    }

    /** In newton metres. */
    public float motorTorque() {
      return motorTorque;
    }
  }

  void check() {
    Objects.requireNonNull(kind);
    Ranges.require(body.kind() == Body.Kind.DYNAMIC, "a joint's first body must be dynamic");
    Ranges.require(!body.equals(other), "a joint cannot hold a body to itself");
    Ranges.each("an anchor", anchor, Ranges.MAX_METRES);
    Ranges.each("an anchor", otherAnchor, Ranges.MAX_METRES);
    Ranges.unit("a joint's frame", frame);
    Ranges.unit("a joint's frame", otherFrame);
    Ranges.within("a hinge's lower limit", minAngle, -180, 180);
    Ranges.within("a hinge's upper limit", maxAngle, minAngle, 180);
    checkMotor(motorSpeed, motorTorque);
  }
}
