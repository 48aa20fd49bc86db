package hotplate.api.schedule;

/** How an animation's progress follows time. All but {@link #LINEAR} are quadratic. */
public enum Ease {
  /** Constant speed. */
  LINEAR,
  /** Starts at rest. */
  IN,
  /** Ends at rest. */
  OUT,
  /** Starts and ends at rest. */
  IN_OUT;

  /** The progress, 0 to 1, after the fraction {@code t} of the time, 0 to 1. */
  public float apply(float t) {
    return switch (this) {
      case LINEAR -> t;
      case IN -> t * t;
      case OUT -> t * (2 - t);
      case IN_OUT -> t < 0.5f ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t);
    };
  }
}
