package hotplate.api.render;

/** How much work goes into a picture. */
public enum Quality {
  /** The preset that suits the device. */
  AUTO,
  /** For software drivers: plain shadows, and no bloom. */
  LOW,
  /** For integrated GPUs: soft shadows, bloom and smoothed edges. */
  MEDIUM,
  /** Every effect, with finer shadows and multisampling. */
  HIGH
}
