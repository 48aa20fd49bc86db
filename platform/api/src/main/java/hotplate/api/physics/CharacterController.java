package hotplate.api.physics;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An upright capsule that walks slopes and steps, rides what it stands on, pushes and is pushed. Up
 * is y. Keep it in the game's state beside its {@link World}. Its setters return it, and throw
 * {@link IllegalArgumentException} for a number out of range.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public final class CharacterController {
  private Body body;
  private Vector3f walk = new Vector3f();
  private float stepHeight;
  private float maxSlope = 46;
  private float acceleration = 50;
  private float airAcceleration = 15;

  @Nullable Body ground;

  /** The velocity of what it last stood on. */
  Vector3f carried = new Vector3f();

  CharacterController(Body body) {
    this.body = body;
    stepHeight = Math.min(0.35f, highestStep());
  }

  /** Its body, whose position is that of its feet. Place, turn, kick and draw it with that. */
  public Body body() {
    return body;
  }

  /** Sets the velocity that it makes for, over its ground, until this is called again. */
  public CharacterController walk(float x, float z) {
    Ranges.each("a walking velocity", x, 0, z, Ranges.MAX_METRES_PER_SECOND);
    walk.set(x, 0, z);
    return this;
  }

  /** What {@link #walk} was last given. */
  public Vector3fc walking() {
    return walk;
  }

  /** Leaves upwards at a speed, in mid-air too: ask {@link #isGrounded} first. */
  public CharacterController jump(float metresPerSecond) {
    Ranges.within("a jump's speed", metresPerSecond, 0, Ranges.MAX_METRES_PER_SECOND);
    float lift = ground == null ? 0 : Math.max(0, carried.y);
    body.velocity.y = Math.min(metresPerSecond + lift, Ranges.MAX_METRES_PER_SECOND);
    ground = null;
    return this;
  }

  /** Whether it stands on something that is not too steep. */
  public boolean isGrounded() {
    return ground != null;
  }

  /** What it stands on. */
  public Optional<Body> ground() {
    return Optional.ofNullable(ground);
  }

  /** The tallest step that it walks up or down, in metres: 0.35 at first, if it is tall enough. */
  public float stepHeight() {
    return stepHeight;
  }

  /** Sets {@link #stepHeight}, from 1 cm to its height less its width. */
  public CharacterController setStepHeight(float metres) {
    stepHeight = Ranges.within("a step's height", metres, 0.01f, highestStep());
    return this;
  }

  /** The steepest slope that it stands on, in degrees; 46 at first. It slides down any other. */
  public float maxSlope() {
    return maxSlope;
  }

  /** Sets {@link #maxSlope}, from 1 to 80. */
  public CharacterController setMaxSlope(float degrees) {
    maxSlope = Ranges.within("a slope", degrees, 1, 80);
    return this;
  }

  /** How quickly it starts and stops on the ground, in metres a second squared; 50 at first. */
  public float acceleration() {
    return acceleration;
  }

  /** The same in the air; 15 at first. */
  public float airAcceleration() {
    return airAcceleration;
  }

  /** Sets {@link #acceleration} and {@link #airAcceleration}. Low ones let a kick carry it far. */
  public CharacterController setAcceleration(float onGround, float inAir) {
    Ranges.within("an acceleration", onGround, 0, 10_000);
    airAcceleration = Ranges.within("an acceleration", inAir, 0, 10_000);
    acceleration = onGround;
    return this;
  }

  private float highestStep() {
    return body.collider().size().y() - body.collider().size().x();
  }

  void check() {
    Ranges.require(
        body.kind() == Body.Kind.CHARACTER && body.collider().kind() == Collider.Kind.CAPSULE,
        "a character needs a character's body");
    Ranges.each("a velocity", carried, Ranges.MAX_METRES_PER_SECOND);
    Ranges.each("a walking velocity", walk, Ranges.MAX_METRES_PER_SECOND);
    setStepHeight(stepHeight).setMaxSlope(maxSlope).setAcceleration(acceleration, airAcceleration);
  }
}
