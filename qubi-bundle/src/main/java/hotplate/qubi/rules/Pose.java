package hotplate.qubi.rules;

import static hotplate.qubi.tiles.Colour.BLUE;
import static hotplate.qubi.tiles.Colour.GREEN;
import static hotplate.qubi.tiles.Colour.RED;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;

/** The six ways that the cube can lie, named by its top and then its left and right. */
public enum Pose {
  BLUE_RED(BLUE, RED, GREEN),
  BLUE_GREEN(BLUE, GREEN, RED),
  RED_BLUE(RED, BLUE, GREEN),
  RED_GREEN(RED, GREEN, BLUE),
  GREEN_RED(GREEN, RED, BLUE),
  GREEN_BLUE(GREEN, BLUE, RED);

  /** How every level begins. */
  public static final Pose START = BLUE_RED;

  private final Colour top;
  private final Colour side;
  private final Colour front;

  Pose(Colour top, Colour side, Colour front) {
    this.top = top;
    this.side = side;
    this.front = front;
  }

  public Colour top() {
    return top;
  }

  /** The colour on the left and the right. */
  public Colour side() {
    return side;
  }

  /** The colour at the front and the back. */
  public Colour front() {
    return front;
  }

  /** The pose after a flip over the bottom edge. */
  public Pose flipped(Direction direction) {
    return direction.dx() != 0 ? of(side, top) : of(front, side);
  }

  private static Pose of(Colour top, Colour side) {
    return switch (top) {
      case BLUE -> side == RED ? BLUE_RED : BLUE_GREEN;
      case RED -> side == BLUE ? RED_BLUE : RED_GREEN;
      case GREEN -> side == RED ? GREEN_RED : GREEN_BLUE;
    };
  }
}
