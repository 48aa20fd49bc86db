package hotplate.codebread.rules.state;

/** The way of a thrown item. */
public final class Flight {
  /** Metres a second. */
  public float speedX;

  public float speedY;
  public int ticks;

  /** When it comes down, if nothing stops it before. */
  public int totalTicks = 1;

  /** The last place on its way where it could lie, in metres. */
  public float clearX;

  public float clearY;
}
