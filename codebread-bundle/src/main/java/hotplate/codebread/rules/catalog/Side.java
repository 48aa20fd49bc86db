package hotplate.codebread.rules.catalog;

/** A direction on the map. South is down the map, toward the camera. */
public enum Side {
  SOUTH(0, 1),
  EAST(1, 0),
  WEST(-1, 0),
  NORTH(0, -1);

  private final int dx;
  private final int dy;

  Side(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }
}
