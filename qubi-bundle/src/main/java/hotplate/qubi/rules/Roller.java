package hotplate.qubi.rules;

import hotplate.qubi.tiles.Arrival;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Effect;
import hotplate.qubi.tiles.Tile;

/**
 * The rules of movement, a tile at a time. The game and the solver both move the cube with this, so
 * they cannot disagree. It is mutable so that a search allocates nothing.
 */
final class Roller {
  /** How one step went. */
  enum Step {
    /** The cube did not move, and is at rest. */
    BLOCKED,
    GOES_ON,
    STOPS,
    FALLS
  }

  private final Level level;
  int x;
  int y;
  Pose pose = Pose.START;
  Direction heading = Direction.UP;

  Roller(Level level) {
    this.level = level;
  }

  static boolean wins(Finish finish, int x, int y, Pose pose) {
    return x == finish.tile().x()
        && y == finish.tile().y()
        && (finish.wanted() == null || finish.wanted() == pose.top());
  }

  void place(int x, int y, Pose pose, Direction heading) {
    this.x = x;
    this.y = y;
    this.pose = pose;
    this.heading = heading;
  }

  Step step() {
    int nextX = x + heading.dx();
    int nextY = y + heading.dy();
    if (nextX < 0 || nextY < 0 || nextX >= level.width() || nextY >= level.height()) {
      return Step.BLOCKED;
    }
    Terrain next = level.terrain(nextX, nextY);
    if (next == Terrain.OBSTACLE) {
      return Step.BLOCKED;
    }
    boolean flips = next == Terrain.DRY || level.terrain(x, y) == Terrain.DRY;
    Pose nextPose = flips ? pose.flipped(heading) : pose;
    Special special = level.special(nextX, nextY);
    if (special != null) {
      return enter(special, nextX, nextY, nextPose);
    }
    place(nextX, nextY, nextPose, heading);
    return next == Terrain.DRY ? Step.STOPS : Step.GOES_ON;
  }

  private Step enter(Special special, int nextX, int nextY, Pose nextPose) {
    int index = level.specialIndex(nextX, nextY);
    Effect effect =
        special.kind().enter(new Arrival(special.tiles(), index, heading, nextPose.top()));
    if (effect.equals(Effect.Plain.BLOCK)) {
      return Step.BLOCKED;
    }
    place(nextX, nextY, nextPose, heading);
    if (effect.equals(Effect.Plain.FALL)) {
      return Step.FALLS;
    } else if (effect instanceof Effect.Turn turn) {
      heading = turn.heading();
    } else if (effect instanceof Effect.Jump jump) {
      Tile to = jump.to();
      if (!level.contains(to) || level.terrain(to.x(), to.y()) == Terrain.OBSTACLE) {
        throw new IllegalStateException(
            "the tile '%s' sent the cube to %s, where it cannot stand"
                .formatted(special.kind().block(), to));
      }
      place(to.x(), to.y(), nextPose, heading);
    }
    return level.terrain(x, y) == Terrain.DRY ? Step.STOPS : Step.GOES_ON;
  }
}
