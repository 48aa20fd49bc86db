package hotplate.api.physics;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.game.Game;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a {@link World}. Keep it in the game's state beside the world: after a restore it is
 * still that world's body. The vectors that it gives are views, which change as it moves. Its
 * setters wake it, return it, and throw {@link IllegalArgumentException} for a number out of range.
 */
// A guest copies the state many times a second, so what still has its first value is left out.
// Those values are therefore part of the format of saves.
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public final class Body {
  private static final float RADIANS_PER_DEGREE = (float) (Math.PI / 180);

  /** What moves a body. */
  public enum Kind {
    /** Nothing: a floor or a wall. */
    STATIC,
    /** The game alone, by its velocity. It pushes, and is not pushed: a lift or a door. */
    KINEMATIC,
    /** Gravity, collisions and joints. */
    DYNAMIC,
    /** A {@link CharacterController}. */
    CHARACTER,
    /** The game alone. It stops nothing, and reports what is inside it as contacts. */
    SENSOR
  }

  private int id;
  @JsonInclude private Kind kind = Kind.STATIC;
  private Collider collider = Collider.sphere(1);
  private String tag = "";
  private float mass = 10;
  private float friction = 0.6f;
  private float bounce;
  private float damping;
  private float spinDamping = 0.1f;
  private float gravityScale = 1;
  private boolean upright;
  private int layers = 1;
  private int mask = World.ALL_LAYERS;

  @JsonInclude Vector3f position = new Vector3f();
  Quaternionf rotation = new Quaternionf();
  @JsonInclude Vector3f velocity = new Vector3f();
  Vector3f spin = new Vector3f();

  /** Where it was before the last step, if that moved it. */
  @Nullable Vector3f lastPosition;

  @Nullable Quaternionf lastRotation;
  int restTicks;
  boolean asleep;

  /** Whether the game has changed what it may touch since the last step. */
  boolean edited = true;

  /** Whether its velocity is for one step only. */
  boolean arriving;

  boolean removed;
  int meshHash;

  private Body() {}

  Body(int id, Kind kind, Collider collider) {
    this.id = id;
    this.kind = kind;
    this.collider = collider.copy();
    checkShape();
  }

  /** Its number in its world. Numbers rise, and none is used twice. */
  public int id() {
    return id;
  }

  /** What moves it. */
  public Kind kind() {
    return kind;
  }

  /** Its shape. */
  public Collider collider() {
    return collider;
  }

  /** A word of the game's own, such as "coin"; empty at first. */
  public String tag() {
    return tag;
  }

  /** Sets {@link #tag}. */
  public Body setTag(String tag) {
    this.tag = Objects.requireNonNull(tag);
    return this;
  }

  /** Where its centre is; for a character, its feet. */
  public Vector3fc position() {
    return position;
  }

  /** A new vector between its last two positions, for a camera or a label that follows it. */
  public Vector3f position(float alpha) {
    return transform(alpha).getTranslation(new Vector3f());
  }

  /** Puts it there at once, through whatever is in the way. */
  public Body setPosition(float x, float y, float z) {
    Ranges.each("a position", x, y, z, Ranges.MAX_METRES);
    position.set(x, y, z);
    lastPosition = null;
    return edit();
  }

  /** Puts it there at once, through whatever is in the way. */
  public Body setPosition(Vector3fc place) {
    return setPosition(place.x(), place.y(), place.z());
  }

  /**
   * Sets the velocity, for the next step only, that takes it there. A kinematic body that is moved
   * so carries what stands on it.
   */
  public Body moveTo(float x, float y, float z) {
    int ticks = Game.TICKS_PER_SECOND;
    setVelocity((x - position.x) * ticks, (y - position.y) * ticks, (z - position.z) * ticks);
    arriving = true;
    return this;
  }

  /** How it is turned. */
  public Quaternionfc rotation() {
    return rotation;
  }

  /** Turns it at once. */
  public Body setRotation(Quaternionfc turn) {
    Ranges.unit("a rotation", turn);
    rotation.set(turn);
    lastRotation = null;
    return edit();
  }

  /** Turns it at once, to an angle anticlockwise about the axis x, y, z. */
  public Body setRotation(float degrees, float x, float y, float z) {
    var axis = new Vector3f(x, y, z);
    Ranges.direction("an axis", axis);
    double half = Math.toRadians(degrees) / 2;
    axis.normalize((float) StrictMath.sin(half));
    return setRotation(new Quaternionf(axis.x, axis.y, axis.z, (float) StrictMath.cos(half)));
  }

  /**
   * A new matrix that draws it between the last two steps.
   *
   * @param alpha as {@code describe} gets it; 1 while the game does not step the world
   */
  public Matrix4f transform(float alpha) {
    Vector3fc place =
        lastPosition == null ? position : lastPosition.lerp(position, alpha, new Vector3f());
    Quaternionfc turn =
        lastRotation == null ? rotation : lastRotation.nlerp(rotation, alpha, new Quaternionf());
    return new Matrix4f().translationRotateScale(place, turn, 1);
  }

  /** In metres a second. */
  public Vector3fc velocity() {
    return velocity;
  }

  /** Sets {@link #velocity}, to at most 1,000 on each axis. A static body has none. */
  public Body setVelocity(float x, float y, float z) {
    requireMovable();
    Ranges.each("a velocity", x, y, z, Ranges.MAX_METRES_PER_SECOND);
    velocity.set(x, y, z);
    arriving = false;
    return wake();
  }

  /** How fast it turns about the world's axes, in degrees a second. */
  public Vector3fc spin() {
    return spin;
  }

  /** Sets {@link #spin}, to at most 10,000 on each axis. A static body has none. */
  public Body setSpin(float x, float y, float z) {
    requireMovable();
    Ranges.each("a spin", x, y, z, Ranges.MAX_DEGREES_PER_SECOND);
    spin.set(x, y, z);
    return wake();
  }

  /**
   * Kicks its centre, in newton seconds. For a steady force, apply the force times {@link
   * Game#TICK_SECONDS} in each tick. Only dynamic bodies and characters respond.
   */
  public Body applyImpulse(float x, float y, float z) {
    Ranges.each("an impulse", x, y, z, 1e12f);
    if (!isPushable()) {
      return this;
    }
    Ranges.limit(velocity.add(x / mass, y / mass, z / mass), Ranges.MAX_METRES_PER_SECOND);
    return wake();
  }

  /** Kicks it at a point of the world, which also sets it turning. */
  public Body applyImpulse(Vector3fc impulse, Vector3fc point) {
    Ranges.each("a point", point, Ranges.MAX_METRES);
    applyImpulse(impulse.x(), impulse.y(), impulse.z());
    if (kind == Kind.DYNAMIC && !upright) {
      Vector3f turn = point.sub(position, new Vector3f()).cross(impulse);
      rotation.transformInverse(turn).div(collider.unitInertia()).div(mass * RADIANS_PER_DEGREE);
      Ranges.limit(spin.add(rotation.transform(turn)), Ranges.MAX_DEGREES_PER_SECOND);
    }
    return this;
  }

  /** In kilograms: 10 at first, and 70 for a character. */
  public float mass() {
    return mass;
  }

  /** Sets {@link #mass}, from a gram to 1,000 tonnes. */
  public Body setMass(float kilograms) {
    mass = Ranges.within("a mass", kilograms, 0.001f, 1e6f);
    return wake();
  }

  /** 0 is ice, 1 is rubber, and it starts at 0.6. Two bodies use the root of their product. */
  public float friction() {
    return friction;
  }

  /** Sets {@link #friction}, from 0 to 100. */
  public Body setFriction(float friction) {
    this.friction = Ranges.within("friction", friction, 0, 100);
    return edit();
  }

  /** The share of its speed that it keeps in a bounce; 0 at first. Two bodies use the greater. */
  public float bounce() {
    return bounce;
  }

  /** Sets {@link #bounce}, from 0 to 1. */
  public Body setBounce(float bounce) {
    this.bounce = Ranges.within("bounce", bounce, 0, 1);
    return wake();
  }

  /** The rate a second at which its velocity dies away; 0 at first. */
  public float damping() {
    return damping;
  }

  /** The rate a second at which its spin dies away; 0.1 at first. It stops a rolling ball. */
  public float spinDamping() {
    return spinDamping;
  }

  /** Sets {@link #damping} and {@link #spinDamping}, from 0 to 1,000. */
  public Body setDamping(float ofVelocity, float ofSpin) {
    Ranges.within("damping", ofVelocity, 0, 1000);
    spinDamping = Ranges.within("damping", ofSpin, 0, 1000);
    damping = ofVelocity;
    return wake();
  }

  /** What the world's gravity is multiplied by for it; 1 at first. */
  public float gravityScale() {
    return gravityScale;
  }

  /** Sets {@link #gravityScale}, from -100 to 100. */
  public Body setGravityScale(float scale) {
    gravityScale = Ranges.within("a gravity scale", scale, -100, 100);
    return wake();
  }

  /** Whether nothing can turn it but {@link #setRotation}. */
  public boolean isUpright() {
    return upright;
  }

  /** Sets {@link #isUpright}. */
  public Body setUpright(boolean upright) {
    this.upright = upright;
    return wake();
  }

  /** The layers that it is on, a bit for each; 1 at first. */
  public int layers() {
    return layers;
  }

  /** Sets {@link #layers}. */
  public Body setLayers(int layers) {
    this.layers = layers;
    return edit();
  }

  /** The layers that it meets; all at first. Two bodies touch only if each meets the other. */
  public int mask() {
    return mask;
  }

  /** Sets {@link #mask}. */
  public Body setMask(int mask) {
    this.mask = mask;
    return edit();
  }

  /** Whether it has come to rest, and costs almost nothing until something disturbs it. */
  public boolean isAsleep() {
    return asleep;
  }

  /** Whether it has been taken out of its world. */
  public boolean isRemoved() {
    return removed;
  }

  Body wake() {
    asleep = false;
    restTicks = 0;
    return this;
  }

  Body edit() {
    edited = true;
    return wake();
  }

  boolean isPushable() {
    return kind == Kind.DYNAMIC || kind == Kind.CHARACTER;
  }

  private void requireMovable() {
    if (kind == Kind.STATIC) {
      throw new IllegalStateException(this + " cannot move; make it with addKinematic");
    }
  }

  private void checkShape() {
    Ranges.require(
        collider.isSolid() || kind == Kind.STATIC || kind == Kind.KINEMATIC,
        "only a static or a kinematic body can have a mesh or a model as its collider");
  }

  void check() {
    Objects.requireNonNull(kind);
    Objects.requireNonNull(tag);
    collider.checked();
    checkShape();
    Ranges.each("a position", position, Ranges.MAX_METRES);
    Ranges.unit("a rotation", rotation);
    Ranges.each("a velocity", velocity, Ranges.MAX_METRES_PER_SECOND);
    Ranges.each("a spin", spin, Ranges.MAX_DEGREES_PER_SECOND);
    if (lastPosition != null) {
      Ranges.each("a position", lastPosition, Ranges.MAX_METRES);
    }
    if (lastRotation != null) {
      Ranges.unit("a rotation", lastRotation);
    }
    new Body()
        .setMass(mass)
        .setFriction(friction)
        .setBounce(bounce)
        .setDamping(damping, spinDamping)
        .setGravityScale(gravityScale);
  }

  /** A body equals only itself. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** The same in every run, so that a hash table of bodies keeps its order. */
  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return kind + " body " + id + (tag.isEmpty() ? "" : " (" + tag + ")");
  }
}
