package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;

/**
 * Where the cube is, and how it lies.
 *
 * @param lost whether it has fallen off the board there
 */
public record Cube(int x, int y, Pose pose, boolean lost) {
  public static Cube atStart(Level level) {
    return new Cube(level.start().x(), level.start().y(), Pose.START, false);
  }

  public Tile tile() {
    return new Tile(x, y);
  }

  /** Whether resting like this wins the level. */
  public boolean wins(Level level) {
    return !lost && Roller.wins(level.finish(), x, y, pose);
  }
}
