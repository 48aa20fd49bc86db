package hotplate.api.render;

/** How much work goes into a picture. */
public enum Quality {
  /** In a window, the best preset at which the device keeps up; offscreen, the best of all. */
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
