package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** One unbroken part of a move, with the cube and the board at each end of it. */
public record Leg(Kind kind, Cube from, Cube to, BoardState before, BoardState after) {
  private static final int FLIP_TICKS = 14;
  private static final int TICKS_PER_TILE = 4;
  private static final int LONGEST_SLIDE_TICKS = 90;
  private static final int JUMP_TICKS = 20;
  private static final int FALL_TICKS = 24;
  private static final int SPIN_TICKS = 12;
  private static final int CHANGE_TICKS = 8;

  /** What happens in it. */
  public enum Kind {
    /** Any number of tiles in a line. */
    SLIDE,
    /** One tile, over the bottom edge. */
    FLIP,
    /** Gone here, and back there. */
    JUMP,
    /** Out of the board, or back into it. */
    FALL,
    /** A quarter turn on the spot, anticlockwise as seen from above. */
    SPIN_LEFT,
    SPIN_RIGHT,
    /** The cube's faces change colour where it stands. */
    PAINT,
    /** Only a tile changes. */
    CHANGE,
    /** The cube waits while a {@link Leg#crate} slides in a line. */
    CRATE_SLIDE,
    CRATE_JUMP,
    /** A crate sinks into a hole, or comes back out. */
    CRATE_FALL
  }

  /** How long it takes to play out. */
  public int ticks() {
    return switch (kind) {
      case SLIDE -> slideTicks(from.tile(), to.tile());
      case CRATE_SLIDE ->
          slideTicks(before.crates().get(crate()).tile(), after.crates().get(crate()).tile());
      case FLIP -> FLIP_TICKS;
      case JUMP, CRATE_JUMP -> JUMP_TICKS;
      case FALL, CRATE_FALL -> FALL_TICKS;
      case SPIN_LEFT, SPIN_RIGHT -> SPIN_TICKS;
      case PAINT, CHANGE -> CHANGE_TICKS;
    };
  }

  /** The place in {@link BoardState#crates} of the crate that moves, or -1 if none does. */
  public int crate() {
    List<Crate> was = before.crates();
    List<Crate> is = after.crates();
    return IntStream.range(0, was.size())
        .filter(i -> !was.get(i).equals(is.get(i)))
        .findFirst()
        .orElse(-1);
  }

  public Leg reversed() {
    Kind back =
        switch (kind) {
          case SPIN_LEFT -> Kind.SPIN_RIGHT;
          case SPIN_RIGHT -> Kind.SPIN_LEFT;
          default -> kind;
        };
    return new Leg(back, to, from, after, before);
  }

  /** The steps from one tile to another, along rows and columns. */
  public static int distance(Tile one, Tile other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }

  private static int slideTicks(Tile start, Tile end) {
    return Math.min(LONGEST_SLIDE_TICKS, TICKS_PER_TILE * distance(start, end));
  }
}
