package hotplate.api.scene;

import hotplate.api.canvas.Color;

/**
 * The look of a flame, which is drawn by sliding noise over noise.
 *
 * @param core the colour where it is hottest
 * @param edge the colour of its tongues
 * @param speed how fast the noise slides, in flame lengths a second
 * @param turbulence from 0 (a smooth jet) to 1 (ragged)
 */
public record Flame(Color core, Color edge, float speed, float turbulence) {
  /** Ragged and orange. */
  public static final Flame FIRE = new Flame(Color.rgb(0xffd966), Color.rgb(0xff4a12), 1.1f, 1);

  /** A fast blue jet. */
  public static final Flame TURBINE =
      new Flame(Color.rgb(0xc8f0ff), Color.rgb(0x2a6bff), 3.5f, 0.4f);
}
