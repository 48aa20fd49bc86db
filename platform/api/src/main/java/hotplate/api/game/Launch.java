package hotplate.api.game;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How a game was asked for. It is kept with each save and replay.
 *
 * @param options as typed, or as the chosen mode gives them; empty for a bare {@code hotplate play
 *     GAME}
 * @param players people at the start, 0 to 4
 * @param bots computer players
 * @param seed where all of the game's randomness comes from
 */
public record Launch(String game, Map<String, String> options, int players, int bots, long seed) {
  /** Copies the options, sorted by name. */
  public Launch {
    options = Collections.unmodifiableSortedMap(new TreeMap<>(options));
  }

  /** One person, no computer players and seed 1. */
  public static Launch of(String game, Map<String, String> options) {
    return new Launch(game, options, 1, 0, 1);
  }

  /** The value of a {@link GameInfo.Option}, if it was given. */
  public Optional<String> option(String name) {
    return Optional.ofNullable(options.get(name));
  }
}
