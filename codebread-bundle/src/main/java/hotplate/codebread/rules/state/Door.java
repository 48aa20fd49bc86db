package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;

/** The door in the ship's doorway of the same index. */
public final class Door {
  public int id;
  public DoorMode mode = DoorMode.AUTOMATIC;

  /** From 0, shut, to 1. */
  public float opening;

  public transient float previousOpening;

  /** Whether it is sliding open or standing open. */
  public boolean opens;

  /** Until this tick, crewmates leave it as a player has set it. */
  public int reservedUntilTick;

  @SuppressWarnings("NullAway.Init") // Set when the world is bound to its ship.
  public transient Doorway way;

  /** Whether it stops people and air. */
  public boolean shut() {
    return opening < 0.5f;
  }
}
