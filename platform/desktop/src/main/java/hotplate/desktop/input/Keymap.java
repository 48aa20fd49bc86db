package hotplate.desktop.input;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.PadAxis;
import hotplate.api.settings.Bindings.Slot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The bindings that the player has changed. */
public interface Keymap {

  /** One set of bindings of one action of one game. */
  record Entry(String gameId, String actionId, Slot slot) {}

  /** One analogue axis of one game. */
  record AxisEntry(String gameId, String axisId) {}

  /** What the player chose, if anything. */
  Optional<List<Control>> changed(Entry entry);

  /** Changes these entries together, and saves them. */
  void change(Map<Entry, List<Control>> entries);

  /** Where an axis is now. */
  PadAxis padAxis(String gameId, Axis axis);

  /** Moves these axes together, and saves them. */
  void moveAxes(Map<AxisEntry, PadAxis> entries);

  /** Forgets a game's changes. */
  void reset(String gameId);

  /** What an action is bound to now. */
  default List<Control> bound(String gameId, Action action, Slot slot) {
    return changed(new Entry(gameId, action.id(), slot)).orElseGet(() -> defaults(action, slot));
  }

  /** What an action is bound to until the player changes it. */
  static List<Control> defaults(Action action, Slot slot) {
    return switch (slot) {
      case LEFT_KEYS -> action.leftKeys().stream().<Control>map(Control.OfKey::new).toList();
      case RIGHT_KEYS -> action.rightKeys().stream().<Control>map(Control.OfKey::new).toList();
      case GAMEPAD -> action.buttons().stream().<Control>map(Control.OfButton::new).toList();
    };
  }
}
