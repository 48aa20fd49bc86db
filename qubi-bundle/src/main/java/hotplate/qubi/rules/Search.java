package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/**
 * A breadth-first search for the fewest moves, which can be spread over many ticks. Its limits are
 * counts, so it ends the same way on every machine.
 */
public abstract sealed class Search permits CubeSearch, PositionSearch {
  static final Direction[] DIRECTIONS = Direction.values();

  private static final int NOT_FOUND = -1;

  /** For each state in the order found, the index of the one before, times 4, plus the move. */
  private int[] origins = new int[64];

  private int count;
  private int expanded;
  private int winner = NOT_FOUND;

  /** Starts a search for the way from a position to the finish. */
  public static Search of(Level level, Position from) {
    return of(level, from, true);
  }

  public static Search of(Level level) {
    return of(level, Position.atStart(level));
  }

  private static Search of(Level level, Position from, boolean endsAtFinish) {
    return level.layout().words() == 0 && !level.layout().paints()
        ? new CubeSearch(level, from.cube(), endsAtFinish)
        : new PositionSearch(level, from, endsAtFinish);
  }

  /** A shortest solution of a level; none if it has none, or the search {@link #gaveUp}. */
  public static Optional<List<Direction>> solve(Level level) {
    return of(level).solution();
  }

  /**
   * Tells each way in which the cube can rest within some moves, with its fewest, nearest first.
   *
   * @return the steps taken; more than the budget if it stopped short
   */
  public static long survey(
      Level level, int mostMoves, long budgetSteps, ObjIntConsumer<Cube> visitor) {
    Search search = of(level, Position.atStart(level), false);
    long steps = 0;
    for (int moves = 0; moves <= mostMoves && search.expanded < search.count; moves++) {
      for (int end = search.count; search.expanded < end; search.expanded++) {
        if (steps > budgetSteps || search.gaveUp()) {
          return Math.max(steps, budgetSteps + 1);
        }
        visitor.accept(search.cube(search.expanded), moves);
        steps += moves < mostMoves ? search.expand(search.expanded) : 0;
      }
    }
    return steps;
  }

  /** Works for about this many steps of one tile, or until done; returns how many it took. */
  public final long advance(long budgetSteps) {
    long steps = 0;
    while (!done() && steps < budgetSteps) {
      steps += expand(expanded++);
    }
    return steps;
  }

  public final boolean done() {
    return won() || expanded == count || gaveUp();
  }

  /** Whether it reached a limit before it found a solution. */
  public boolean gaveUp() {
    return false;
  }

  /** Finishes the search, and gives the fewest moves that win, if it finds any. */
  public final Optional<List<Direction>> solution() {
    advance(Long.MAX_VALUE);
    if (!won()) {
      return Optional.empty();
    }
    var moves = new ArrayList<Direction>();
    for (int i = winner; i > 0; i = origins[i] >> 2) {
      moves.add(DIRECTIONS[origins[i] & 3]);
    }
    Collections.reverse(moves);
    return Optional.of(moves);
  }

  /** Tries each move from a state, until one wins; returns the steps taken. */
  abstract long expand(int index);

  abstract Cube cube(int index);

  final boolean won() {
    return winner != NOT_FOUND;
  }

  /** How many states have been found. */
  final int count() {
    return count;
  }

  /** Queues a new state; returns its index. */
  final int add(int origin, boolean wins) {
    if (count == origins.length) {
      origins = Arrays.copyOf(origins, count * 2);
    }
    if (wins) {
      winner = count;
    }
    origins[count] = origin;
    return count++;
  }
}
