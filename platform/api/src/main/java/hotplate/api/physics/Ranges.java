package hotplate.api.physics;

import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The numbers that a world may hold. Each check throws {@link IllegalArgumentException}. */
final class Ranges {
  static final float MAX_METRES = 1e6f;
  static final float MAX_METRES_PER_SECOND = 1000;
  static final float MAX_DEGREES_PER_SECOND = 10_000;

  private Ranges() {}

  static float within(String name, float value, float least, float most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          name + " must be from " + least + " to " + most + ", but is " + value);
    }
    return value;
  }

  static float size(String name, float metres) {
    return within(name, metres, 0.002f, 100_000);
  }

  static void each(String name, float x, float y, float z, float most) {
    if (!(Math.abs(x) <= most && Math.abs(y) <= most && Math.abs(z) <= most)) {
      throw new IllegalArgumentException(
          name + " must be within " + most + " on each axis, but is " + x + ", " + y + ", " + z);
    }
  }

  static void each(String name, Vector3fc vector, float most) {
    each(name, vector.x(), vector.y(), vector.z(), most);
  }

  static void unit(String name, Quaternionfc rotation) {
    within("the squared length of " + name, rotation.lengthSquared(), 0.98f, 1.02f);
  }

  static void direction(String name, Vector3fc vector) {
    within("the length of " + name, vector.length(), 1e-6f, MAX_METRES);
  }

  static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }

  /** Shortens a vector that the simulation, and no caller, has made too long. */
  static void limit(Vector3f vector, float most) {
    float longest = Math.max(Math.abs(vector.x), Math.max(Math.abs(vector.y), Math.abs(vector.z)));
    if (longest > most) {
      vector.mul(0.999f * most / longest);
    }
  }
}
