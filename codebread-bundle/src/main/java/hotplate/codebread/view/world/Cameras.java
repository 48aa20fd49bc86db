package hotplate.codebread.view.world;

import hotplate.api.scene.Camera;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import org.joml.Vector3f;

/** Where the ship is seen from: always from the south and above, so that up is north. */
public final class Cameras {
  private static final float PITCH_DEGREES = 54;
  private static final float FIELD_DEGREES = 30;
  private static final float SHAKE_SECONDS = 0.6f;

  private Cameras() {}

  /**
   * Follows a person, leaning toward the ship's middle so that less of the view is empty space.
   *
   * @param metresHigh how much the view shows from top to bottom
   */
  public static Camera following(
      FrameContext frame, ShiftState state, Person person, float metresHigh, float aspect) {
    Deck deck = state.ship().deck();
    float shake = 0;
    for (Breach breach : state.world().breaches) {
      if (breach.stage == Breach.Phase.OPEN) {
        shake += 0.25f * Math.max(0, 1 - frame.since(breach.impactTick) / SHAKE_SECONDS);
      }
    }
    float x = leaning(frame.x(person), deck.columns(), metresHigh * aspect * 0.24f);
    float z = leaning(frame.z(person), deck.rows(), metresHigh * 0.14f);
    return orbit(x + shake * frame.sway(11, 0), z + shake * frame.sway(13, 1), metresHigh, 0);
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
    return orbit(
        deck.columns() / 2f - aside * (float) Math.cos(yaw),
        deck.rows() / 2f + 0.5f + aside * (float) Math.sin(yaw),
        metresHigh,
        yawDegrees);
  }

  private static float leaning(float metres, float shipMetres, float mostLean) {
    float half = shipMetres / 2;
    return metres + (half - metres) * Math.min(0.6f, mostLean / half);
  }

  private static Camera orbit(float x, float z, float metresHigh, float yawDegrees) {
    float distance = metresHigh / 2 / (float) Math.tan(Math.toRadians(FIELD_DEGREES / 2));
    return Camera.orbit(
        new Vector3f(x, 0.5f, z), distance, yawDegrees, PITCH_DEGREES, FIELD_DEGREES);
  }
}
