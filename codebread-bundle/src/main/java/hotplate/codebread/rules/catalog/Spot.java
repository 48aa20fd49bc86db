package hotplate.codebread.rules.catalog;

/** A tile of the map. */
public record Spot(int column, int row) {
  /** Metres from the map's left edge to the tile's middle. */
  public float x() {
    return column + 0.5f;
  }

  /** Metres from the map's top edge to the tile's middle. */
  public float y() {
    return row + 0.5f;
  }

  public Spot step(Side side) {
    return new Spot(column + side.dx(), row + side.dy());
  }
}
