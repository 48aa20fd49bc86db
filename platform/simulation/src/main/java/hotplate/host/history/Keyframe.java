package hotplate.host.history;

import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import java.util.List;

/**
 * A point from which a game can go on.
 *
 * @param tick how many ticks lie behind it
 * @param rules the bundles that play the ticks after it: the game's, and those that are wired to it
 */
public record Keyframe(long tick, GameState state, PinnedContent content, List<BundleId> rules) {
  public Keyframe {
    rules = List.copyOf(rules);
  }
}
