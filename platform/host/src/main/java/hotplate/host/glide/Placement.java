package hotplate.host.glide;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One thing in one frame. Instances are used again, so that a frame allocates none. */
final class Placement {
  /** Equal for things that look alike. */
  int kind;

  /** Its colour, which tells things of one kind apart but may change. */
  int tint;

  /** Where the game put it. */
  final Vector3f place = new Vector3f();

  /** From there to where it was drawn. */
  final Vector3f offset = new Vector3f();

  final Vector3f velocity = new Vector3f();

  /** Its highest recent speed. */
  float speed;

  /** In how many more frames it must move with a figure before it counts as a part of one. */
  int framesUntilPart;

  /** The same thing in the next frame, once that is found. */
  @Nullable Placement successor;

  void start(int kind, int tint, float x, float y, float z) {
    this.tint = tint;
    this.kind = kind;
    place.set(x, y, z);
    offset.zero();
    velocity.zero();
    speed = 0;
    framesUntilPart = 0;
    successor = null;
  }

  /** The squared distance to a point from here, or from where it was heading if that is less. */
  float missSquared(Vector3fc point, float seconds) {
    return Math.min(
        place.distanceSquared(point),
        point.distanceSquared(
            place.x + velocity.x * seconds,
            place.y + velocity.y * seconds,
            place.z + velocity.z * seconds));
  }
}
