package hotplate.qubi.tiles;

/** The four ways to move. A solution spells them with their first letters. */
public enum Direction {
  UP(0, -1),
  DOWN(0, 1),
  LEFT(-1, 0),
  RIGHT(1, 0);

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  /** The change in x of one step. */
  public int dx() {
    return dx;
  }

  /** The change in y of one step. */
  public int dy() {
    return dy;
  }
}
