package hotplate.api.model;

import hotplate.api.scene.Camera;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** A camera in a model's scene. It looks along its joint's -z. Immutable. */
public final class ModelCamera {
  private final String name;
  private final int joint;
  private final float fieldOfViewDegrees;
  private final float heightMetres;

  ModelCamera(String name, int joint, float fieldOfViewDegrees, float heightMetres) {
    this.name = name;
    this.joint = joint;
    this.fieldOfViewDegrees = fieldOfViewDegrees;
    this.heightMetres = heightMetres;
  }

  /** The name of its joint. */
  public String name() {
    return name;
  }

  /** Its joint's index in {@link Rig#joints}. */
  public int joint() {
    return joint;
  }

  /**
   * Shows a scene through this camera. A view keeps y up, so the camera's roll is lost.
   *
   * @param place its joint's place in the world
   * @param focusMetres how far away the subject is, which sets the depth range and the shadows'
   *     reach
   */
  public View view(Scene scene, Matrix4fc place, float focusMetres, Viewport viewport) {
    Vector3f eye = place.getTranslation(new Vector3f());
    Vector3f forward = place.transformDirection(new Vector3f(0, 0, -1)).normalize();
    Vector3f target =
        (forward.isFinite() ? forward : forward.set(0, 0, -1)).mul(focusMetres).add(eye);
    return heightMetres > 0
        ? scene.view(new OrthographicCamera(eye, target, heightMetres), viewport)
        : scene.view(new Camera(eye, target, fieldOfViewDegrees), viewport);
  }

  /** From the top of its view to the bottom; 0 if it is orthographic. */
  public float fieldOfViewDegrees() {
    return fieldOfViewDegrees;
  }

  /** How much it shows from top to bottom if it is orthographic; otherwise 0. */
  public float heightMetres() {
    return heightMetres;
  }
}
