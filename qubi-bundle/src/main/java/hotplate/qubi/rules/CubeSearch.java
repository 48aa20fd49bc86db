package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;
import java.util.Arrays;

/**
 * The search of a board that never changes, by a cube that keeps its three colours. It never gives
 * up.
 *
 * <p>A slide that reaches a tile in a pose and a heading in which an earlier slide passed it can
 * only end where that one did, and no sooner, so it is dropped there. That bounds the work at 24
 * steps a tile however long the slides are, and also ends moves that would go round for ever.
 */
final class CubeSearch extends Search {
  private static final Pose[] POSES = Pose.values();

  /** A tile's marks: a bit for each pose and heading passed, then one for each pose rested in. */
  private static final int FIRST_REST_BIT = 24;

  private final Level level;
  private final int width;

  /** Off the board in a search that does not end at the finish. */
  private final int finishCell;

  private final Roller roller;
  private final int[] marks;

  /** The resting states in the order found, which makes it the queue too: y, x and pose. */
  private int[] states = new int[64];

  CubeSearch(Level level, Cube from, boolean endsAtFinish) {
    this.level = level;
    width = level.width();
    Tile finish = level.finish().tile();
    finishCell = endsAtFinish ? finish.y() * width + finish.x() : -1;
    roller = new Roller(level);
    marks = new int[level.width() * level.height()];
    if (!from.lost()) {
      rest(from.x(), from.y(), from.pose(), 0);
    }
  }

  @Override
  Cube cube(int index) {
    int state = states[index];
    return new Cube(column(state), row(state), pose(state), false);
  }

  @Override
  long expand(int index) {
    int state = states[index];
    long steps = 0;
    for (int move = 0; move < DIRECTIONS.length && !won(); move++) {
      roller.place(column(state), row(state), pose(state), DIRECTIONS[move]);
      steps += roll(index << 2 | move);
    }
    return steps;
  }

  @SuppressWarnings("EnumOrdinal") // Packed for this search alone, and never stored.
  private int roll(int origin) {
    for (int steps = 1; ; steps++) {
      if (!mark(roller.x, roller.y, roller.pose.ordinal() * 4 + roller.heading.ordinal())) {
        return steps;
      }
      Roller.Step step = roller.step();
      if (step != Roller.Step.GOES_ON) {
        if (step != Roller.Step.FALLS) {
          rest(roller.x, roller.y, roller.pose, origin);
        }
        return steps;
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // As above.
  private void rest(int x, int y, Pose pose, int origin) {
    if (!mark(x, y, FIRST_REST_BIT + pose.ordinal())) {
      return;
    }
    boolean onFinish = y * width + x == finishCell;
    int index = add(origin, onFinish && Roller.wins(level.finish(), x, y, pose));
    if (index == states.length) {
      states = Arrays.copyOf(states, index * 2);
    }
    states[index] = (y * Level.MAX_SIDE + x) * 8 + pose.ordinal();
  }

  /** Sets a mark; false if it was already set. */
  private boolean mark(int x, int y, int bit) {
    int cell = y * width + x;
    int before = marks[cell];
    marks[cell] = before | 1 << bit;
    return marks[cell] != before;
  }

  private static int column(int state) {
    return (state >>> 3) % Level.MAX_SIDE;
  }

  private static int row(int state) {
    return (state >>> 3) / Level.MAX_SIDE;
  }

  private static Pose pose(int state) {
    return POSES[state & 7];
  }
}
