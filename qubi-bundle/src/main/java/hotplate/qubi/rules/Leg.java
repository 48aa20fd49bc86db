package hotplate.qubi.rules;

/** One unbroken part of a move. */
public record Leg(Kind kind, Cube from, Cube to) {
  private static final int FLIP_TICKS = 14;
  private static final int TICKS_PER_TILE = 4;
  private static final int LONGEST_SLIDE_TICKS = 90;
  private static final int JUMP_TICKS = 20;
  private static final int FALL_TICKS = 24;

  /** How the cube gets there. */
  public enum Kind {
    /** Any number of tiles in a line. */
    SLIDE,
    /** One tile, over the bottom edge. */
    FLIP,
    /** Gone here, and back there. */
    JUMP,
    /** Out of the board, or back into it. */
    FALL
  }

  /** How long it takes to play out. */
  public int ticks() {
    return switch (kind) {
      case SLIDE -> Math.min(LONGEST_SLIDE_TICKS, TICKS_PER_TILE * tiles());
      case FLIP -> FLIP_TICKS;
      case JUMP -> JUMP_TICKS;
      case FALL -> FALL_TICKS;
    };
  }

  public Leg reversed() {
    return new Leg(kind, to, from);
  }

  private int tiles() {
    return Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y());
  }
}
