package hotplate.api.input;

import java.util.List;

/**
 * Everything that a tick may depend on, the snapshot apart. A replay is a list of these.
 *
 * @param players an entry for each person who has joined, in order; the list grows when one joins
 * @param typed text typed since the last tick, in the keyboard's layout; a backspace is {@code \b}
 */
public record Input(List<PlayerInput> players, Pointer pointer, String typed) {
  /** Nobody, doing nothing. */
  public static final Input NONE = new Input(List.of(), Pointer.NONE, "");

  public Input {
    players = List.copyOf(players);
  }

  /** Players with no mouse and no text. */
  public static Input of(PlayerInput... players) {
    return new Input(List.of(players), Pointer.NONE, "");
  }

  /** One player's input, counted from 0; hands off for a player who has not joined. */
  public PlayerInput player(int index) {
    return index < players.size() ? players.get(index) : PlayerInput.NONE;
  }

  /**
   * Whether any player pressed an action in this tick.
   *
   * @since 1.1
   */
  public boolean anyPressed(Action action) {
    return players.stream().anyMatch(player -> player.wasPressed(action));
  }
}
