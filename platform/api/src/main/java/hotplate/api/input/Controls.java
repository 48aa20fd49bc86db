package hotplate.api.input;

import java.util.List;
import java.util.stream.Stream;

/**
 * All that a game listens to.
 *
 * @param maxPlayers 1 to 4; with 1, any device steers that player, and with more, a spare device
 *     joins by pressing {@code use}
 */
public record Controls(List<Action> actions, List<Axis> axes, int maxPlayers) {
  /** The most people that can play at one screen. */
  public static final int MAX_PLAYERS = 4;

  public Controls {
    if (maxPlayers < 1 || maxPlayers > MAX_PLAYERS) {
      throw new IllegalArgumentException("maxPlayers must be 1 to 4, not " + maxPlayers);
    }
    actions = List.copyOf(actions);
    axes = List.copyOf(axes);
    requireDistinct("action", actions.stream().map(Action::id).toList());
    requireDistinct("axis", axes.stream().map(Axis::id).toList());
  }

  /** The standard actions and some more, with no axes. */
  public static Controls standard(int maxPlayers, Action... more) {
    return new Controls(
        Stream.concat(Action.STANDARD.stream(), Stream.of(more)).toList(), List.of(), maxPlayers);
  }

  /** The same, with these axes. */
  public Controls withAxes(Axis... declared) {
    return new Controls(actions, List.of(declared), maxPlayers);
  }

  private static void requireDistinct(String kind, List<String> ids) {
    for (String id : ids) {
      if (ids.indexOf(id) != ids.lastIndexOf(id)) {
        throw new IllegalArgumentException("the " + kind + " '" + id + "' is declared twice");
      }
    }
  }
}
