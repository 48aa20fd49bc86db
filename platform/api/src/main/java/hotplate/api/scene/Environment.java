package hotplate.api.scene;

import static java.util.Objects.requireNonNull;

/**
 * Light from a picture of the surroundings, in place of a {@link Lighting}'s sky and ground. Models
 * mirror it; other meshes get its average from above and from below. Immutable.
 */
public final class Environment {
  private final String pictureId;
  private final float intensity;
  private final float turnDegrees;
  private final boolean background;

  private Environment(String pictureId, float intensity, float turnDegrees, boolean background) {
    if (!(intensity >= 0 && Float.isFinite(intensity) && Float.isFinite(turnDegrees))) {
      throw new IllegalArgumentException(
          "an environment's intensity must be 0 or more and its turn finite, but they are %s and %s"
              .formatted(intensity, turnDegrees));
    }
    this.pictureId = requireNonNull(pictureId);
    this.intensity = intensity;
    this.turnDegrees = turnDegrees;
    this.background = background;
  }

  /**
   * An equirectangular picture, {@code pack:path}: Radiance {@code .hdr}, PNG or JPEG. Its middle
   * lies toward -z.
   */
  public static Environment of(String pictureId) {
    return new Environment(pictureId, 1, 0, false);
  }

  /** This environment, with a factor on its light. */
  public Environment withIntensity(float intensity) {
    return new Environment(pictureId, intensity, turnDegrees, background);
  }

  /** This environment, turned about y: anticlockwise, seen from above. */
  public Environment withTurn(float degrees) {
    return new Environment(pictureId, intensity, degrees, background);
  }

  /** This environment, also seen where nothing is drawn. */
  public Environment asBackground() {
    return new Environment(pictureId, intensity, turnDegrees, true);
  }

  /** The picture's content id. */
  public String pictureId() {
    return pictureId;
  }

  /** The factor on its light. */
  public float intensity() {
    return intensity;
  }

  /** How far it is turned about y. */
  public float turnDegrees() {
    return turnDegrees;
  }

  /** Whether it is seen where nothing is drawn. */
  public boolean isBackground() {
    return background;
  }
}
