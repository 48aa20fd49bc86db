package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a {@link Roller} through a move that ends, and cuts what it does into legs. */
final class MoveRecorder {
  private final Level level;
  private final Roller roller;
  private final List<Leg> legs = new ArrayList<>();
  private Cube cube;
  private BoardState board;

  /** The heading of the last leg, if it is a slide that the next step may lengthen. */
  private @Nullable Direction sliding;

  MoveRecorder(Level level, Roller roller, Position from) {
    this.level = level;
    this.roller = roller;
    cube = from.cube();
    board = from.board();
  }

  Move record() {
    Roller.Step step;
    do {
      step = roller.crate == BoardMemory.NO_CRATE ? stepCube() : stepCrate(roller.crate);
    } while (step == Roller.Step.GOES_ON || step == Roller.Step.STRIKES);
    return new Move(new Position(cube, board), legs);
  }

  private Roller.Step stepCube() {
    Direction heading = roller.heading;
    boolean flips = roller.wouldFlip();
    Roller.Step step = roller.step();
    BoardState after = board.updated(roller.board);
    if (step == Roller.Step.BLOCKED || step == Roller.Step.STRIKES) {
      sliding = null;
      if (!after.equals(board)) {
        add(Leg.Kind.CHANGE, cube, after);
      }
      return step;
    }
    Tile next = cube.tile().next(heading);
    var entered =
        new Cube(next.x(), next.y(), flips ? cube.pose().flipped(heading) : cube.pose(), false);
    if (flips) {
      add(Leg.Kind.FLIP, entered, after);
    } else {
      slide(Leg.Kind.SLIDE, entered, after, heading, after.equals(board));
    }
    var changed = new Cube(next.x(), next.y(), roller.pose, false);
    Piece piece = level.piece(next.x(), next.y());
    if (piece != null && piece.family() == Piece.Family.TURNTABLE) {
      add(piece == Piece.LEFT_TURNTABLE ? Leg.Kind.SPIN_LEFT : Leg.Kind.SPIN_RIGHT, changed, after);
    } else if (!changed.equals(cube)) {
      add(Leg.Kind.PAINT, changed, after);
    }
    var end = new Cube(roller.x, roller.y, roller.pose, step == Roller.Step.FALLS);
    if (!end.equals(cube)) {
      add(end.lost() ? Leg.Kind.FALL : Leg.Kind.JUMP, end, after);
    }
    return step;
  }

  private Roller.Step stepCrate(int crate) {
    Direction heading = roller.heading;
    Tile from = roller.board.crate(crate).tile();
    Tile next = from.next(heading);
    Roller.Step step = roller.step();
    if (step == Roller.Step.BLOCKED || step == Roller.Step.STRIKES) {
      sliding = null;
      return step;
    }
    Crate end = roller.board.crate(crate);
    BoardMemory entered = roller.board.copy();
    entered.moveCrate(crate, from.x(), from.y(), false);
    boolean nothingElse = board.updated(entered).equals(board);
    entered.moveCrate(crate, next.x(), next.y(), false);
    slide(Leg.Kind.CRATE_SLIDE, cube, board.updated(entered), heading, nothingElse);
    if (end.sunk() || !end.tile().equals(next)) {
      add(
          end.sunk() ? Leg.Kind.CRATE_FALL : Leg.Kind.CRATE_JUMP,
          cube,
          board.updated(roller.board));
    }
    return step;
  }

  /** A step that changes a tile is a leg of its own, so that the change is shown where it is. */
  private void slide(Leg.Kind kind, Cube to, BoardState after, Direction heading, boolean joins) {
    if (joins && sliding == heading) {
      Leg last = legs.remove(legs.size() - 1);
      cube = last.from();
      board = last.before();
    }
    add(kind, to, after);
    sliding = joins ? heading : null;
  }

  private void add(Leg.Kind kind, Cube to, BoardState after) {
    legs.add(new Leg(kind, cube, to, board, after));
    cube = to;
    board = after;
    sliding = null;
  }
}
