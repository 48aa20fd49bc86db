package hotplate.host.run;

import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.host.simulation.Effect;
import java.util.List;
import java.util.OptionalInt;

/** This machine's part in the running game. Offline it has all of it, which the defaults say. */
public interface Presence {
  Presence OFFLINE = new Presence() {};

  /** What the devices listen for, given what the game does. */
  default Controls controls(Controls game) {
    return game;
  }

  /** How many people are at this machine's devices to begin with. */
  default int devicePlayers(Launch launch) {
    return launch.players();
  }

  /** Which of this machine's players has a seat; empty if the seat is not one of theirs. */
  default OptionalInt playerAt(int seat) {
    return OptionalInt.of(seat);
  }

  /** Those of a tick's effects that are still to be carried out. */
  default List<Effect> outstanding(List<Effect> effects) {
    return effects;
  }

  /** Whether a write, a delete or an export may reach this machine's disk. */
  default boolean stores(Effect effect) {
    return true;
  }
}
