package hotplate.desktop.input;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Bindings.Slot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says what each action is bound to, as the player's devices label it, and changes that. */
final class BindingEditor implements Bindings {
  private final Keymap keymap;
  private final Seats seats;
  private final SortedMap<Integer, Gamepad> gamepads;
  private final Runnable forgetInput;
  private final Labels labels = new Labels();
  private @Nullable PendingRebinding capture;

  /**
   * Takes the router's own seats and gamepads, which it only reads.
   *
   * @param forgetInput run when a capture begins
   */
  BindingEditor(
      Keymap keymap, Seats seats, SortedMap<Integer, Gamepad> gamepads, Runnable forgetInput) {
    this.keymap = keymap;
    this.seats = seats;
    this.gamepads = gamepads;
    this.forgetInput = forgetInput;
  }

  void useLayout(Function<Key, Optional<String>> printedOn) {
    labels.useLayout(printedOn);
  }

  /** Hands a press to the capture that is waiting; false if none is. */
  boolean finishCapture(Control control) {
    PendingRebinding finishing = capture;
    capture = null;
    if (finishing != null) {
      finishing.finish(control, keymap);
    }
    return finishing != null;
  }

  void cancelCapture() {
    capture = null;
  }

  /** The key or button to name in a player's prompt. */
  String label(String gameId, int player, Action action) {
    PlayerDevice source = seats.promptSource(player);
    for (Slot slot : List.of(source.slot(), Slot.LEFT_KEYS, Slot.RIGHT_KEYS)) {
      List<Control> bound = keymap.bound(gameId, action, slot);
      if (!bound.isEmpty()) {
        return labels.of(bound.get(0), padName(source.device()));
      }
    }
    return "Unbound";
  }

  @Override
  public List<String> labels(String gameId, Action action, Slot slot) {
    String padName = padName(seats.promptSource(0).device());
    return keymap.bound(gameId, action, slot).stream()
        .map(control -> labels.of(control, padName))
        .toList();
  }

  @Override
  public void capture(String gameId, Controls controls, Action action, Slot slot) {
    capture = new PendingRebinding(gameId, controls, action, slot);
    forgetInput.run();
  }

  @Override
  public boolean capturing() {
    return capture != null;
  }

  @Override
  public PadAxis padAxis(String gameId, Axis axis) {
    return keymap.padAxis(gameId, axis);
  }

  @Override
  public void moveAxis(String gameId, Controls controls, Axis axis, PadAxis to) {
    Map<Keymap.AxisEntry, PadAxis> moves = new HashMap<>();
    for (Axis other : controls.axes()) {
      if (padAxis(gameId, other) == to) {
        moves.put(new Keymap.AxisEntry(gameId, other.id()), padAxis(gameId, axis));
      }
    }
    moves.put(new Keymap.AxisEntry(gameId, axis.id()), to);
    keymap.moveAxes(moves);
  }

  @Override
  public void reset(String gameId) {
    keymap.reset(gameId);
  }

  @Override
  public List<String> gamepads() {
    return gamepads.values().stream().map(Gamepad::name).toList();
  }

  private String padName(int device) {
    Gamepad gamepad = gamepads.get(device);
    return gamepad != null ? gamepad.name() : gamepads().stream().findFirst().orElse("");
  }
}
