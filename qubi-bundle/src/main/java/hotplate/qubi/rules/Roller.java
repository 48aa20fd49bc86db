package hotplate.qubi.rules;

import static hotplate.qubi.rules.BoardMemory.NO_CRATE;
import static java.util.Objects.requireNonNull;

import hotplate.qubi.tiles.Arrival;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Contact;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Faces;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Reaction;
import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of movement, a tile at a time. The game and the solver both move the cube with this, so
 * they cannot disagree. It is mutable so that a search allocates nothing.
 *
 * <p>One thing moves at a time: the cube, and then any crate that it strikes, and so on.
 */
final class Roller {
  /** How one step went. */
  enum Step {
    /** Nothing moved, and all is at rest. */
    BLOCKED,
    /** What was moving is at rest, and the crate ahead of it is now the one to move. */
    STRIKES,
    GOES_ON,
    STOPS,
    FALLS,
    /** Only a whole move can be this. */
    ENDLESS
  }

  /** Most moves are over before this step, at which the watch for a circuit begins. */
  private static final int FIRST_WATCHED_STEP = 16;

  private static final byte DRY = (byte) Terrain.DRY.symbol();
  private static final byte OBSTACLE = (byte) Terrain.OBSTACLE.symbol();

  final BoardMemory board;
  private final Level level;
  private final byte[] cells;
  private final int width;
  private final int height;
  private final boolean onlyTerrain;

  /** More than any move that ends can take on a board that never changes. */
  private final int mostSteps;

  int x;
  int y;
  Pose pose = Pose.START;
  Direction heading = Direction.UP;

  /** The crate that is moving, or none while the cube is. */
  int crate = NO_CRATE;

  /** How many steps the last {@link #roll} took. */
  int steps;

  Roller(Level level) {
    this.level = level;
    cells = level.cells();
    width = level.width();
    height = level.height();
    board = new BoardMemory(level.layout());
    onlyTerrain = level.pieces().isEmpty() && level.specials().isEmpty();
    mostSteps = 32 * cells.length + 10_000;
  }

  static boolean wins(Finish finish, int x, int y, Pose pose) {
    return x == finish.tile().x()
        && y == finish.tile().y()
        && (finish.wanted() == null || finish.wanted() == pose.top());
  }

  /** Readies a move, on the board as it is. */
  void place(int x, int y, Pose pose, Direction heading) {
    this.x = x;
    this.y = y;
    this.pose = pose;
    this.heading = heading;
    crate = NO_CRATE;
  }

  void place(Position position, Direction heading) {
    position.board().copyTo(board);
    place(position.cube().x(), position.cube().y(), position.cube().pose(), heading);
  }

  /** Plays a whole move, which STOPS, FALLS or is ENDLESS. Circuits are found by Brent's method. */
  Step roll() {
    long watched = -1;
    int[] watchedWords = board.words;
    for (steps = 1; steps < mostSteps; steps++) {
      Step step = step();
      if (step != Step.GOES_ON && step != Step.STRIKES) {
        return step == Step.FALLS ? step : Step.STOPS;
      }
      if (steps >= FIRST_WATCHED_STEP) {
        if (motion() == watched && Arrays.equals(watchedWords, board.words)) {
          break;
        } else if (Integer.bitCount(steps) == 1) {
          watched = motion();
          watchedWords = board.words.clone();
        }
      }
    }
    return Step.ENDLESS;
  }

  Step step() {
    if (crate != NO_CRATE) {
      return stepCrate();
    }
    int nextX = x + heading.dx();
    int nextY = y + heading.dy();
    if (isWall(nextX, nextY)) {
      return Step.BLOCKED;
    }
    if (!onlyTerrain) {
      return stepAmongPieces(nextX, nextY);
    }
    boolean dry = cells[nextY * width + nextX] == DRY;
    if (dry || cells[y * width + x] == DRY) {
      pose = pose.flipped(heading);
    }
    x = nextX;
    y = nextY;
    return dry ? Step.STOPS : Step.GOES_ON;
  }

  /** Whether the cube's next step, if it is made, is a flip. */
  boolean wouldFlip() {
    int nextX = x + heading.dx();
    int nextY = y + heading.dy();
    return isDry(x, y) || (!isWall(nextX, nextY) && isDry(nextX, nextY));
  }

  private Step stepAmongPieces(int nextX, int nextY) {
    int ahead = board.crateAt(nextX, nextY);
    if (ahead != NO_CRATE) {
      return strike(ahead, pose.leading(heading));
    }
    Pose nextPose = isDry(x, y) || isDry(nextX, nextY) ? pose.flipped(heading) : pose;
    Special special = level.special(nextX, nextY);
    if (special != null) {
      return enter(special, nextX, nextY, nextPose);
    }
    Piece piece = level.piece(nextX, nextY);
    if (piece != null && keepsOut(piece, nextX, nextY, nextPose.top())) {
      return Step.BLOCKED;
    }
    moveCube(nextX, nextY, nextPose);
    if (piece != null) {
      switch (piece.family()) {
        case HOLE -> {
          if (!board.isFilled(x, y)) {
            return Step.FALLS;
          }
        }
        case TELEPORTER -> {
          Tile exit = exit(x, y);
          x = exit.x();
          y = exit.y();
        }
        case PAINT -> pose = Pose.of(requireNonNull(piece.colour()), pose.side(), pose.front());
        case TURNTABLE -> {
          turn(piece);
          pose = pose.spun();
        }
        case SWITCH -> press(piece, pose.top());
        case GATE, SNOW, PILLAR, DOOR, CRATE -> {}
      }
    }
    return isDry(x, y) ? Step.STOPS : Step.GOES_ON;
  }

  /** A crate meets the pieces as a cube of its one colour would, but it takes no paint. */
  private Step stepCrate() {
    int fromX = board.crateX(crate);
    int fromY = board.crateY(crate);
    int nextX = fromX + heading.dx();
    int nextY = fromY + heading.dy();
    if (isWall(nextX, nextY) || (nextX == x && nextY == y) || level.special(nextX, nextY) != null) {
      return Step.BLOCKED;
    }
    Colour colour = board.cratePiece(crate).colour();
    int ahead = board.crateAt(nextX, nextY);
    if (ahead != NO_CRATE) {
      return strike(ahead, colour);
    }
    Piece piece = level.piece(nextX, nextY);
    if (piece != null && keepsOut(piece, nextX, nextY, colour)) {
      return Step.BLOCKED;
    }
    leave(fromX, fromY);
    boolean sinks = piece == Piece.HOLE && !board.isFilled(nextX, nextY);
    board.moveCrate(crate, nextX, nextY, sinks);
    if (piece != null) {
      switch (piece.family()) {
        case TELEPORTER -> {
          Tile exit = exit(nextX, nextY);
          board.moveCrate(crate, exit.x(), exit.y(), false);
        }
        case TURNTABLE -> turn(piece);
        case SWITCH -> press(piece, colour);
        case GATE, HOLE, SNOW, PAINT, PILLAR, DOOR, CRATE -> {}
      }
    }
    return sinks || isDry(nextX, nextY) ? Step.STOPS : Step.GOES_ON;
  }

  private Step strike(int struck, @Nullable Colour face) {
    Colour wanted = board.cratePiece(struck).colour();
    if (wanted != null && wanted != face) {
      return Step.BLOCKED;
    }
    crate = struck;
    return Step.STRIKES;
  }

  private boolean keepsOut(Piece piece, int atX, int atY, @Nullable Colour underneath) {
    return switch (piece.family()) {
      case GATE -> piece.colour() != underneath;
      case PILLAR -> board.state(atX, atY) != 0;
      case DOOR -> board.isClosed(piece);
      case HOLE, TELEPORTER, SNOW, PAINT, TURNTABLE, SWITCH, CRATE -> false;
    };
  }

  /** Where a teleporter lets out: at its twin, or at itself if it has none that is free. */
  private Tile exit(int atX, int atY) {
    List<Tile> all = requireNonNull(level.pieces().get(Piece.TELEPORTER));
    int index = level.pieceIndex(atX, atY);
    Tile twin = all.get(Math.min(index ^ 1, all.size() - 1));
    boolean taken =
        (twin.x() == x && twin.y() == y) || board.crateAt(twin.x(), twin.y()) != NO_CRATE;
    return taken ? all.get(index) : twin;
  }

  private void turn(Piece turntable) {
    boolean right = turntable == Piece.RIGHT_TURNTABLE;
    heading =
        switch (heading) {
          case UP -> right ? Direction.RIGHT : Direction.LEFT;
          case RIGHT -> right ? Direction.DOWN : Direction.UP;
          case DOWN -> right ? Direction.LEFT : Direction.RIGHT;
          case LEFT -> right ? Direction.UP : Direction.DOWN;
        };
  }

  private void press(Piece button, @Nullable Colour underneath) {
    if (button.colour() == underneath) {
      board.swapDoors();
    }
  }

  private void moveCube(int nextX, int nextY, Pose nextPose) {
    leave(x, y);
    x = nextX;
    y = nextY;
    pose = nextPose;
  }

  private void leave(int atX, int atY) {
    Piece piece = level.piece(atX, atY);
    StatefulTileKind kind = stateful(atX, atY);
    if (piece == Piece.SNOW || piece == Piece.PILLAR) {
      board.setState(atX, atY, 1);
    } else if (kind != null) {
      remember(kind, atX, atY, kind.afterLeaving(board.state(atX, atY)));
    }
  }

  private Step enter(Special special, int nextX, int nextY, Pose landing) {
    int index = level.specialIndex(nextX, nextY);
    var arrival = new Arrival(special.tiles(), index, heading, landing.top());
    Pose nextPose = landing;
    boolean dry = isDry(nextX, nextY);
    Effect effect;
    if (special.kind() instanceof StatefulTileKind kind) {
      var faces = new Faces(landing.top(), landing.side(), landing.front());
      Reaction reaction = kind.touch(new Contact(arrival, faces, board.state(nextX, nextY)));
      remember(kind, nextX, nextY, reaction.state());
      nextPose = Pose.of(reaction.faces().top(), reaction.faces().side(), reaction.faces().front());
      effect = reaction.effect();
    } else {
      effect = special.kind().enter(arrival);
    }
    if (effect.equals(Effect.Plain.BLOCK)) {
      return Step.BLOCKED;
    }
    moveCube(nextX, nextY, nextPose);
    if (effect.equals(Effect.Plain.FALL)) {
      return Step.FALLS;
    } else if (effect instanceof Effect.Turn turn) {
      heading = turn.heading();
    } else if (effect instanceof Effect.Jump jump) {
      Tile to = jump.to();
      if (isWall(to.x(), to.y())) {
        throw new IllegalStateException(
            "the tile '%s' sent the cube to %s, where it cannot stand"
                .formatted(special.kind().block(), to));
      }
      if (board.crateAt(to.x(), to.y()) == NO_CRATE) {
        moveCube(to.x(), to.y(), nextPose);
        dry = isDry(x, y);
      }
    }
    return dry ? Step.STOPS : Step.GOES_ON;
  }

  private void remember(StatefulTileKind kind, int atX, int atY, int state) {
    if (state < 0 || state > StatefulTileKind.MAX_STATE) {
      throw new IllegalStateException(
          "the tile '%s' took the state %s, and states run from 0 to %s"
              .formatted(kind.block(), state, StatefulTileKind.MAX_STATE));
    }
    board.setState(atX, atY, state);
  }

  private boolean isWall(int atX, int atY) {
    return atX < 0
        || atY < 0
        || atX >= width
        || atY >= height
        || cells[atY * width + atX] == OBSTACLE;
  }

  private boolean isDry(int atX, int atY) {
    StatefulTileKind kind = stateful(atX, atY);
    return kind == null
        ? cells[atY * width + atX] == DRY && board.state(atX, atY) == 0
        : kind.ground(board.state(atX, atY)) == Ground.DRY;
  }

  private @Nullable StatefulTileKind stateful(int atX, int atY) {
    Special special = level.special(atX, atY);
    return special != null && special.kind() instanceof StatefulTileKind kind ? kind : null;
  }

  /** All of the move's state that is not in the board's memory. */
  @SuppressWarnings("EnumOrdinal") // Compared within one move, and never stored.
  private long motion() {
    int cube = (y * Level.MAX_SIDE + x) << 7 | pose.ordinal() << 2 | heading.ordinal();
    return (crate + 1L) << 32 | cube;
  }
}
