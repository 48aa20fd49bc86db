package hotplate.render;

import hotplate.api.render.Quality;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Lowers the automatic preset while frames are too slow to play at, and raises it again when the
 * scene gets cheaper.
 */
final class QualityGovernor {
  /** Twenty frames a second, less a little for the game's ticks. */
  static final double BUDGET_MILLIS = 45;

  /** Judged by their median, so that compiling a pipeline or loading a level counts for nothing. */
  static final int FRAMES_JUDGED = 15;

  /** A preset that was too slow, and what a frame cost just after leaving it; 0 until known. */
  private record Retreat(Quality from, double millisAfter) {}

  private final FrameCosts costs = new FrameCosts(FRAMES_JUDGED);
  private final Deque<Retreat> retreats = new ArrayDeque<>();
  private Quality quality;

  QualityGovernor(Quality best) {
    quality = best;
  }

  Quality quality() {
    return quality;
  }

  /** Takes the cost of a frame that was drawn at the present preset. */
  void frameTook(double millis) {
    if (costs.add(millis)) {
      judge(costs.medianMillis());
    }
  }

  private void judge(double millis) {
    Retreat last = retreats.peek();
    if (last != null && last.millisAfter() == 0) {
      retreats.push(new Retreat(retreats.pop().from(), millis));
    } else if (last != null && millis < Math.min(last.millisAfter(), BUDGET_MILLIS) / 2) {
      // The better preset is retried only for a much cheaper scene, so the two cannot alternate.
      quality = retreats.pop().from();
      return;
    }
    if (millis > BUDGET_MILLIS && quality != Quality.MINIMAL) {
      retreats.push(new Retreat(quality, 0));
      quality =
          switch (quality) {
            case AUTO, HIGH -> Quality.MEDIUM;
            case MEDIUM -> Quality.LOW;
            case LOW, MINIMAL -> Quality.MINIMAL;
          };
    }
  }
}
