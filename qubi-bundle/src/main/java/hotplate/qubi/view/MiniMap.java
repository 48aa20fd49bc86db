package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.tiles.Tile;

/** A level drawn flat and small. */
final class MiniMap {
  private static final int MOST_PATCHES = 96;
  private static final int MOST_SINGLE_TILES = 400;

  private MiniMap() {}

  /** Draws a level as large as fits in the middle of a box, with the cube on a tile. */
  static void draw(Canvas canvas, Level level, Tile cube, Box box) {
    float side = Math.min(box.width() / level.width(), box.height() / level.height());
    Box map = box.centred(side * level.width(), side * level.height());
    Box rim = map.inset(-3);
    canvas.panel(rim.x(), rim.y(), rim.width(), rim.height(), 4, Palette.BASE);
    if (level.width() * level.height() <= MOST_SINGLE_TILES) {
      for (int y = 0; y < level.height(); y++) {
        for (int x = 0; x < level.width(); x++) {
          square(canvas, map, side, new Tile(x, y), side * 0.94f, Palette.of(level, x, y));
        }
      }
    } else {
      drawSampled(canvas, level, map);
    }
    float marker = Math.max(7, side * 0.94f);
    Finish finish = level.finish();
    square(canvas, map, side, finish.tile(), marker, Palette.FINISH);
    if (finish.wanted() != null) {
      square(canvas, map, side, finish.tile(), marker * 0.7f, Palette.CHALK);
      square(canvas, map, side, finish.tile(), marker * 0.5f, Palette.of(finish.wanted()));
    }
    square(canvas, map, side, cube, marker, Palette.NIGHT);
    square(canvas, map, side, cube, marker * 0.7f, Palette.CHALK);
  }

  private static void drawSampled(Canvas canvas, Level level, Box map) {
    int columns = Math.min(MOST_PATCHES, level.width());
    int rows = Math.min(MOST_PATCHES, level.height());
    int[] argb = new int[columns * rows];
    for (int i = 0; i < argb.length; i++) {
      int x = i % columns * level.width() / columns;
      argb[i] = Palette.of(level, x, i / columns * level.height() / rows).argb();
    }
    canvas.pixels(argb, columns, map.x(), map.y(), map.width(), map.height());
  }

  private static void square(Canvas canvas, Box map, float side, Tile at, float size, Color color) {
    float x = map.x() + (at.x() + 0.5f) * side - size / 2;
    canvas.panel(x, map.y() + (at.y() + 0.5f) * side - size / 2, size, size, size / 8, color);
  }
}
