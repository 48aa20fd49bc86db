package hotplate.api.scene;

import hotplate.api.asset.Bounds;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A half-line in the world, such as the one under the pointer. Its arithmetic gives the same bits
 * on every machine, so a tick may use it.
 *
 * @param direction of length 1
 */
public record Ray(Vector3fc origin, Vector3fc direction) {

  /** Copies both and normalises; throws {@link IllegalArgumentException} if they give no ray. */
  public Ray {
    origin = new Vector3f(origin);
    direction = direction.normalize(new Vector3f());
    if (!origin.isFinite() || !direction.isFinite()) {
      throw new IllegalArgumentException("a ray must be finite, and have a direction");
    }
  }

  /** The point so many metres along. */
  public Vector3f at(float distance) {
    return new Vector3f(direction).mul(distance).add(origin);
  }

  /** Where it meets the level plane at a height, such as a floor; empty if it points away. */
  public Optional<Vector3f> atY(float y) {
    return ahead((y - origin.y()) / direction.y());
  }

  /** Where it meets the upright plane at a depth, such as a layer of sprites. */
  public Optional<Vector3f> atZ(float z) {
    return ahead((z - origin.z()) / direction.z());
  }

  /** Where it enters a box, or its origin if that is inside; empty if it misses. */
  public Optional<Vector3f> entering(Bounds box) {
    float[] min = {box.minX(), box.minY(), box.minZ()};
    float[] max = {box.maxX(), box.maxY(), box.maxZ()};
    float enter = 0;
    float leave = Float.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      float from = origin.get(axis);
      float step = direction.get(axis);
      if (step != 0) {
        enter = Math.max(enter, ((step > 0 ? min[axis] : max[axis]) - from) / step);
        leave = Math.min(leave, ((step > 0 ? max[axis] : min[axis]) - from) / step);
      } else if (from < min[axis] || from > max[axis]) {
        return Optional.empty();
      }
    }
    return enter <= leave ? Optional.of(at(enter)) : Optional.empty();
  }

  private Optional<Vector3f> ahead(float distance) {
    return distance >= 0 && Float.isFinite(distance) ? Optional.of(at(distance)) : Optional.empty();
  }
}
