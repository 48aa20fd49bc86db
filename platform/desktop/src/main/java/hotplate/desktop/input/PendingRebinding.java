package hotplate.desktop.input;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.settings.Bindings.Slot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rebinding that waits for its key or button. */
record PendingRebinding(String gameId, Controls controls, Action action, Slot slot) {
  private static final Control ESCAPE = new Control.OfKey(Key.ESCAPE);

  private static final Control CLICK = new Control.OfKey(Key.MOUSE_LEFT);

  /** Binds the control, unless it is one that cancels. */
  void finish(Control control, Keymap keymap) {
    if (cancels(control)) {
      return;
    }
    List<Control> old = keymap.bound(gameId, action, slot);
    if (old.contains(control)) {
      return;
    }
    Map<Keymap.Entry, List<Control>> changes = new LinkedHashMap<>();
    for (Action other : controls.actions()) {
      for (Slot otherSlot : Slot.values()) {
        List<Control> kept = new ArrayList<>(keymap.bound(gameId, other, otherSlot));
        if (kept.removeIf(control::equals)) {
          changes.put(new Keymap.Entry(gameId, other.id(), otherSlot), kept.isEmpty() ? old : kept);
        }
      }
    }
    changes.put(new Keymap.Entry(gameId, action.id(), slot), List.of(control));
    keymap.change(changes);
  }

  private boolean cancels(Control control) {
    boolean wrongDevice = (control instanceof Control.OfButton) != (slot == Slot.GAMEPAD);
    return wrongDevice
        || (control.equals(CLICK) && !usesMouse())
        || (control.equals(ESCAPE) && !Keymap.defaults(action, slot).contains(ESCAPE));
  }

  /** In any other game the primary button is for pointing, and would do two things at once. */
  private boolean usesMouse() {
    return controls.actions().stream()
        .flatMap(each -> Stream.concat(each.leftKeys().stream(), each.rightKeys().stream()))
        .anyMatch(Key::isMouseButton);
  }
}
