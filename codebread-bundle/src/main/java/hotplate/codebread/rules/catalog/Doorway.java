package hotplate.codebread.rules.catalog;

/**
 * A rectangle of door tiles between two rooms.
 *
 * @param eastWest whether people pass through it along x; its leaves then slide along y
 * @param roomBefore the room to its west or north
 * @param roomAfter the room to its east or south
 */
public record Doorway(
    int column,
    int row,
    int columns,
    int rows,
    boolean eastWest,
    int roomBefore,
    int roomAfter,
    DoorMode startMode) {
  /** Metres to its middle. */
  public float x() {
    return column + columns / 2f;
  }

  /** Metres to its middle. */
  public float y() {
    return row + rows / 2f;
  }

  /** Metres from a point to the nearest part of the doorway; 0 inside it. */
  public float distance(float x, float y) {
    float dx = Math.max(0, Math.abs(x - x()) - columns / 2f);
    float dy = Math.max(0, Math.abs(y - y()) - rows / 2f);
    return (float) Math.sqrt(dx * dx + dy * dy);
  }

  /** Whether a room lies on one side of it. */
  public boolean borders(int room) {
    return roomBefore == room || roomAfter == room;
  }

  /** The room across it from one that it borders. */
  public int across(int room) {
    return roomBefore == room ? roomAfter : roomBefore;
  }
}
