package hotplate.api.scene;

import hotplate.api.canvas.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The light that fills a whole scene.
 *
 * @param background what is seen where nothing is drawn
 * @param sky the ambient light from above, which is all that a floor in shadow gets
 * @param ground the ambient light from below
 * @param towardSun the direction in which the sun stands, of any length
 * @param sun the colour of the one light that casts shadows
 * @param sunIntensity 1 shows a surface that faces a white sun in its own colour; 0 is no sun
 */
public record Lighting(
    Color background, Color sky, Color ground, Vector3fc towardSun, Color sun, float sunIntensity) {

  /** A warm sun from the front left, cool shade and a dark blue background. */
  public static final Lighting DAY =
      new Lighting(
          Color.rgb(0x141a2b),
          Color.rgb(0x9aa6c0),
          Color.rgb(0x6b6460),
          new Vector3f(-0.45f, 0.8f, 0.4f),
          Color.rgb(0xfff0d8),
          0.95f);

  /** Normalises the direction; throws {@link IllegalArgumentException} if it has none. */
  public Lighting {
    towardSun = towardSun.normalize(new Vector3f());
    if (!towardSun.isFinite()) {
      throw new IllegalArgumentException("the direction toward the sun must be finite, and not 0");
    }
  }

  /** This lighting before another background. */
  public Lighting withBackground(Color background) {
    return new Lighting(background, sky, ground, towardSun, sun, sunIntensity);
  }

  /** This lighting with other ambient light. */
  public Lighting withAmbient(Color sky, Color ground) {
    return new Lighting(background, sky, ground, towardSun, sun, sunIntensity);
  }

  /** This lighting with another sun. */
  public Lighting withSun(Vector3fc towardSun, Color sun, float sunIntensity) {
    return new Lighting(background, sky, ground, towardSun, sun, sunIntensity);
  }
}
