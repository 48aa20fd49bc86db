package hotplate.gpu;

import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.Prompts;
import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Turns what {@link Window#pump} gathers from the keyboard, the mouse and the gamepads into a
 * game's actions. A resident service, which the host calls on the frame thread. With no window it
 * gives idle players, and prompts with a US keyboard's labels.
 */
@ProviderType
public interface InputDevices extends Prompts {
  /** The keys that the host keeps for itself. No action can be bound to them. */
  List<Key> HOST_KEYS = List.of(Key.F3, Key.F5, Key.F9, Key.F11, Key.F12);

  /**
   * Starts afresh for a game. Keys that are down count only once they have been released.
   *
   * @param players how many people are in the game already; each gets the next device to be used
   */
  void start(String gameId, Controls controls, int players);

  /**
   * Goes on after a swap or a load, with at least this many players. Those who have joined keep
   * their devices, and held keys stay held.
   */
  void resume(Controls controls, int players);

  /**
   * Takes the input of one tick. A press that was released again since the last tick is there, as
   * pressed and held. The pointer has no target yet.
   */
  Input takeInput();

  /** Takes the presses of {@link #HOST_KEYS} and of reserved keys since the last call. */
  List<Key> takeHostKeys();

  /**
   * Keeps further keys from the game, until the next call.
   *
   * @since 1.1
   */
  default void reserveKeys(Set<Key> keys) {}

  /**
   * Whether a key that the host has taken is still down.
   *
   * @since 1.1
   */
  default boolean isDown(Key key) {
    return false;
  }

  /**
   * Says what the keyboard and the mouse are for from now on.
   *
   * @since 1.1
   */
  default void useMode(InputMode mode) {}

  /**
   * Whether a player, counted from 0, holds a gamepad.
   *
   * @since 1.1
   */
  default boolean usesGamepad(int player) {

    return false;
  }
}
