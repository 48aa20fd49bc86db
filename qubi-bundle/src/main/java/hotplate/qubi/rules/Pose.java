package hotplate.qubi.rules;

import static hotplate.qubi.tiles.Colour.BLUE;
import static hotplate.qubi.tiles.Colour.GREEN;
import static hotplate.qubi.tiles.Colour.RED;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import java.util.stream.Stream;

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

  /** Each pose's flip sideways, then its flip up or down. A search cannot afford to branch here. */
  private static final Pose[] FLIPS =
      Stream.of(values())
          .flatMap(pose -> Stream.of(of(pose.side, pose.top), of(pose.front, pose.side)))
          .toArray(Pose[]::new);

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
  @SuppressWarnings("EnumOrdinal") // The table is built from the same order.
  public Pose flipped(Direction direction) {
    return FLIPS[2 * ordinal() + (direction.dy() & 1)];
  }

  private static Pose of(Colour top, Colour side) {
    return Stream.of(values())
        .filter(pose -> pose.top == top && pose.side == side)
        .findAny()
        .orElseThrow();
  }
}
