package hotplate.api.game;

import hotplate.api.pause.PauseMenu;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The service that makes a bundle a game. Activating it should cost nothing; the host calls it and
 * its games on one thread at a time: the frame thread, or another while it is being swapped in.
 */
@ConsumerType
public interface GameProvider {
  /** What the game is called and what it listens to. It is asked for often, so it must be quick. */
  GameInfo info();

  /**
   * Starts what {@link GameContext#launch} asks for.
   *
   * @throws hotplate.api.problem.ProblemException if that names missing or faulty content
   */
  Game start(GameContext context);

  /**
   * Goes on from a snapshot of this version of the game or an older one.
   *
   * @throws hotplate.api.problem.ProblemException if the snapshot is damaged or too new
   */
  Game restore(GameContext context, Snapshot snapshot);

  /** Whether this is the screen from which the other games are chosen. */
  default boolean isMenu() {
    return false;
  }

  /**
   * What the game adds to the pause menu. A game that answers, if only with {@link
   * PauseMenu#STANDARD}, lets Esc open it. Without an answer Esc is always {@code back}, and only
   * F1 and Start open it, where the game leaves them free.
   *
   * @since 1.1
   */
  default Optional<PauseMenu> pauseMenu() {
    return Optional.empty();
  }
}
