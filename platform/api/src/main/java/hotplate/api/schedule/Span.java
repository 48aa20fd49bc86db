package hotplate.api.schedule;

/**
 * When an animation runs, in game ticks, and how it is eased. {@link #then} makes the next link of
 * a chain.
 */
public record Span(long startTick, long endTick, Ease ease) {

  /**
   * Checks the order. A span of no length sets its end value at that tick.
   *
   * @throws IllegalArgumentException if it ends before it starts
   */
  public Span {
    if (endTick < startTick) {
      throw new IllegalArgumentException(
          "a span cannot end at tick " + endTick + ", before its start at " + startTick);
    }
  }

  /** A span that lasts {@code ticks}. */
  public static Span of(long startTick, long ticks, Ease ease) {
    return new Span(startTick, startTick + ticks, ease);
  }

  /** The span that starts where this one ends. */
  public Span then(long ticks, Ease nextEase) {
    return of(endTick, ticks, nextEase);
  }
}
