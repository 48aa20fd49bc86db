package hotplate.render;

import hotplate.render.pass.SceneScale;
import java.util.List;

/** Chooses the largest scene that a software driver, which pays by the pixel, draws in time. */
final class ScaleGovernor {
  /** A frame of 40 ms, less what it takes to hand the picture to the display. */
  static final double BUDGET_MILLIS = 32;

  /** Judged by their median, so that a hitch counts for nothing. */
  static final int FRAMES_JUDGED = 11;

  /** The part of a full frame's cost that scaling leaves: vertices, shadows and the interface. */
  private static final double FIXED_SHARE = 0.35;

  private static final List<SceneScale> LARGEST_FIRST = List.of(SceneScale.values());

  private final FrameCosts costs = new FrameCosts(FRAMES_JUDGED);
  private SceneScale scale = SceneScale.FULL;

  SceneScale scale() {
    return scale;
  }

  /**
   * What a frame of the present scale is expected to cost at another. A larger one is expected to
   * cost the most that it could, so that two sizes never alternate.
   */
  double expectedMillis(double millis, SceneScale at) {
    return millis * Math.max(cost(at) / cost(scale), at.pixelShare() / scale.pixelShare());
  }

  private static double cost(SceneScale scale) {
    return FIXED_SHARE + (1 - FIXED_SHARE) * scale.pixelShare();
  }

  /** Takes the cost of a frame that was drawn at the present scale. */
  void frameTook(double millis) {
    if (costs.add(millis)) {
      scale = largestFitting(costs.medianMillis());
    }
  }

  private SceneScale largestFitting(double millis) {
    for (SceneScale each : LARGEST_FIRST) {
      if (expectedMillis(millis, each) <= BUDGET_MILLIS) {
        return each;
      }
    }
    return SceneScale.HALF;
  }
}
