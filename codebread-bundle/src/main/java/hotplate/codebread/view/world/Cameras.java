package hotplate.codebread.view.world;

import hotplate.api.scene.Camera;
import hotplate.codebread.rules.catalog.Deck;
import org.joml.Vector3f;

/** Where the ship is seen from: always from the south and above, so that up is north. */
public final class Cameras {
  /** The height of what a camera aims at. */
  public static final float TARGET_Y = 0.5f;

  private static final float PITCH_DEGREES = 54;
  private static final float FIELD_DEGREES = 30;

  /** How high a metre of floor is in the picture. */
  public static final float FORESHORTENING = (float) Math.sin(Math.toRadians(PITCH_DEGREES));

  private Cameras() {}

  /**
   * Looks at a place. Things are of one size in any part of the screen.
   *
   * @param metresHigh how much the whole screen would show from top to bottom
   * @param heightShare how much of the screen's height the view takes
   */
  public static Camera over(float x, float z, float metresHigh, float heightShare) {
    double halfHeight = heightShare * Math.tan(Math.toRadians(FIELD_DEGREES / 2));
    float field = (float) Math.toDegrees(2 * Math.atan(halfHeight));
    return Camera.orbit(
        new Vector3f(x, TARGET_Y, z), distance(metresHigh), 0, PITCH_DEGREES, field);
  }

  /**
   * Shows a whole ship.
   *
   * @param leftShare how much of the view's width, on the left, is taken by something else
   */
  public static Camera overview(Deck deck, float aspect, float leftShare, float yawDegrees) {
    float metresHigh =
        Math.max(deck.rows() * 1.05f + 10, (deck.columns() + 9) / (aspect * (1 - leftShare)));
    float aside = metresHigh * aspect * leftShare / 2;
    double yaw = Math.toRadians(yawDegrees);
    var target =
        new Vector3f(
            deck.columns() / 2f - aside * (float) Math.cos(yaw),
            TARGET_Y,
            deck.rows() / 2f + 0.5f + aside * (float) Math.sin(yaw));
    return Camera.orbit(target, distance(metresHigh), yawDegrees, PITCH_DEGREES, FIELD_DEGREES);
  }

  private static float distance(float metresHigh) {
    return metresHigh / 2 / (float) Math.tan(Math.toRadians(FIELD_DEGREES / 2));
  }
}
