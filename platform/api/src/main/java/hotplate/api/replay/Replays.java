package hotplate.api.replay;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The replays in the player's data folder. The host implements it, for the frame thread. */
@ProviderType
public interface Replays {
  /**
   * The replays, newest first. This reads the disk: call it when a screen opens, not each frame.
   */
  List<ReplayInfo> list();

  /**
   * Shows a replay with its timeline, once the current tick is over, and afterwards the menu. A
   * failure is shown as a notice.
   */
  void watch(ReplayInfo replay);

  /**
   * Deletes a replay.
   *
   * @throws hotplate.api.problem.ProblemException if the disk refuses
   */
  void delete(ReplayInfo replay);
}
