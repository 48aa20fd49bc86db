package hotplate.codebread.rules.catalog;

/** A ship's tiles. Everything beyond its edges is space. */
public final class Deck {
  /** What {@link #room} and {@link #door} give for a tile that belongs to none. */
  public static final int NONE = -1;

  private final int columns;
  private final int rows;
  private final Tile[] tiles;
  private final int[] owners;
  private final boolean[] blocked;

  /**
   * Keeps the arrays, each of which runs row after row.
   *
   * @param owners the index of a floor tile's room, or of a door tile's doorway
   * @param blocked true where nobody can ever stand
   */
  public Deck(int columns, int rows, Tile[] tiles, int[] owners, boolean[] blocked) {
    this.columns = columns;
    this.rows = rows;
    this.tiles = tiles;
    this.owners = owners;
    this.blocked = blocked;
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  public Tile tile(int column, int row) {
    return holds(column, row) ? tiles[row * columns + column] : Tile.SPACE;
  }

  /** The index of a floor tile's room. */
  public int room(int column, int row) {
    return tile(column, row) == Tile.FLOOR ? owners[row * columns + column] : NONE;
  }

  /** The index of a door tile's doorway. */
  public int door(int column, int row) {
    return tile(column, row) == Tile.DOOR ? owners[row * columns + column] : NONE;
  }

  /** Whether a wall, a solid prop or space fills the tile. Doors do not count. */
  public boolean blocked(int column, int row) {
    return !holds(column, row) || blocked[row * columns + column];
  }

  private boolean holds(int column, int row) {
    return column >= 0 && row >= 0 && column < columns && row < rows;
  }
}
