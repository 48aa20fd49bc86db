package hotplate.api.canvas;

/**
 * An sRGB colour with straight alpha, as a paint program shows it.
 *
 * @param argb {@code 0xAARRGGBB}
 */
public record Color(int argb) {
  public static final Color WHITE = rgb(0xffffff);
  public static final Color BLACK = rgb(0x000000);

  /** Wholly transparent. */
  public static final Color CLEAR = new Color(0);

  /** The opaque colour {@code 0xRRGGBB}. */
  public static Color rgb(int rgb) {
    return new Color(0xff000000 | rgb);
  }

  /** The opacity, from 0 to 1. */
  public float alpha() {
    return (argb >>> 24) / 255f;
  }

  /** This colour with another opacity, which is clamped to between 0 and 1. */
  public Color withAlpha(float alpha) {
    return new Color(Math.round(clamp(alpha) * 255) << 24 | (argb & 0xffffff));
  }

  /** The colour that lies {@code share} (clamped to between 0 and 1) of the way to another. */
  public Color mix(Color other, float share) {
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int from = argb >>> shift & 0xff;
      int to = other.argb >>> shift & 0xff;
      mixed |= Math.round(from + (to - from) * clamp(share)) << shift;
    }
    return new Color(mixed);
  }

  @Override
  public String toString() {
    return String.format("#%08x", argb);
  }

  private static float clamp(float share) {
    return Math.max(0, Math.min(1, share));
  }
}
