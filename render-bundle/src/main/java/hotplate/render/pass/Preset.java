package hotplate.render.pass;

import hotplate.api.render.Quality;
import hotplate.gpu.Adapter;

/**
 * What a quality setting means.
 *
 * @param shadowSide the pixels along a side of each view's shadow map; 0 for no shadows
 * @param shadowTaps how many samples soften a shadow's edge: 0, 1, 4 or 12
 * @param hdr whether the scene is multisampled and kept in linear light, for bloom; otherwise each
 *     shader maps its own colours to the display
 * @param smoothing whether edges are smoothed by a filter afterwards
 * @param software whether the driver draws on the CPU, where it pays to work out what need not be
 *     drawn
 */
public record Preset(
    Quality quality,
    int shadowSide,
    int shadowTaps,
    boolean hdr,
    boolean smoothing,
    boolean software) {

  /** Offscreen the frame rate does not matter, so there {@code AUTO} means the best preset. */
  public static Preset choose(Quality wanted, Adapter.Kind device, boolean window) {
    boolean software = device == Adapter.Kind.SOFTWARE;
    return switch (wanted) {
      case AUTO -> choose(window ? suiting(device) : Quality.HIGH, device, window);
      case MINIMAL -> new Preset(wanted, 0, 0, false, false, software);
      case LOW -> new Preset(wanted, 768, 1, false, true, software);
      case MEDIUM -> new Preset(wanted, 1024, 4, true, false, software);
      case HIGH -> new Preset(wanted, 1152, 12, true, false, software);
    };
  }

  private static Quality suiting(Adapter.Kind device) {
    return switch (device) {
      case DISCRETE -> Quality.HIGH;
      case INTEGRATED, VIRTUAL, OTHER -> Quality.MEDIUM;
      case SOFTWARE -> Quality.LOW;
    };
  }

  /** Whether the shadow map is kept, and drawn again only where something has moved. */
  boolean cachesShadows() {
    return software && !hdr && shadowSide > 0;
  }

  int samples() {
    return hdr ? 4 : 1;
  }

  /** The value of the shaders' constant {@code DIRECT}. */
  int direct() {
    return hdr ? 0 : 1;
  }
}
