package hotplate.api.pause;

import hotplate.api.input.Action;
import hotplate.api.settings.Setting;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a game adds to the pause menu, which has resuming, saving, the settings, online play and
 * quitting by itself. Offline the game gets no ticks while it is open. Online the game goes on, and
 * this machine's players stand still. Immutable.
 */
public final class PauseMenu {
  /** Adds nothing. */
  public static final PauseMenu STANDARD = new PauseMenu(List.of(), List.of());

  /**
   * The id of the action that opens and closes the menu; no game gets its presses. A game may
   * declare an action with this id, to choose other keys than Esc, F1 and Start.
   */
  public static final String ACTION_ID = "pause-menu";

  private final List<Action> entries;
  private final List<Setting<?>> settings;

  private PauseMenu(List<Action> entries, List<Setting<?>> settings) {
    this.entries = entries;
    this.settings = settings;
  }

  /**
   * With further entries, such as {@code Action.of("restart", "Restart")}. Choosing one closes the
   * menu, and reaches the game as a press by the player who opened it. They need not be in the
   * game's controls. They are left out while the game's input mode is {@code MENU}, and where
   * {@code Game.showsPauseEntry} says no.
   */
  public PauseMenu withEntries(Action... more) {
    return new PauseMenu(Stream.concat(entries.stream(), Stream.of(more)).toList(), settings);
  }

  /**
   * With settings of the game's own, which it reads with {@code GameContext.setting}.
   *
   * @throws IllegalArgumentException for a key that is no lower-case word, or is there twice
   */
  public PauseMenu withSettings(Setting<?>... more) {
    List<Setting<?>> all = Stream.concat(settings.stream(), Stream.of(more)).toList();
    var keys = new HashSet<String>();
    for (Setting<?> setting : all) {
      if (!setting.key().matches("[a-z][a-z0-9-]*") || !keys.add(setting.key())) {
        throw new IllegalArgumentException(
            "a setting's key is a lower-case word of its own, not '" + setting.key() + "'");
      }
    }
    return new PauseMenu(entries, all);
  }

  /** The game's entries, in order. */
  public List<Action> entries() {
    return entries;
  }

  /** The game's settings, in order. */
  public List<Setting<?>> settings() {
    return settings;
  }
}
