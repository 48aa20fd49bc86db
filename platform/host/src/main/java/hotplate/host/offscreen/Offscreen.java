package hotplate.host.offscreen;

import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.framework.Bundle;

/** The host's service for playing with no window. For the frame thread. */
public interface Offscreen {
  /** The bundle of each game, in the menu's order. */
  List<Bundle> gameBundles();

  /** The names of the running bundles that can be swapped. */
  List<String> swappable();

  /** The private copy of a running bundle's jar. */
  Path jarOf(String bundle);

  /** A folder that goes when the program ends. */
  Path scratch();

  /**
   * Starts a game that stores nothing.
   *
   * @param fluid the name of the air's provider, or empty for the default
   * @param script lines of a script
   * @param pictures whether it draws at all
   * @throws ProblemException if it cannot be started
   */
  OffscreenRun start(
      Launch launch,
      String fluid,
      List<String> script,
      int widthPixels,
      int heightPixels,
      boolean pictures);

  /**
   * Starts a game that draws and stores nothing, and keeps its history as {@code dev} does.
   *
   * @throws ProblemException if it cannot be started
   */
  OffscreenRun startWithTimeline(Launch launch, String fluid);

  /**
   * Hosts a game on loopback, with one player here. It stores nothing and draws nothing.
   *
   * @throws ProblemException if it cannot be started
   */
  OffscreenSession host(Launch launch, String fluid);
}
