package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Traits;

/** Whatever has a place aboard, and may breathe, burn, be harmed or be blown about. */
public abstract sealed class Body permits Person, Animal, Item, Prop {
  /** Unique among bodies, doors and breaches, and above 0. */
  public int id;

  /** Metres from the map's left edge. A carried item is where its carrier is. */
  public float x;

  /** Metres from the map's top edge: the scene's z. */
  public float y;

  /** Where it was a tick ago, for frames between ticks. */
  public transient float previousX;

  public transient float previousY;

  /** Health lost. */
  public float harm;

  /** Ticks that it has been alight; 0 while it is not. */
  public int burningTicks;

  /** Seconds spent beside a fire, toward catching it. */
  public float heatSeconds;

  /** Ticks for which it has had too little oxygen. */
  public int breathlessTicks;

  /** The air round it when last read. Only what breathes, burns or drifts is kept up to date. */
  public AirSample air = AirSample.CABIN;

  public abstract Traits traits();

  /** The id of its kind in the content; for a pot with a plant, the plant's. */
  public abstract String kindId();

  /** What players call it. */
  public abstract String name();

  /** The share of its traits' breath that it draws now. */
  public float breathShare() {
    return ruined() ? 0 : 1;
  }

  public final boolean burning() {
    return burningTicks > 0;
  }

  /** From 1, unharmed, to 0. */
  public final float healthShare() {
    float full = traits().health();
    return full <= 0 ? 1 : Math.max(0, 1 - harm / full);
  }

  /** Whether its health is gone: a dead plant or animal, or a broken prop. */
  public final boolean ruined() {
    return healthShare() <= 0;
  }

  /** Takes away health, if it has any to lose. */
  public final void hurt(float amount) {
    harm = Math.min(traits().health(), harm + amount);
  }

  public final float distanceTo(float otherX, float otherY) {
    return (float) Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
  }

  /** Puts it somewhere with no movement to be seen. */
  public final void place(float newX, float newY) {
    x = previousX = newX;
    y = previousY = newY;
  }
}
