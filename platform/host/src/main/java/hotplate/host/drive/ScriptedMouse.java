package hotplate.host.drive;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The mouse of scripts and the console. It stands in for the real one until that is used. */
final class ScriptedMouse {
  /** How far a captured mouse turns the view, from one edge of the picture to the other. */
  private static final float DEGREES_ACROSS = 180;

  private final Set<Pointer.Button> pressed = EnumSet.noneOf(Pointer.Button.class);
  private final float aspect;
  private float x = 0.5f;
  private float y = 0.5f;
  private float reportedX = x;
  private float reportedY = y;
  private boolean inUse;
  private boolean moved;

  ScriptedMouse(float aspect) {
    this.aspect = aspect;
  }

  void point(float toX, float toY) {
    x = toX;
    y = toY;
    moved = true;
  }

  void click(Pointer.Button button) {
    pressed.add(button);
  }

  boolean pending() {
    return moved || clicks();
  }

  boolean clicks() {
    return !pressed.isEmpty();
  }

  /** The ids of the actions that its clicks press, by a game's own bindings. */
  List<String> actions(Controls controls) {
    return controls.actions().stream()
        .filter(
            action ->
                pressed.stream()
                    .map(Pointer.Button::key)
                    .anyMatch(
                        key -> action.leftKeys().contains(key) || action.rightKeys().contains(key)))
        .map(Action::id)
        .toList();
  }

  /** The first player's input, turned by the way that it has moved. */
  PlayerInput turn(PlayerInput player) {
    return player.turned((x - reportedX) * DEGREES_ACROSS, (y - reportedY) * DEGREES_ACROSS);
  }

  /** One tick's pointer. */
  Pointer take(Pointer real, InputMode mode) {
    inUse = pending() || (inUse && !real.moved() && real.pressed().isEmpty());
    Pointer pointer =
        inUse && mode != InputMode.LOOK
            ? new Pointer(
                x,
                y,
                real.x() < 0 ? aspect : real.aspect(),
                "",
                moved,
                pressed,
                pressed,
                real.wheel())
            : real;
    reportedX = x;
    reportedY = y;
    moved = false;
    pressed.clear();
    return pointer;
  }
}
