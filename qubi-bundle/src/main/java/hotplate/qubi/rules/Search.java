package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/**
 * A breadth-first search for the fewest moves, which can be spread over many ticks.
 *
 * <p>A slide that reaches a tile in a pose and a heading in which an earlier slide passed it can
 * only end where that one did, and no sooner, so it is dropped there. That bounds the work at 24
 * steps a tile however long the slides are, and also ends moves that would go round for ever.
 */
public final class Search {
  private static final Pose[] POSES = Pose.values();
  private static final Direction[] DIRECTIONS = Direction.values();

  /** A tile's marks: a bit for each pose and heading passed, then one for each pose rested in. */
  private static final int FIRST_REST_BIT = 24;

  private static final int NOT_FOUND = -1;

  private final Level level;
  private final boolean endsAtFinish;
  private final Roller roller;
  private final int[] marks;

  /** The resting states in the order found, which makes it the queue too: y, x and pose. */
  private int[] states = new int[64];

  /** For each state, the index of the one before it, times 4, plus the move between them. */
  private int[] origins = new int[64];

  private int count;
  private int expanded;
  private int winner = NOT_FOUND;

  /** Starts a search for the way from a cube to the finish. */
  public Search(Level level, Cube from) {
    this(level, from, true);
  }

  private Search(Level level, Cube from, boolean endsAtFinish) {
    this.level = level;
    this.endsAtFinish = endsAtFinish;
    roller = new Roller(level);
    marks = new int[level.width() * level.height()];
    if (!from.lost()) {
      rest(from.x(), from.y(), from.pose(), 0);
    }
  }

  /** A shortest solution of a level, if it has any. */
  public static Optional<List<Direction>> solve(Level level) {
    return new Search(level, Cube.atStart(level)).solution();
  }

  /** Tells every way in which the cube can rest, with its fewest moves, nearest first. */
  public static void survey(Level level, ObjIntConsumer<Cube> visitor) {
    var search = new Search(level, Cube.atStart(level), false);
    search.advance(Long.MAX_VALUE);
    int[] depths = new int[search.count];
    for (int i = 0; i < search.count; i++) {
      depths[i] = i == 0 ? 0 : depths[search.origins[i] >> 2] + 1;
      int state = search.states[i];
      visitor.accept(new Cube(column(state), row(state), pose(state), false), depths[i]);
    }
  }

  /** Works for about this many steps of one tile, or until done; returns how many it took. */
  public long advance(long budgetSteps) {
    long steps = 0;
    while (!done() && steps < budgetSteps) {
      int state = states[expanded];
      for (int move = 0; move < DIRECTIONS.length && winner == NOT_FOUND; move++) {
        roller.place(column(state), row(state), pose(state), DIRECTIONS[move]);
        steps += roll(expanded << 2 | move);
      }
      expanded++;
    }
    return steps;
  }

  public boolean done() {
    return winner != NOT_FOUND || expanded == count;
  }

  /** Finishes the search, and gives the fewest moves that win, if any do. */
  public Optional<List<Direction>> solution() {
    advance(Long.MAX_VALUE);
    if (winner == NOT_FOUND) {
      return Optional.empty();
    }
    var moves = new ArrayList<Direction>();
    for (int i = winner; i > 0; i = origins[i] >> 2) {
      moves.add(DIRECTIONS[origins[i] & 3]);
    }
    Collections.reverse(moves);
    return Optional.of(moves);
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
    if (count == states.length) {
      states = Arrays.copyOf(states, count * 2);
      origins = Arrays.copyOf(origins, count * 2);
    }
    if (endsAtFinish && Roller.wins(level.finish(), x, y, pose)) {
      winner = count;
    }
    states[count] = (y * Level.MAX_SIDE + x) * 8 + pose.ordinal();
    origins[count++] = origin;
  }

  /** Sets a mark; false if it was already set. */
  private boolean mark(int x, int y, int bit) {
    int cell = y * level.width() + x;
    int before = marks[cell];
    marks[cell] = before | 1 << bit;
    return marks[cell] != before;
  }

  private static int column(int state) {
    return state / 8 % Level.MAX_SIDE;
  }

  private static int row(int state) {
    return state / 8 / Level.MAX_SIDE;
  }

  private static Pose pose(int state) {
    return POSES[state % 8];
  }
}
