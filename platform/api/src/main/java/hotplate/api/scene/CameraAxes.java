package hotplate.api.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How every camera stands: y is up, or -z where it looks straight up or down. */
final class CameraAxes {
  private CameraAxes() {}

  /** Multiplies a projection by the step from the world to the camera, with y turned down. */
  static Matrix4f look(Matrix4f projection, Vector3fc eye, Vector3fc target) {
    boolean vertical = vertical(eye, target);
    return projection
        .scale(1, -1, 1)
        .lookAt(
            eye.x(),
            eye.y(),
            eye.z(),
            target.x(),
            target.y(),
            target.z(),
            0,
            vertical ? 0 : 1,
            vertical ? -1 : 0);
  }

  /** The way from the middle of a picture 1 high to a point given in shares of its sides. */
  static Vector3f fromMiddle(Vector3fc eye, Vector3fc target, float x, float y, float aspect) {
    Vector3f forward = target.sub(eye, new Vector3f()).normalize();
    Vector3f roughlyUp = vertical(eye, target) ? new Vector3f(0, 0, -1) : new Vector3f(0, 1, 0);
    Vector3f right = forward.cross(roughlyUp, new Vector3f()).normalize();
    Vector3f up = right.cross(forward, new Vector3f());
    return right.mul((x - 0.5f) * aspect).add(up.mul(0.5f - y));
  }

  /** The eye of a camera that circles a target. */
  static Vector3f orbit(Vector3fc target, float distance, float yawDegrees, float pitchDegrees) {
    double yaw = Math.toRadians(yawDegrees);
    double pitch = Math.toRadians(pitchDegrees);
    double level = distance * StrictMath.cos(pitch);
    return new Vector3f(
            (float) (level * StrictMath.sin(yaw)),
            (float) (distance * StrictMath.sin(pitch)),
            (float) (level * StrictMath.cos(yaw)))
        .add(target);
  }

  private static boolean vertical(Vector3fc eye, Vector3fc target) {
    double x = eye.x() - target.x();
    double z = eye.z() - target.z();
    return Math.sqrt(x * x + z * z) < eye.distance(target) * 1e-4;
  }
}
