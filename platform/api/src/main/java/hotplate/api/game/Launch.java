package hotplate.api.game;

import hotplate.api.problem.ProblemException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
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

  /**
   * The constant that an option names, in any letter case and with a hyphen for an underscore.
   *
   * @param usual for when the option was not given
   * @throws ProblemException if it names none, with a list of those that there are
   * @since 1.1
   */
  public <E extends Enum<E>> E option(String name, E usual) {
    var choices = new LinkedHashMap<String, E>();
    for (E each : usual.getDeclaringClass().getEnumConstants()) {
      choices.put(typed(each.name()), each);
    }
    String given = option(name).orElse(usual.name());
    E chosen = choices.get(typed(given));
    if (chosen == null) {
      throw new ProblemException(
          "--" + name + " cannot be '" + given + "'",
          "give one of " + String.join(", ", choices.keySet()));
    }
    return chosen;
  }

  private static String typed(String word) {
    return word.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
