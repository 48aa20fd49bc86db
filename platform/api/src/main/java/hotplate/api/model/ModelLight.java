package hotplate.api.model;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light in a model's scene. It stands at its joint, points along that joint's -z, and casts no
 * shadow. Immutable.
 */
public final class ModelLight {
  /** How its light spreads. */
  public enum Kind {
    POINT,
    SPOT,
    DIRECTIONAL
  }

  private final Kind kind;
  private final int joint;
  final Vector3f intensity;
  private final float rangeMetres;
  private final float innerRadians;
  private final float outerRadians;

  ModelLight(
      Kind kind,
      int joint,
      Vector3f intensity,
      float rangeMetres,
      float innerRadians,
      float outerRadians) {
    this.kind = kind;
    this.joint = joint;
    this.intensity = intensity;
    this.rangeMetres = rangeMetres;
    this.innerRadians = innerRadians;
    this.outerRadians = outerRadians;
  }

  /** How its light spreads. */
  public Kind kind() {
    return kind;
  }

  /** Its joint's index in {@link Rig#joints}. */
  public int joint() {
    return joint;
  }

  /**
   * Linear red, green and blue, in candela, or in lux if it is directional. A scene's sun of
   * intensity 1 gives pi lux.
   */
  public Vector3fc intensity() {
    return intensity;
  }

  /** Where it has faded to nothing; infinite if the file sets no end. */
  public float rangeMetres() {
    return rangeMetres;
  }

  /** The angle from a spot's axis at which it starts to fade. */
  public float innerRadians() {
    return innerRadians;
  }

  /** The angle from a spot's axis at which it ends. */
  public float outerRadians() {
    return outerRadians;
  }
}
