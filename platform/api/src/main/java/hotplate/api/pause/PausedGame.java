package hotplate.api.pause;

import hotplate.api.game.GameInfo;
import hotplate.api.input.Action;
import hotplate.api.settings.Setting;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The game under the pause menu: a resident service, for the bundle that draws that menu, on the
 * frame thread. That bundle offers a menu whose game id is {@link #MENU_ID}.
 */
@ProviderType
public interface PausedGame {
  /** The game id of the pause menu. */
  String MENU_ID = "pause-menu";

  /** The value of {@code Online.PAGE_OPTION} that asks for the first page over a game offline. */
  String PAUSE_PAGE = "pause";

  /** The running game; empty while a menu stands in its place. */
  Optional<GameInfo> info();

  /** The game's own entries that apply now. */
  List<Action> entries();

  /** The own settings of a game, running or not. */
  List<Setting<?>> settings(String gameId);

  /** Presses one of the {@link #entries} in the next tick that the game gets. */
  void press(Action entry);

  /**
   * Saves the game.
   *
   * @throws hotplate.api.problem.ProblemException if the name or the disk refuses
   */
  void save(String name);

  /** Whether there is a main menu to leave to; a game that is shipped alone has none. */
  boolean hasMainMenu();

  /** Closes the game, and opens the main menu. */
  void leave();
}
