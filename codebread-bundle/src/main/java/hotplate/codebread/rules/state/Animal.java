package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.AnimalKind;
import hotplate.codebread.rules.catalog.Traits;

/** The ship's cat, or a pack's creature. It is dead once {@link #ruined}. */
public final class Animal extends Body {
  public static final float RADIUS_METRES = 0.22f;

  /** Its index among the ship's placements. */
  public int placement;

  @SuppressWarnings("NullAway.Init") // Set when the world is bound to its ship.
  public transient AnimalKind kind;

  /** A unit vector. */
  public float facingX;

  public float facingY = 1;
  public float walkedMetres;
  public boolean walking;

  /** Where it is heading, in metres. */
  public float goalX;

  public float goalY;

  /** Ticks until it thinks of somewhere else. */
  public int whimTicks;

  @Override
  public Traits traits() {
    return kind.traits();
  }

  @Override
  public String kindId() {
    return kind.id();
  }

  @Override
  public String name() {
    return kind.name();
  }
}
