package hotplate.desktop.input;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.EditKey;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Bindings.Slot;
import hotplate.api.settings.Settings;
import hotplate.gpu.InputDevices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Turns each device's events into a player's actions, or hands them to a rebinding that is waiting
 * for a key.
 */
public final class InputRouter implements DeviceEvents, InputDevices {
  /** Bounds what piles up while no tick takes it, as when a game waits for a service. */
  private static final int MAX_WAITING = 256;

  private final Keymap keymap;
  private final Seats seats = new Seats();
  private final Mouse mouse = new Mouse();
  private final SortedMap<Integer, Gamepad> gamepads = new TreeMap<>();
  private final List<Press> held = new ArrayList<>();
  private final List<Press> pressed = new ArrayList<>();
  private final List<Key> hostKeys = new ArrayList<>();
  private final Set<Key> hostKeysDown = EnumSet.noneOf(Key.class);
  private final Typing typing = new Typing();
  private final Look look;
  private final BindingEditor bindings;

  private Set<Key> reserved = Set.of();
  private InputMode mode = InputMode.PLAY;
  private Caret caret = new Caret(0, 0, 0);
  private String gameId = "";
  private Controls controls = Controls.standard(1);
  private boolean focused = true;

  /** Whether the last key to go down ended a capture, so that its character is not typed. */
  private boolean keyCaptured;

  private record Press(int device, Control control, int player, String actionId) {}

  /** Reads and changes bindings in this keymap, and follows the settings for looking round. */
  public InputRouter(Keymap keymap, Settings settings) {
    look = new Look(settings);
    this.keymap = keymap;
    bindings = new BindingEditor(keymap, seats, gamepads, this::forget);
  }

  public Bindings bindings() {
    return bindings;
  }

  @Override
  public void start(String gameId, Controls controls, int players) {
    this.gameId = gameId;
    bindings.cancelCapture();
    seats.clear();
    forget();
    resume(controls, players);
  }

  @Override
  public void resume(Controls controls, int players) {
    this.controls = controls;
    seats.resize(controls.maxPlayers(), players);
  }

  private void forget() {
    held.clear();
    pressed.clear();
    typing.take();
    mouse.forget();
    look.forget();
  }

  @Override
  public void useMode(InputMode next) {
    if (next == mode) {
      return;
    }
    if (next == InputMode.TEXT) {
      held.removeIf(press -> press.device == PlayerDevice.KEYBOARD);
    }
    if (next == InputMode.LOOK) {
      mouse.capture();
    }
    look.forget();
    typing.compose("");
    mode = next;
  }

  @Override
  public InputMode mode() {
    return mode;
  }

  @Override
  public boolean usesGamepad(int player) {
    return !seats.promptSource(player).isKeyboard();
  }

  @Override
  public Input takeInput() {
    List<PlayerInput> players = new ArrayList<>();
    for (int player = 0; player < seats.count(); player++) {
      List<String> presses = actionsOf(player, pressed);
      Set<String> down = new HashSet<>(presses);
      down.addAll(actionsOf(player, held));
      var input = new PlayerInput(down, presses, axesOf(player));
      players.add(mode == InputMode.LOOK && focused ? looking(player, input) : input);
    }
    Pointer pointer = mouse.take();
    Input input = new Input(players, bindings.capturing() ? Pointer.NONE : pointer, typing.take());
    pressed.clear();
    return input;
  }

  /** The mouse goes with the left half of the keyboard. */
  private PlayerInput looking(int player, PlayerInput input) {
    PlayerInput turned =
        seats.ownerOf(PlayerDevice.LEFT_KEYS) == player ? look.takeMouse(input) : input;
    for (var entry : gamepads.entrySet()) {
      if (seats.steers(PlayerDevice.gamepad(entry.getKey()), player)) {
        // The stick that the player does not walk with.
        boolean swapped = inPlaceOf(PadAxis.LEFT_X) == PadAxis.RIGHT_X;
        Gamepad gamepad = entry.getValue();
        turned =
            look.withStick(
                turned,
                gamepad.value(swapped ? PadAxis.LEFT_X : PadAxis.RIGHT_X),
                gamepad.value(swapped ? PadAxis.LEFT_Y : PadAxis.RIGHT_Y));
      }
    }
    return turned;
  }

  private static List<String> actionsOf(int player, List<Press> presses) {
    List<String> actions = new ArrayList<>();
    for (Press press : presses) {
      if (press.player == player) {
        actions.add(press.actionId);
      }
    }
    return actions;
  }

  private Map<String, Float> axesOf(int player) {
    Map<String, Float> axes = new HashMap<>();
    gamepads.forEach(
        (number, gamepad) -> {
          if (focused
              && !bindings.capturing()
              && seats.steers(PlayerDevice.gamepad(number), player)) {
            for (Axis axis : controls.axes()) {
              float value = gamepad.value(keymap.padAxis(gameId, axis));
              if (Math.abs(value) > Math.abs(axes.getOrDefault(axis.id(), 0f))) {
                axes.put(axis.id(), value);
              }
            }
          }
        });
    return axes;
  }

  @Override
  public List<Key> takeHostKeys() {
    List<Key> taken = List.copyOf(hostKeys);
    hostKeys.clear();
    return taken;
  }

  @Override
  public void reserveKeys(Set<Key> keys) {
    reserved = keys;
  }

  @Override
  public boolean isDown(Key key) {
    return hostKeysDown.contains(key);
  }

  @Override
  public void layout(Function<Key, Optional<String>> printedOn) {
    bindings.useLayout(printedOn);
  }

  @Override
  public void key(Key key, boolean down) {
    Control control = new Control.OfKey(key);
    if (!down) {
      hostKeysDown.remove(key);
      release(PlayerDevice.KEYBOARD, control);
    } else if (HOST_KEYS.contains(key) || reserved.contains(key)) {
      hostKeys.add(key);
      hostKeysDown.add(key);
      keyCaptured = true;
    } else if (mode == InputMode.TEXT) {
      keyCaptured = false;
      seats.noteKeyboard();
    } else if (!key.isMouseButton() || mode != InputMode.MENU || bindings.capturing()) {
      keyCaptured = bindings.capturing() && !key.isMouseButton();
      press(control, List.of(PlayerDevice.LEFT_KEYS, PlayerDevice.RIGHT_KEYS));
    }
  }

  private void press(Control control, List<PlayerDevice> sources) {
    if (bindings.finishCapture(control)) {
      return;
    }
    for (Action action : controls.actions()) {
      // A key that both halves share is one press, for a half that is in use if there is one.
      sources.stream()
          .filter(source -> keymap.bound(gameId, action, source.slot()).contains(control))
          .min(Comparator.comparing(source -> !seats.isSeated(source)))
          .ifPresent(source -> press(control, source, action));
    }
  }

  private void press(Control control, PlayerDevice source, Action action) {
    OptionalInt player =
        source.isKeyboard() && isCommon(action)
            ? seats.routeCommonKey(source)
            : seats.route(source, action);
    if (player.isPresent()) {
      Press press = new Press(source.device(), control, player.getAsInt(), action.id());
      held.add(press);
      if (pressed.size() < MAX_WAITING) {
        pressed.add(press);
      }
    }
  }

  /**
   * Back, the pause menu, and any action that only one half has a key for, works for every player.
   */
  private boolean isCommon(Action action) {
    return Seats.goesBack(action)
        || keymap.bound(gameId, action, Slot.LEFT_KEYS).isEmpty()
        || keymap.bound(gameId, action, Slot.RIGHT_KEYS).isEmpty();
  }

  private void release(int device, Control control) {
    held.removeIf(press -> press.device == device && press.control.equals(control));
  }

  @Override
  public void typed(int codePoint) {
    if (!bindings.capturing() && !keyCaptured) {
      typing.add(codePoint);
    }
  }

  @Override
  public void edit(EditKey key) {
    if ((mode == InputMode.TEXT || key == EditKey.BACKSPACE) && !typing.inputMethodTakes(key)) {
      typed(key.character());
    }
  }

  @Override
  public void letterKey() {
    typing.letterKey();
  }

  @Override
  public void paste(String text) {
    typing.paste(text);
  }

  @Override
  public void compose(String text) {
    typing.compose(mode == InputMode.TEXT ? text : "");
  }

  @Override
  public String composition() {
    return typing.composition();
  }

  @Override
  public void showCaret(float x, float top, float height) {
    caret = new Caret(x, top, height);
  }

  @Override
  public Caret caret() {
    return caret;
  }

  @Override
  public void pointerAt(double x, double y, int windowWidth, int windowHeight) {
    if (mode == InputMode.LOOK) {
      look.move(x, y);
    } else {
      mouse.move(x, y, windowWidth, windowHeight);
    }
  }

  @Override
  public void pointerLeft() {
    mouse.leave();
  }

  @Override
  public void button(Pointer.Button button, boolean down) {
    if (!down) {
      mouse.release(button);
    } else if (!bindings.capturing() && mode != InputMode.LOOK) {
      mouse.press(button);
    }
    key(button.key(), down);
  }

  @Override
  public void wheel(double notches) {
    mouse.turn(notches);
  }

  @Override
  public void focus(boolean focused) {
    this.focused = focused;
    look.forget();
    if (!focused) {
      held.clear();
      hostKeysDown.clear();
      mouse.releaseAll();
    }
  }

  @Override
  public boolean gamepad(int number, PadReading reading) {
    boolean known = gamepads.containsKey(number);
    Gamepad gamepad = gamepads.computeIfAbsent(number, unused -> new Gamepad(reading));
    Set<PadButton> before = gamepad.down();
    gamepad.update(reading, inPlaceOf(PadAxis.LEFT_X), inPlaceOf(PadAxis.LEFT_Y));
    // The button that woke a gamepad up is not meant for the game.
    if (!known || !focused) {
      return !known;
    }
    for (PadButton button : before) {
      if (!gamepad.down().contains(button)) {
        release(number, new Control.OfButton(button));
      }
    }
    for (PadButton button : gamepad.down()) {
      if (!before.contains(button)) {
        press(new Control.OfButton(button), List.of(PlayerDevice.gamepad(number)));
      }
    }
    return !before.isEmpty()
        || !gamepad.down().isEmpty()
        || Arrays.stream(PadAxis.values()).anyMatch(axis -> gamepad.value(axis) != 0);
  }

  /** Where the player has moved the axis that the game put here. */
  private PadAxis inPlaceOf(PadAxis usual) {
    return controls.axes().stream()
        .filter(axis -> axis.pad() == usual)
        .findFirst()
        .map(axis -> keymap.padAxis(gameId, axis))
        .orElse(usual);
  }

  @Override
  public void gamepadGone(int number) {
    gamepads.remove(number);
    held.removeIf(press -> press.device == number);
    seats.unplug(PlayerDevice.gamepad(number));
  }

  @Override
  public String label(int player, Action action) {
    return bindings.label(gameId, player, action);
  }

  @Override
  public String gamepadLabel(Action action) {
    return bindings.labels(gameId, action, Slot.GAMEPAD).stream().findFirst().orElse("Unbound");
  }
}
