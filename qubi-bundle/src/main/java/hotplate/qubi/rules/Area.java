package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;

/** A rectangle of tiles, from its top left one. */
public record Area(int x, int y, int width, int height) {
  /** The longest side of a board whose tiles are still large enough to play when seen whole. */
  private static final int LONGEST_WHOLE = 40;

  private static final int WINDOW_WIDTH = 20;
  private static final int WINDOW_HEIGHT = 15;

  public static Area of(Level level) {
    return new Area(0, 0, level.width(), level.height());
  }

  public static boolean isLarge(Level level) {
    return Math.max(level.width(), level.height()) > LONGEST_WHOLE;
  }

  /** The whole of a small board, or the part of a large one that is round a tile. */
  public static Area around(Level level, Tile tile) {
    if (!isLarge(level)) {
      return of(level);
    }
    int width = Math.min(level.width(), WINDOW_WIDTH);
    int height = Math.min(level.height(), WINDOW_HEIGHT);
    return new Area(
        Math.max(0, Math.min(level.width() - width, tile.x() - width / 2)),
        Math.max(0, Math.min(level.height() - height, tile.y() - height / 2)),
        width,
        height);
  }
}
