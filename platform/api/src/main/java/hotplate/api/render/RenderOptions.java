package hotplate.api.render;

/**
 * The player's wishes for the picture.
 *
 * @param vsync whether a window's frames wait for the display
 * @param interfaceScale multiplies the size of everything on a canvas
 */
public record RenderOptions(Quality quality, boolean vsync, float interfaceScale) {
  /** Automatic quality, vsync, and the interface at its own size. */
  public static final RenderOptions DEFAULT = new RenderOptions(Quality.AUTO, true, 1);

  /** Throws {@link IllegalArgumentException} unless the scale is above 0. */
  public RenderOptions {
    if (!(interfaceScale > 0)) {
      throw new IllegalArgumentException(
          "an interface scale must be above 0, but is " + interfaceScale);
    }
  }

  /** These options at another quality. */
  public RenderOptions withQuality(Quality quality) {
    return new RenderOptions(quality, vsync, interfaceScale);
  }
}
