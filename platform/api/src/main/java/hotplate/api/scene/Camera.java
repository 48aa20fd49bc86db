package hotplate.api.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A perspective camera with y up; one that looks straight down has -z at the top of its picture.
 * Its depth range and its shadows' reach follow from the distance to the target, so aim at what
 * matters.
 *
 * @param fieldOfViewDegrees from the top of the view to the bottom
 */
public record Camera(Vector3fc eye, Vector3fc target, float fieldOfViewDegrees) {

  /** Copies the points; throws {@link IllegalArgumentException} if they give no picture. */
  public Camera {
    eye = new Vector3f(eye);
    target = new Vector3f(target);
    if (!eye.isFinite() || !target.isFinite() || eye.distanceSquared(target) == 0) {
      throw new IllegalArgumentException(
          "a camera's eye and target must be finite and apart, but are " + eye + " and " + target);
    }
    if (!(fieldOfViewDegrees > 0 && fieldOfViewDegrees < 180)) {
      throw new IllegalArgumentException(
          "a field of view must be between 0 and 180 degrees, but is " + fieldOfViewDegrees);
    }
  }

  /**
   * A camera that circles a target.
   *
   * @param yawDegrees 0 stands on the +z side, 90 on the +x side
   * @param pitchDegrees 0 is level with the target, 90 above it
   */
  public static Camera orbit(
      Vector3fc target,
      float distance,
      float yawDegrees,
      float pitchDegrees,
      float fieldOfViewDegrees) {
    Vector3f eye = CameraAxes.orbit(target, distance, yawDegrees, pitchDegrees);
    return new Camera(eye, target, fieldOfViewDegrees);
  }

  /**
   * Writes the matrix from the world to clip space, where x runs right and y down from -1 to 1, and
   * depth from 0 to 1.
   *
   * @param aspect the view's width over its height
   * @return {@code result}
   */
  public Matrix4f worldToClip(float aspect, Matrix4f result) {
    float distance = eye.distance(target);
    float radians = (float) Math.toRadians(fieldOfViewDegrees);
    return CameraAxes.look(
        result.setPerspective(radians, aspect, distance / 50, distance * 50, true), eye, target);
  }

  /**
   * The ray through a point of the view, such as the pointer's. It is the same on every machine, so
   * a tick may use it.
   *
   * @param x from 0 at the view's left edge to 1 at its right
   * @param y from 0 at its top to 1 at its bottom
   * @param aspect the view's width over its height
   */
  public Ray ray(float x, float y, float aspect) {
    float height = 2 * (float) StrictMath.tan(Math.toRadians(fieldOfViewDegrees) / 2);
    Vector3f forward = target.sub(eye, new Vector3f()).normalize();
    return new Ray(eye, CameraAxes.fromMiddle(eye, target, x, y, aspect).mul(height).add(forward));
  }
}
