package hotplate.host.run;

import hotplate.api.game.GameProvider;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.List;

/**
 * The running game in its next bundle: restored from a keyframe, and fed each tick that the old one
 * has played since. It has a solver of its own, and no effects. For one thread at a time.
 */
final class Standby {
  private final GameProvider provider;
  private final Keyframe start;
  private final boolean otherRules;
  private final Simulation simulation;
  private final List<TickRecord> played = new ArrayList<>();

  /** It throws what the game throws. */
  Standby(GameProvider provider, Environment environment, Keyframe from, boolean otherRules) {
    this.provider = provider;
    this.otherRules = otherRules;
    simulation =
        Simulation.restore(provider, environment, from.content(), from.tick(), from.state());
    start = new Keyframe(from.tick(), from.state(), simulation.content(), from.rules());
  }

  /** Plays the ticks that follow its own; their effects have happened already. */
  void catchUp(List<TickRecord> missed) {
    for (TickRecord record : missed) {
      // Other rules ask the air other questions, so only the input still holds.
      played.add(
          simulation.step(
              otherRules
                  ? TickRecord.live(record.input(), record.seating()).withCheck(record.check())
                  : record));
      simulation.takeEffects();
    }
  }

  GameProvider provider() {
    return provider;
  }

  Keyframe start() {
    return start;
  }

  Simulation simulation() {
    return simulation;
  }

  /** The ticks since its start, as they turned out here. */
  List<TickRecord> played() {
    return List.copyOf(played);
  }
}
