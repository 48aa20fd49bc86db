package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The moves made on one level, with those that were undone and can be made again. */
public final class Attempt {
  private final Level level;
  private final List<Direction> moves;

  /** The cube before the first move and after each. */
  private final List<Cube> trail;

  /** The board beside each cube of the trail. It follows from the moves, so it is not saved. */
  private final List<BoardState> boards = new ArrayList<>();

  private int made;

  public Attempt(Level level) {
    this(level, List.of(), List.of(Cube.atStart(level)), 0);
  }

  /** Goes on with an attempt; throws {@link IllegalArgumentException} if the parts disagree. */
  public Attempt(Level level, List<Direction> moves, List<Cube> trail, int made) {
    if (trail.size() != moves.size() + 1
        || !trail.get(0).tile().equals(level.start())
        || made < 0
        || made > moves.size()
        || !trail.stream().allMatch(cube -> level.contains(cube.tile()))) {
      throw new IllegalArgumentException("its moves do not fit its level");
    }
    this.level = level;
    this.moves = new ArrayList<>(moves);
    this.trail = new ArrayList<>(trail);
    this.made = made;
    boards.add(BoardState.atStart(level));
    for (int i = 0; i < moves.size(); i++) {
      boolean changes = level.layout().words() > 0;
      boards.add(
          changes ? Move.of(level, position(i), moves.get(i)).position().board() : boards.get(0));
    }
  }

  public Level level() {
    return level;
  }

  public Cube cube() {
    return trail.get(made);
  }

  public Position position() {
    return position(made);
  }

  /** How many moves count. */
  public int made() {
    return made;
  }

  /** Every move, the undone ones last. */
  public List<Direction> moves() {
    return Collections.unmodifiableList(moves);
  }

  public List<Cube> trail() {
    return Collections.unmodifiableList(trail);
  }

  /** Makes a move, which forgets those undone; false if it goes nowhere. */
  public boolean move(Direction direction) {
    Move move = Move.of(level, position(), direction);
    if (move.goesNowhere()) {
      return false;
    }
    moves.subList(made, moves.size()).clear();
    trail.subList(made + 1, trail.size()).clear();
    boards.subList(made + 1, boards.size()).clear();
    moves.add(direction);
    boards.add(move.position().board());
    trail.add(move.end());
    made++;
    return true;
  }

  /**
   * This attempt on another level, as far as its moves lead to the same places there. It stops
   * short of a move that would win, which is left for the player to make.
   */
  public Attempt repeatOn(Level other) {
    var repeated = new Attempt(other);
    for (int i = 0; i < moves.size() && repeated.cube().equals(trail.get(i)); i++) {
      Cube end = Move.of(other, repeated.position(), moves.get(i)).end();
      if (!end.equals(trail.get(i + 1)) || end.wins(other) || !repeated.move(moves.get(i))) {
        break;
      }
    }
    repeated.made = Math.min(made, repeated.made);
    return repeated;
  }

  /** False if there is no move to take back. */
  public boolean undo() {
    return goTo(made - 1);
  }

  /** False if no move was undone. */
  public boolean redo() {
    return goTo(made + 1);
  }

  /** Undoes every move, so that a restart loses nothing; false if there is none. */
  public boolean restart() {
    return goTo(0);
  }

  /** The legs of the move with this index, or none if there is no such move. */
  public List<Leg> legs(int index) {
    return index < 0 || index >= moves.size()
        ? List.of()
        : Move.of(level, position(index), moves.get(index)).legs();
  }

  private Position position(int index) {
    return new Position(trail.get(index), boards.get(index));
  }

  private boolean goTo(int count) {
    if (count < 0 || count > moves.size() || count == made) {
      return false;
    }
    made = count;
    return true;
  }
}
