package hotplate.qubi.tiles;

/** A place on the board: x runs right and y down, from 0 at the top left. */
public record Tile(int x, int y) {
  /** The neighbour on one side, which may be off the board. */
  public Tile next(Direction direction) {
    return new Tile(x + direction.dx(), y + direction.dy());
  }

  /** As a level file writes it: {@code 4 2}. */
  @Override
  public String toString() {
    return x + " " + y;
  }
}
