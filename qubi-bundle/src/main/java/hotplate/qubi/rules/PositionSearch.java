package hotplate.qubi.rules;

import java.util.Arrays;

/**
 * The search of a board that remembers, or that paints the cube. Such a board can have more
 * positions than any machine holds, so it gives up at a limit of memory or of work.
 */
final class PositionSearch extends Search {
  /** With their table and origins, at most 22 MB, and half as much again while they grow. */
  private static final int MOST_POSITIONS = 1 << 19;

  private static final int MOST_WORDS = 1 << 22;

  /** Less than a second's work. */
  private static final long MOST_STEPS = 40_000_000;

  /** What looking a position up costs, in steps of one tile. */
  private static final int LOOKUP_STEPS = 8;

  private static final Pose[] POSES = Pose.values();
  private static final int POSE_BITS = 5;

  private final Level level;
  private final boolean endsAtFinish;
  private final Roller roller;
  private final int[] memory;

  /** The words of one position: the cube, and then the board's memory. */
  private final int stride;

  private final int mostPositions;
  private int[] positions;

  /** Open addressing, at most half full: a position's index plus 1, or 0. */
  private int[] table = new int[128];

  private long spentSteps;
  private boolean gaveUp;

  PositionSearch(Level level, Position from, boolean endsAtFinish) {
    this.level = level;
    this.endsAtFinish = endsAtFinish;
    roller = new Roller(level);
    memory = roller.board.words;
    stride = 1 + memory.length;
    mostPositions = Math.min(MOST_POSITIONS, MOST_WORDS / stride);
    positions = new int[64 * stride];
    if (!from.cube().lost()) {
      roller.place(from, DIRECTIONS[0]);
      rest(0);
    }
  }

  @Override
  public boolean gaveUp() {
    return gaveUp;
  }

  @Override
  Cube cube(int index) {
    int cube = positions[index * stride];
    int cell = cube >> POSE_BITS;
    Pose pose = POSES[cube & ((1 << POSE_BITS) - 1)];
    return new Cube(cell % Level.MAX_SIDE, cell / Level.MAX_SIDE, pose, false);
  }

  @Override
  long expand(int index) {
    Cube cube = cube(index);
    long steps = 0;
    for (int move = 0; move < DIRECTIONS.length && !won() && !gaveUp; move++) {
      System.arraycopy(positions, index * stride + 1, memory, 0, memory.length);
      roller.place(cube.x(), cube.y(), cube.pose(), DIRECTIONS[move]);
      if (roller.roll() == Roller.Step.STOPS) {
        rest(index << 2 | move);
      }
      // Each step looks at every crate.
      steps += (long) (roller.steps + LOOKUP_STEPS) * (1 + stride / 8);
    }
    spentSteps += steps;
    gaveUp |= spentSteps > MOST_STEPS && !won();
    return steps;
  }

  /** Adds the roller's position, if it is new. */
  @SuppressWarnings("EnumOrdinal") // Packed for this search alone, and never stored.
  private void rest(int origin) {
    roller.board.sortCrates();
    int at = count() * stride;
    if (at == positions.length) {
      positions = Arrays.copyOf(positions, Math.min(2 * at, (mostPositions + 1) * stride));
    }
    positions[at] = (roller.y * Level.MAX_SIDE + roller.x) << POSE_BITS | roller.pose.ordinal();
    System.arraycopy(memory, 0, positions, at + 1, memory.length);
    int slot = slot(at);
    if (table[slot] != 0) {
      return;
    }
    if (count() == mostPositions) {
      gaveUp = true;
      return;
    }
    boolean wins = endsAtFinish && Roller.wins(level.finish(), roller.x, roller.y, roller.pose);
    table[slot] = add(origin, wins) + 1;
    if (count() * 2 > table.length) {
      table = new int[table.length * 2];
      for (int i = 0; i < count(); i++) {
        table[slot(i * stride)] = i + 1;
      }
    }
  }

  /** Where the table has the position whose words start here, or else where it would go. */
  private int slot(int at) {
    int hash = 0;
    for (int i = at; i < at + stride; i++) {
      hash = (hash ^ positions[i]) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    int slot = hash & (table.length - 1);
    while (table[slot] != 0) {
      int other = (table[slot] - 1) * stride;
      if (Arrays.equals(positions, at, at + stride, positions, other, other + stride)) {
        break;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }
}
