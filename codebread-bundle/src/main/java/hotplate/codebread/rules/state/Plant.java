package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.PlantKind;
import hotplate.codebread.rules.catalog.Tuning;

/**
 * What grows in a pot. It wilts while the pot is dry, and is dead once the pot is {@link
 * Body#ruined}.
 */
public final class Plant {
  public String kindId = "";
  public transient PlantKind kind = PlantKind.missing("");

  /** Watered ticks since it was sown, up to its full size. */
  public int grownTicks;

  /** Watered ticks since the last harvest. */
  public int regrownTicks;

  /** Items ready to be picked. */
  public int crop;

  /** Ticks since its water ran out; 0 while it has some. */
  public int dryTicks;

  /** The part of a tick that the air's pace has left over. */
  public float partTick;

  /** From 0, a seed, to 1. */
  public float grownShare() {
    return Math.min(1, grownTicks / (float) Math.max(1, Tuning.ticks(kind.growSeconds())));
  }

  /** How far the next crop has come on a grown plant, from 0 to 1. */
  public float ripeShare() {
    return crop > 0
        ? 1
        : Math.min(1, regrownTicks / (float) Math.max(1, Tuning.ticks(kind.yieldSeconds())));
  }
}
