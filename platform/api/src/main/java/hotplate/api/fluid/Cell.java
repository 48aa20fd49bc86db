package hotplate.api.fluid;

/** What fills a cell of the grid. Everything outside the grid is solid. */
public enum Cell {
  /** Holds gas, and trades it with its neighbours. */
  AIR,
  /** A wall or a shut door. Gas caught in it is kept, and counted, until it is air again. */
  SOLID,
  /** A hole: gas that reaches it is vented. */
  SPACE;

  /** The byte that stands for this in snapshots and views: 0 air, 1 solid, 2 space. */
  public byte code() {
    return switch (this) {
      case AIR -> 0;
      case SOLID -> 1;
      case SPACE -> 2;
    };
  }

  /** The reverse of {@link #code}; throws {@link IllegalArgumentException} for any other number. */
  public static Cell of(int code) {
    return switch (code) {
      case 0 -> AIR;
      case 1 -> SOLID;
      case 2 -> SPACE;
      default -> throw new IllegalArgumentException("a cell's code is 0, 1 or 2, not " + code);
    };
  }
}
