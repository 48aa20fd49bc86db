package hotplate.host.store;

import hotplate.api.game.Launch;
import hotplate.host.history.History;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A recording, or one file of a long one.
 *
 * @param bundles the version of each bundle that was running
 * @param takes one for each time a game was started or loaded, or its rules were swapped, and for
 *     each further minute
 */
public record Replay(Map<String, String> bundles, List<Take> takes) {
  /** The takes of one game's stretches, which follow each other. */
  public static List<Take> takes(Launch launch, List<History.Stretch> stretches) {
    var takes = new ArrayList<Take>();
    for (History.Stretch each : stretches) {
      takes.add(new Take(launch, each.start(), each.records(), !takes.isEmpty()));
    }
    return takes;
  }

  /**
   * An unbroken stretch of play.
   *
   * @param follows whether it starts in the state in which the take before it ended
   */
  public record Take(Launch launch, Keyframe start, List<TickRecord> records, boolean follows) {
    public Take(Launch launch, Keyframe start, List<TickRecord> records) {
      this(launch, start, records, false);
    }
  }
}
