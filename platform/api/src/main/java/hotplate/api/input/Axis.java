package hotplate.api.input;

/**
 * An analogue value from -1 to 1.
 *
 * @param id a lower-case word, as replays and settings name it
 * @param negative the action that stands for -1 on a keyboard and in scripts
 * @param positive the action that stands for 1
 * @param pad where it is on a gamepad until the player moves it
 */
public record Axis(String id, Action negative, Action positive, PadAxis pad) {
  /** Left to right. */
  public static final Axis X = new Axis("x", Action.LEFT, Action.RIGHT, PadAxis.LEFT_X);

  /** Up to down. */
  public static final Axis Y = new Axis("y", Action.UP, Action.DOWN, PadAxis.LEFT_Y);

  public Axis {
    if (!id.matches("[a-z][a-z0-9-]*")) {
      throw new IllegalArgumentException("an axis's id is a lower-case word, not '" + id + "'");
    }
  }
}
