package hotplate.api.model;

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

  /** From the top of its view to the bottom; 0 if it is orthographic. */
  public float fieldOfViewDegrees() {
    return fieldOfViewDegrees;
  }

  /** How much it shows from top to bottom if it is orthographic; otherwise 0. */
  public float heightMetres() {
    return heightMetres;
  }
}
