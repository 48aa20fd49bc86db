package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the solver knows of the way on from one position. A small board is solved at once, and a
 * huge one a slice a tick, so no frame waits. It is derived and never saved, so no rule may depend
 * on it.
 */
public final class IncrementalSolver {
  /** A few milliseconds' work, and more than a 60 by 60 board can need. */
  private static final int STEPS_PER_TICK = 100_000;

  private @Nullable Search search;
  private Optional<List<Direction>> solution = Optional.empty();
  private boolean gaveUp;

  public IncrementalSolver(Level level, Position from) {
    search = Search.of(level, from);
    think();
  }

  /** Does one tick's share of the work that is left. */
  public void think() {
    if (search != null) {
      search.advance(STEPS_PER_TICK);
      if (search.done()) {
        complete();
      }
    }
  }

  /** Does all the work that is left. */
  public IncrementalSolver complete() {
    if (search != null) {
      solution = search.solution();
      gaveUp = search.gaveUp();
      search = null;
    }
    return this;
  }

  public boolean thinking() {
    return search != null;
  }

  /** Whether it is known that no moves win from here. */
  public boolean hopeless() {
    return search == null && solution.isEmpty() && !gaveUp;
  }

  /** Whether the search was too large, so that nothing will be known. */
  public boolean gaveUp() {
    return gaveUp;
  }

  /** The fewest moves that win, once known. */
  public Optional<List<Direction>> solution() {
    return solution;
  }
}
