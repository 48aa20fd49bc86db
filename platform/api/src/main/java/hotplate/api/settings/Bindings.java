package hotplate.api.settings;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.PadAxis;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Shows and changes each game's keys, buttons and axes: a resident service, for the frame thread.
 */
@ProviderType
public interface Bindings {

  /** The three sets of bindings that an action has. */
  enum Slot {
    LEFT_KEYS,
    RIGHT_KEYS,
    GAMEPAD
  }

  /** What an action is bound to, as the player's keyboard or gamepad labels it. May be empty. */
  List<String> labels(String gameId, Action action, Slot slot);

  /**
   * Binds the action to the next key or button that goes down, and saves that. Meanwhile the
   * running game gets no input. Another action that had the key loses it, and if that leaves it
   * with none, it takes this action's old one.
   *
   * <p>A click or a press on the other kind of device cancels. So does Escape, unless it is the
   * action's own default.
   *
   * @param controls all of the game's actions
   */
  void capture(String gameId, Controls controls, Action action, Slot slot);

  /** Whether a {@link #capture} is still waiting. */
  boolean capturing();

  /** The stick or trigger that works an axis now. */
  PadAxis padAxis(String gameId, Axis axis);

  /**
   * Moves an axis to a stick or trigger, and saves that. Another axis that was there takes this
   * one's old place. The buttons {@code STICK_LEFT} and the like go with the axes that the game has
   * put on the left stick.
   *
   * @param controls all of the game's axes
   */
  void moveAxis(String gameId, Controls controls, Axis axis, PadAxis to);

  /** Gives a game its default bindings again. */
  void reset(String gameId);

  /** The names of the gamepads that are plugged in. */
  List<String> gamepads();
}
