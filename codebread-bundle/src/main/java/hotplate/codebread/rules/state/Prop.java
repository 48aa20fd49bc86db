package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Traits;
import org.jspecify.annotations.Nullable;

/** Something fixed to its tile. While {@link #ruined}, it does nothing until it is repaired. */
public final class Prop extends Body {
  /** Its index among the ship's placements. */
  public int placement;

  @SuppressWarnings("NullAway.Init") // Set when the world is bound to its ship.
  public transient PropKind kind;

  public transient Side front = Side.SOUTH;

  /** What is in an oven. */
  public @Nullable Bake bake;

  /** Ticks until a dispenser has something to give. */
  public int restockTicks;

  /** How a vent is set. */
  public VentMode vent = VentMode.BLOW;

  /** What an airlock is doing, if anything. */
  public @Nullable AirlockCycle cycle;

  /** Until this tick, crewmates leave a vent as a player has set it. */
  public int reservedUntilTick;

  public boolean is(PropKind.Role role) {
    return kind.role() == role;
  }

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
