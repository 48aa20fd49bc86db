package hotplate.host.drive;

import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The keys that scripts and the console hold down, added to what the devices give. */
final class ScriptedInput {
  private final List<Keys> players = new ArrayList<>();

  private static final class Keys {
    final Set<String> held = new HashSet<>();
    final List<String> pressed = new ArrayList<>();
  }

  void apply(ConsoleCommand command, Controls controls) {
    int player = command.player(controls);
    String action = command.action(controls);
    while (players.size() <= player) {
      players.add(new Keys());
    }
    Keys keys = players.get(player);
    if (command.verb() == Verb.RELEASE) {
      keys.held.remove(action);
    } else if (command.verb() == Verb.TAP || keys.held.add(action)) {
      keys.pressed.add(action);
    }
  }

  /** Whether a press has not reached the game yet. */
  boolean pending() {
    return players.stream().anyMatch(keys -> !keys.pressed.isEmpty());
  }

  /** One tick's input. */
  Input merge(Input devices) {
    if (players.isEmpty()) {
      return devices;
    }
    var merged = new ArrayList<PlayerInput>();
    for (int index = 0; index < Math.max(players.size(), devices.players().size()); index++) {
      PlayerInput real = devices.player(index);
      Keys keys = index < players.size() ? players.get(index) : new Keys();
      Set<String> held = new HashSet<>(real.held());
      held.addAll(keys.held);
      held.addAll(keys.pressed);
      merged.add(
          new PlayerInput(
              held,
              Stream.concat(real.pressed().stream(), keys.pressed.stream()).toList(),
              real.axes()));
      keys.pressed.clear();
    }
    return new Input(merged, devices.pointer(), devices.typed());
  }

  void releaseAll() {
    players.clear();
  }
}
