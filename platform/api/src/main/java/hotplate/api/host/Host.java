package hotplate.api.host;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The resident service that runs games. Unless a method says otherwise, call it on the frame
 * thread, which is the main thread. What changes the running game happens once the current tick is
 * over.
 */
@ProviderType
public interface Host {
  /** The registered games, the menu apart: those that ship with Hotplate first. */
  List<GameInfo> games();

  /**
   * Starts a game; a failure is shown as a notice. Called by a subcommand, it opens the window when
   * the command returns.
   */
  void start(Launch launch);

  /** Saves the running game and ends the program. Any thread may call it. */
  void quit();

  /** The saves, newest first. This reads the disk: call it when a screen opens, not each frame. */
  List<SaveInfo> saves();

  /** Goes on from a save; a failure is shown as a notice, and changes nothing. */
  void load(SaveInfo save);

  /**
   * Deletes a save, and the one before it.
   *
   * @throws hotplate.api.problem.ProblemException if the disk refuses
   */
  void delete(SaveInfo save);

  /**
   * Queues a console command, such as {@code swap FILE}, from any thread. It finishes between two
   * ticks, with a text for the user or a {@link hotplate.api.problem.ProblemException}.
   */
  CompletableFuture<String> submit(List<String> words);

  /** The console's commands: a line of help for each name. Any thread may call it. */
  Map<String, String> commands();

  /** Shows a sentence over the game for a few seconds, and logs it. Any thread may call it. */
  void notice(String sentence);

  /**
   * Shows a text over the game until it is replaced; an empty one clears it. For compile errors.
   * Any thread may call it.
   */
  void pin(String text);

  /**
   * Whether the last start did not finish, so that this one has held back the user's packs and
   * bundles.
   */
  boolean safeMode();

  /** Loads what safe mode held back. */
  void leaveSafeMode();

  /**
   * Opens a game that the caller ticks, describes and closes itself, as a benchmark does. It is
   * silent and stores nothing.
   *
   * @param fluid the name of the air's provider, or empty for the default
   * @throws hotplate.api.problem.ProblemException if it cannot be started
   */
  Game openDetached(Launch launch, String fluid);
}
