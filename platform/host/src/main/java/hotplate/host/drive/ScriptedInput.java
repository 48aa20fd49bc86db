package hotplate.host.drive;

import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What scripts and the console do, added to what the devices give. A command that could not be told
 * apart from an earlier one in the same tick, such as a second click, waits for the next.
 */
final class ScriptedInput {
  private final List<Keys> players = new ArrayList<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private final StringBuilder typed = new StringBuilder();
  private final float aspect;
  private ScriptedMouse mouse;
  private Controls controls = Controls.standard(1);

  private record Waiting(ConsoleCommand command, Controls controls) {}

  private static final class Keys {
    final Set<String> held = new HashSet<>();
    final List<String> pressed = new ArrayList<>();
  }

  /** Takes the picture's width over its height. */
  ScriptedInput(float aspect) {
    this.aspect = aspect;
    mouse = new ScriptedMouse(aspect);
  }

  void apply(ConsoleCommand command, Controls current) {
    command.checkInput(current);
    waiting.add(new Waiting(command, current));
  }

  private void takeWaiting() {
    boolean keyed = false;
    while (!waiting.isEmpty() && !mouse.clicks()) {
      ConsoleCommand command = waiting.getFirst().command;
      boolean isKey = command.verb().isKey();
      // Text reaches a field only once the press that opens it has been played.
      if (command.verb() == Verb.TYPE ? keyed : !typed.isEmpty()) {
        return;
      }
      controls = waiting.remove().controls;
      keyed |= isKey && command.verb() != Verb.RELEASE;
      switch (command.verb()) {
        case POINT -> mouse.point(command.share(0), command.share(1));
        case CLICK -> mouse.click(command.button());
        case TYPE -> typed.append(command.argument(0));
        default -> key(command);
      }
    }
  }

  private void key(ConsoleCommand command) {

    String action = command.action(controls);
    Keys keys = keysOf(command.player(controls));
    if (command.verb() == Verb.RELEASE) {
      keys.held.remove(action);
    } else if (command.verb() == Verb.TAP || keys.held.add(action)) {
      keys.pressed.add(action);
    }
  }

  private Keys keysOf(int player) {
    while (players.size() <= player) {
      players.add(new Keys());
    }
    return players.get(player);
  }

  /** Whether a press has not reached the game yet. */
  boolean pending() {
    return waiting.stream().anyMatch(each -> each.command.verb() != Verb.RELEASE);
  }

  /** One tick's input. */
  Input merge(Input devices, InputMode mode) {
    takeWaiting();
    if (mouse.clicks() && (mode == InputMode.PLAY || mode == InputMode.LOOK)) {
      keysOf(0).pressed.addAll(mouse.actions(controls));
    }
    var merged = new ArrayList<PlayerInput>();
    for (int index = 0; index < Math.max(players.size(), devices.players().size()); index++) {
      PlayerInput real = devices.player(index);
      Keys keys = index < players.size() ? players.get(index) : new Keys();
      Set<String> held = new HashSet<>(real.held());
      held.addAll(keys.held);
      held.addAll(keys.pressed);
      var player =
          new PlayerInput(
              held,
              Stream.concat(real.pressed().stream(), keys.pressed.stream()).toList(),
              real.axes());
      merged.add(index == 0 && mode == InputMode.LOOK ? mouse.turn(player) : player);
      keys.pressed.clear();
    }
    var input = new Input(merged, mouse.take(devices.pointer(), mode), devices.typed() + typed);
    typed.setLength(0);
    return input;
  }

  void releaseAll() {
    players.clear();
    waiting.clear();
    mouse = new ScriptedMouse(aspect);
  }
}
