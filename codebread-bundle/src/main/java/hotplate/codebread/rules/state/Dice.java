package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Tuning;
import java.util.List;

/**
 * The shift's one source of chance: SplitMix64, whose whole state is a number that can be saved.
 */
public final class Dice {
  public long state;

  /** From 0 up to, but not including, 1. */
  public float share() {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return ((mixed ^ (mixed >>> 31)) >>> 40) * 0x1p-24f;
  }

  public int below(int bound) {
    return (int) ((double) share() * bound);
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** A time within a quarter of the given one, in ticks. */
  public int roughly(float seconds) {
    return Math.max(1, Tuning.ticks(seconds * (0.75f + share() / 2)));
  }
}
