package hotplate.api.scene;

import hotplate.api.canvas.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A kind of particle effect. Start from {@link #burst} or {@link #stream} and use the {@code with}
 * methods. Places and velocities pass through the emitter's transform; sizes do not.
 *
 * @param count how many are alive at once, at most {@link #MAX_COUNT}
 * @param lifeSeconds how long each lives
 * @param repeats false if all are born at age 0; true for an endless stream, full from the start
 * @param box the size of the box about the origin in which they are born
 * @param motion how they fly
 * @param look how they are drawn
 */
public record Particles(
    int count, float lifeSeconds, boolean repeats, Vector3fc box, Motion motion, Look look) {

  /** The most particles that one emitter can have alive. */
  public static final int MAX_COUNT = 100_000;

  /**
   * How particles fly.
   *
   * @param velocity what all start with, in metres a second
   * @param scatter the greatest speed that each adds in a random direction
   * @param dragPerSecond how fast they lose that speed
   * @param gravity their downward acceleration, or upward if negative
   */
  public record Motion(Vector3fc velocity, float scatter, float dragPerSecond, float gravity) {
    /** Copies the vector. */
    public Motion {
      velocity = new Vector3f(velocity);
    }
  }

  /**
   * How particles are drawn: as soft discs that change from birth to death, and then fade.
   *
   * @param glow 0 is a plain colour, like smoke; more shines that brightly, like sparks
   * @param trailSeconds stretches each over the way that it flies in this time
   */
  public record Look(
      Color startColor,
      Color endColor,
      float startSize,
      float endSize,
      float glow,
      float trailSeconds) {}

  /** Copies the box; throws {@link IllegalArgumentException} for a count or life out of range. */
  public Particles {
    box = new Vector3f(box);
    if (count < 0 || count > MAX_COUNT || !(lifeSeconds > 0)) {
      throw new IllegalArgumentException(
          "particles need a count of 0 to %d and a life above 0, but have %d and %s"
              .formatted(MAX_COUNT, count, lifeSeconds));
    }
  }

  /** Small white particles, all born at age 0, that stand still. */
  public static Particles burst(int count, float lifeSeconds) {
    return plain(count, lifeSeconds, false);
  }

  /** Small white particles, born one after another for ever, that stand still. */
  public static Particles stream(int count, float lifeSeconds) {
    return plain(count, lifeSeconds, true);
  }

  private static Particles plain(int count, float lifeSeconds, boolean repeats) {
    return new Particles(
        count,
        lifeSeconds,
        repeats,
        new Vector3f(),
        new Motion(new Vector3f(), 0, 0, 0),
        new Look(Color.WHITE, Color.WHITE, 0.1f, 0.1f, 0, 0));
  }

  /** These particles, born anywhere in a box of this size. */
  public Particles withBox(float x, float y, float z) {
    return new Particles(count, lifeSeconds, repeats, new Vector3f(x, y, z), motion, look);
  }

  /** These particles with a common velocity. */
  public Particles withVelocity(float x, float y, float z) {
    return with(
        new Motion(new Vector3f(x, y, z), motion.scatter, motion.dragPerSecond, motion.gravity));
  }

  /** These particles, thrown in all directions and slowed by drag. */
  public Particles withScatter(float speed, float dragPerSecond) {
    return with(new Motion(motion.velocity, speed, dragPerSecond, motion.gravity));
  }

  /** These particles, falling. */
  public Particles withGravity(float gravity) {
    return with(new Motion(motion.velocity, motion.scatter, motion.dragPerSecond, gravity));
  }

  /** These particles with colours at birth and at death. */
  public Particles withColors(Color start, Color end) {
    return with(new Look(start, end, look.startSize, look.endSize, look.glow, look.trailSeconds));
  }

  /** These particles with diameters at birth and at death. */
  public Particles withSizes(float start, float end) {
    return with(new Look(look.startColor, look.endColor, start, end, look.glow, look.trailSeconds));
  }

  /** These particles, shining; above 1 they bloom. */
  public Particles withGlow(float glow) {
    return with(
        new Look(
            look.startColor, look.endColor, look.startSize, look.endSize, glow, look.trailSeconds));
  }

  /** These particles, drawn as streaks. */
  public Particles withTrail(float seconds) {
    return with(
        new Look(look.startColor, look.endColor, look.startSize, look.endSize, look.glow, seconds));
  }

  private Particles with(Motion other) {
    return new Particles(count, lifeSeconds, repeats, box, other, look);
  }

  private Particles with(Look other) {
    return new Particles(count, lifeSeconds, repeats, box, motion, other);
  }
}
