package hotplate.kit.random;

import java.util.Collections;
import java.util.List;

/**
 * A random generator to keep in a game's state, which goes on with the same numbers after a swap, a
 * save or a rewind. It is SplitMix64, whose whole state is one number. Each method's arithmetic is
 * fixed, so every machine and every version of Java rolls the same.
 */
public final class Dice {
  private long state;

  /** Starts from a seed, such as {@code context.launch().seed()}. */
  public Dice(long seed) {
    state = seed;
  }

  /** Any of the 2<sup>64</sup> values. */
  public long nextLong() {
    state += 0x9e3779b97f4a7c15L;
    long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  /** From 0 up to, but not including, 1. */
  public float share() {
    return (nextLong() >>> 40) * 0x1p-24f;
  }

  /** From {@code least} to {@code most}. */
  public float between(float least, float most) {
    return least + share() * (most - least);
  }

  /**
   * From 0 up to, but not including, a bound.
   *
   * @throws IllegalArgumentException unless the bound is from 1 to 2<sup>24</sup>, which is how
   *     many values a {@link #share} has
   */
  public int below(int bound) {
    if (bound < 1 || bound > 1 << 24) {
      throw new IllegalArgumentException("a bound is from 1 to 16777216, not " + bound);
    }
    return (int) ((double) share() * bound);
  }

  /** True with a probability from 0 to 1. */
  public boolean chance(float probability) {
    return share() < probability;
  }

  /** One of some choices, of which there must be at least one. */
  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Puts a list in a random order. */
  public void shuffle(List<?> list) {
    for (int last = list.size() - 1; last > 0; last--) {
      Collections.swap(list, last, below(last + 1));
    }
  }

  /** Other dice, seeded from these, so that one system's rolls do not shift another's. */
  public Dice fork() {
    return new Dice(nextLong());
  }
}
