package hotplate.api.render;

/** How much work goes into a picture. */
public enum Quality {
  /** In a window, the preset that suits the device; offscreen, the best. */
  AUTO,
  /** No shadows, bloom or antialiasing. */
  MINIMAL,
  /** For software drivers: plain shadows, filtered edges and no bloom. */
  LOW,
  /** For integrated GPUs: soft shadows, bloom and multisampling. */
  MEDIUM,
  /** Every effect, with finer and softer shadows. */
  HIGH
}
