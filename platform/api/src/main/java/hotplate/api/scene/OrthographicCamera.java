package hotplate.api.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera with no perspective, for 2D and isometric games: a thing has one size at any distance. y
 * is up; one that looks straight down has -z at the top of its picture. It sees from its eye to as
 * far again behind its target, and at least ten of its heights behind it.
 *
 * @param height the metres from the top of the view to the bottom
 */
public record OrthographicCamera(Vector3fc eye, Vector3fc target, float height) {
  private static final float DEPTH_HEIGHTS = 10;

  /** Copies the points; throws {@link IllegalArgumentException} if they give no picture. */
  public OrthographicCamera {
    eye = new Vector3f(eye);
    target = new Vector3f(target);
    if (!(height > 0 && Float.isFinite(height))) {
      throw new IllegalArgumentException("a camera's height must be above 0, but is " + height);
    }
    if (!eye.isFinite() || !target.isFinite() || eye.distanceSquared(target) == 0) {
      throw new IllegalArgumentException(
          "a camera's eye and target must be finite and apart, but are " + eye + " and " + target);
    }
  }

  /** A 2D game's camera: x runs right, y up, and a higher z is nearer. */
  public static OrthographicCamera centredOn(float x, float y, float height) {
    return new OrthographicCamera(
        new Vector3f(x, y, DEPTH_HEIGHTS * height), new Vector3f(x, y, 0), height);
  }

  /**
   * A camera that circles a target. A yaw of 45 and a pitch of 35.26 give an isometric picture.
   *
   * @param yawDegrees 0 stands on the +z side, 90 on the +x side
   * @param pitchDegrees 0 is level with the target, 90 above it
   */
  public static OrthographicCamera orbit(
      Vector3fc target, float yawDegrees, float pitchDegrees, float height) {
    Vector3f eye = CameraAxes.orbit(target, DEPTH_HEIGHTS * height, yawDegrees, pitchDegrees);
    return new OrthographicCamera(eye, target, height);
  }

  /** As {@link Camera#worldToClip}. */
  public Matrix4f worldToClip(float aspect, Matrix4f result) {
    float distance = eye.distance(target);
    float far = distance + Math.max(distance, DEPTH_HEIGHTS * height);
    return CameraAxes.look(
        result.setOrthoSymmetric(height * aspect, height, 0, far, true), eye, target);
  }

  /** As {@link Camera#ray}. All of this camera's rays are parallel. */
  public Ray ray(float x, float y, float aspect) {
    return new Ray(
        CameraAxes.fromMiddle(eye, target, x, y, aspect).mul(height).add(eye),
        target.sub(eye, new Vector3f()));
  }

  /** A camera so far away that its picture is nearly this one's, and the same at the target. */
  public Camera approximation() {
    float heights = 5 * DEPTH_HEIGHTS;
    Vector3f far = eye.sub(target, new Vector3f()).normalize(heights * height).add(target);
    return new Camera(far, target, (float) Math.toDegrees(2 * Math.atan(0.5 / heights)));
  }
}
