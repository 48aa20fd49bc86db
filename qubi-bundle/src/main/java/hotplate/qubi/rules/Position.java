package hotplate.qubi.rules;

/** All that decides how a level can go on: the cube, and what the board remembers. */
public record Position(Cube cube, BoardState board) {
  public static Position atStart(Level level) {
    return new Position(Cube.atStart(level), BoardState.atStart(level));
  }
}
