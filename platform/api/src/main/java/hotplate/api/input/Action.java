package hotplate.api.input;

import java.util.List;

/**
 * Something that a player can do, with the bindings that it has until they are changed.
 *
 * @param id a lower-case word, as scripts, replays and settings name it
 * @param label what the settings screen calls it
 * @param leftKeys for the player on the left half of the keyboard
 * @param rightKeys for the player on the right half
 * @param buttons for a player with a gamepad
 */
public record Action(
    String id, String label, List<Key> leftKeys, List<Key> rightKeys, List<PadButton> buttons) {
  public static final Action UP =
      new Action(
          "up",
          "Up",
          List.of(Key.W),
          List.of(Key.UP),
          List.of(PadButton.DPAD_UP, PadButton.STICK_UP));
  public static final Action DOWN =
      new Action(
          "down",
          "Down",
          List.of(Key.S),
          List.of(Key.DOWN),
          List.of(PadButton.DPAD_DOWN, PadButton.STICK_DOWN));
  public static final Action LEFT =
      new Action(
          "left",
          "Left",
          List.of(Key.A),
          List.of(Key.LEFT),
          List.of(PadButton.DPAD_LEFT, PadButton.STICK_LEFT));
  public static final Action RIGHT =
      new Action(
          "right",
          "Right",
          List.of(Key.D),
          List.of(Key.RIGHT),
          List.of(PadButton.DPAD_RIGHT, PadButton.STICK_RIGHT));
  public static final Action USE =
      new Action(
          "use",
          "Use",
          List.of(Key.E, Key.SPACE),
          List.of(Key.ENTER, Key.KP_ENTER),
          List.of(PadButton.A));
  public static final Action BACK =
      new Action("back", "Back", List.of(Key.ESCAPE), List.of(Key.BACKSPACE), List.of(PadButton.B));

  /** The actions that every game understands. */
  public static final List<Action> STANDARD = List.of(UP, DOWN, LEFT, RIGHT, USE, BACK);

  public Action {
    if (!id.matches("[a-z][a-z0-9-]*")) {
      throw new IllegalArgumentException("an action's id is a lower-case word, not '" + id + "'");
    }
    leftKeys = List.copyOf(leftKeys);
    rightKeys = List.copyOf(rightKeys);
    buttons = List.copyOf(buttons);
  }

  /** An action with one binding on each kind of device. */
  public static Action of(String id, String label, Key left, Key right, PadButton button) {
    return new Action(id, label, List.of(left), List.of(right), List.of(button));
  }

  /**
   * An action that has no key or button until the player binds one.
   *
   * @since 1.1
   */
  public static Action of(String id, String label) {
    return new Action(id, label, List.of(), List.of(), List.of());
  }
}
