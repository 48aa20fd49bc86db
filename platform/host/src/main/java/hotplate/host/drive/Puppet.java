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
final class Puppet {
  private final List<Hands> players = new ArrayList<>();

  private static final class Hands {
    final Set<String> held = new HashSet<>();
    final List<String> pressed = new ArrayList<>();
  }

  void obey(Order order, Controls controls) {
    int player = order.player(controls);
    String action = order.action(controls);
    while (players.size() <= player) {
      players.add(new Hands());
    }
    Hands hands = players.get(player);
    if (order.verb() == Verb.RELEASE) {
      hands.held.remove(action);
    } else if (order.verb() == Verb.TAP || hands.held.add(action)) {
      hands.pressed.add(action);
    }
  }

  /** Whether a press has not reached the game yet. */
  boolean pending() {
    return players.stream().anyMatch(hands -> !hands.pressed.isEmpty());
  }

  /** One tick's input. */
  Input merge(Input devices) {
    if (players.isEmpty()) {
      return devices;
    }
    var merged = new ArrayList<PlayerInput>();
    for (int index = 0; index < Math.max(players.size(), devices.players().size()); index++) {
      PlayerInput real = devices.player(index);
      Hands hands = index < players.size() ? players.get(index) : new Hands();
      Set<String> held = new HashSet<>(real.held());
      held.addAll(hands.held);
      held.addAll(hands.pressed);
      merged.add(
          new PlayerInput(
              held,
              Stream.concat(real.pressed().stream(), hands.pressed.stream()).toList(),
              real.axes()));
      hands.pressed.clear();
    }
    return new Input(merged, devices.pointer(), devices.typed());
  }

  void letGo() {
    players.clear();
  }
}
