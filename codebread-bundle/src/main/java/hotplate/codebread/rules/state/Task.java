package hotplate.codebread.rules.state;

import static java.util.Objects.requireNonNull;

/** A deed that takes a moment: kneading, reviving, patching, repairing or putting out a fire. */
public record Task(Verb verb, int target, int startTick, int endTick) {
  public Task {
    requireNonNull(verb);
  }

  /** From 0 to 1. */
  public float progress(int tick) {
    return (tick - startTick) / (float) Math.max(1, endTick - startTick);
  }
}
