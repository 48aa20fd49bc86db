package hotplate.codebread.rules.state;

/** An airlock that has been told to vent: it warns, shuts its inner doors, opens and closes. */
public final class AirlockCycle {
  /** Whether the outer hatch is open; until then the warning sounds. */
  public boolean open;

  /** Until the hatch opens or closes. It waits at 0 for whoever stands in an inner door. */
  public int ticksLeft;
}
