package hotplate.api.render;

import java.util.List;

/**
 * What a frame cost.
 *
 * @param device the GPU's name
 * @param quality the preset in use, never {@link Quality#AUTO}
 * @param cpuMillis from the frame's beginning to its end, without any wait for the GPU or display
 * @param passes GPU time, in the order run; empty if the device has no timestamps
 * @param instances meshes and sprites described
 * @param drawnInstances those that survived culling, summed over the views
 * @param drawCalls draw commands recorded
 */
public record FrameStatistics(
    String device,
    Quality quality,
    double cpuMillis,
    List<Pass> passes,
    int instances,
    int drawnInstances,
    int drawCalls) {

  /** One step of a frame on the GPU. */
  public record Pass(String name, double millis) {}

  /** Copies the list. */
  public FrameStatistics {
    passes = List.copyOf(passes);
  }

  /** The GPU time of all passes. */
  public double gpuMillis() {
    return passes.stream().mapToDouble(Pass::millis).sum();
  }
}
