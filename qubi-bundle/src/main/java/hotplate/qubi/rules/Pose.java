package hotplate.qubi.rules;

import static hotplate.qubi.tiles.Colour.BLUE;
import static hotplate.qubi.tiles.Colour.GREEN;
import static hotplate.qubi.tiles.Colour.RED;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * The ways that the cube can lie, named by its top and then its left and right. The first six have
 * all three colours. The rest come of paint, and name the front too.
 */
public enum Pose {
  BLUE_RED(BLUE, RED, GREEN),
  BLUE_GREEN(BLUE, GREEN, RED),
  RED_BLUE(RED, BLUE, GREEN),
  RED_GREEN(RED, GREEN, BLUE),
  GREEN_RED(GREEN, RED, BLUE),
  GREEN_BLUE(GREEN, BLUE, RED),
  RED_RED_RED(RED, RED, RED),
  RED_RED_GREEN(RED, RED, GREEN),
  RED_RED_BLUE(RED, RED, BLUE),
  RED_GREEN_RED(RED, GREEN, RED),
  RED_GREEN_GREEN(RED, GREEN, GREEN),
  RED_BLUE_RED(RED, BLUE, RED),
  RED_BLUE_BLUE(RED, BLUE, BLUE),
  GREEN_RED_RED(GREEN, RED, RED),
  GREEN_RED_GREEN(GREEN, RED, GREEN),
  GREEN_GREEN_RED(GREEN, GREEN, RED),
  GREEN_GREEN_GREEN(GREEN, GREEN, GREEN),
  GREEN_GREEN_BLUE(GREEN, GREEN, BLUE),
  GREEN_BLUE_GREEN(GREEN, BLUE, GREEN),
  GREEN_BLUE_BLUE(GREEN, BLUE, BLUE),
  BLUE_RED_RED(BLUE, RED, RED),
  BLUE_RED_BLUE(BLUE, RED, BLUE),
  BLUE_GREEN_GREEN(BLUE, GREEN, GREEN),
  BLUE_GREEN_BLUE(BLUE, GREEN, BLUE),
  BLUE_BLUE_RED(BLUE, BLUE, RED),
  BLUE_BLUE_GREEN(BLUE, BLUE, GREEN),
  BLUE_BLUE_BLUE(BLUE, BLUE, BLUE);

  /** How every level begins. */
  public static final Pose START = BLUE_RED;

  /** By top, side and front, as the digits of a number in base 3. */
  private static final Pose[] BY_FACES =
      Stream.of(values())
          .sorted(
              Comparator.comparing(Pose::top).thenComparing(Pose::side).thenComparing(Pose::front))
          .toArray(Pose[]::new);

  /** Each pose's flip sideways, then its flip up or down. A search cannot afford to branch here. */
  private static final Pose[] FLIPS =
      Stream.of(values())
          .flatMap(
              pose ->
                  Stream.of(
                      of(pose.side, pose.top, pose.front), of(pose.front, pose.side, pose.top)))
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

  /** The pose after a quarter turn on the spot, either way. */
  public Pose spun() {
    return of(top, /* side= */ front, /* front= */ side);
  }

  /** The colour of the face that goes first. */
  public Colour leading(Direction direction) {
    return direction.dx() == 0 ? front : side;
  }

  @SuppressWarnings("EnumOrdinal") // The table is sorted by the same order.
  public static Pose of(Colour top, Colour side, Colour front) {
    return BY_FACES[top.ordinal() * 9 + side.ordinal() * 3 + front.ordinal()];
  }
}
