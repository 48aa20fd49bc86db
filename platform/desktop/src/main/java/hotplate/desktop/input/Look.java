package hotplate.desktop.input;

import hotplate.api.game.Game;
import hotplate.api.input.PlayerInput;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;

/** Gathers how far a captured mouse has moved, and makes degrees of that and of a stick. */
final class Look {
  private static final float DEGREES_PER_COUNT = 0.12f;
  private static final float STICK_DEGREES_PER_SECOND = 200;

  private final Settings settings;
  private double lastX = Double.NaN;
  private double lastY = Double.NaN;
  private float right;
  private float down;

  Look(Settings settings) {
    this.settings = settings;
  }

  /** The first place after {@link #forget} is only where the next is measured from. */
  void move(double x, double y) {
    if (!Double.isNaN(lastX)) {
      right += (float) (x - lastX) * DEGREES_PER_COUNT;
      down += (float) (y - lastY) * DEGREES_PER_COUNT;
    }
    lastX = x;
    lastY = y;
  }

  void forget() {
    lastX = Double.NaN;
    right = 0;
    down = 0;
  }

  /** A player's input, turned by all that the mouse has gathered. */
  PlayerInput takeMouse(PlayerInput player) {
    PlayerInput turned = turn(player, right, down);
    right = 0;
    down = 0;
    return turned;
  }

  /** A player's input, turned by a tick of a stick: slowly near its centre, for aiming. */
  PlayerInput withStick(PlayerInput player, float x, float y) {
    float degrees = (float) Math.hypot(x, y) * STICK_DEGREES_PER_SECOND * Game.TICK_SECONDS;
    return turn(player, x * degrees, y * degrees);
  }

  private PlayerInput turn(PlayerInput player, float x, float y) {
    float speed = settings.get(Setting.LOOK_SPEED);
    return player.turned(x * speed, y * (settings.get(Setting.INVERT_LOOK) ? -speed : speed));
  }
}
