package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Tile;

/** A level drawn flat and small. */
final class MiniMap {
  private static final int MOST_PATCHES = 96;

  /** Past this, a map has one colour for a tile, and no picture. */
  static final int MOST_SINGLE_TILES = 400;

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
          Piece piece = level.piece(x, y);
          if (piece != null) {
            var cell = new Box(map.x() + x * side, map.y() + y * side, side, side);
            drawPiece(canvas, piece, level.pieceIndex(x, y), cell.inset(side * 0.03f));
          }
        }
      }
    } else {
      drawSampled(canvas, level, map);
    }
    float marker = Math.max(7, side * 0.94f);
    Finish finish = level.finish();
    square(canvas, map, side, finish.tile(), marker, Palette.FINISH);
    var goal =
        new Box(map.x() + finish.tile().x() * side, map.y() + finish.tile().y() * side, side, side)
            .inset((side - marker) / 2);
    fill(canvas, goal, 0.74f, 0.5f, Palette.CHALK);
    fill(
        canvas,
        goal,
        0.54f,
        0.5f,
        finish.wanted() == null ? Palette.FINISH : Palette.of(finish.wanted()));
    square(canvas, map, side, cube, marker, Palette.NIGHT);
    square(canvas, map, side, cube, marker * 0.7f, Palette.CHALK);
  }

  private static void drawPiece(Canvas canvas, Piece piece, int index, Box cell) {
    Color own = piece.colour() == null ? Palette.ROCK : Palette.of(piece.colour());
    float side = cell.width();
    switch (piece.family()) {
      case GATE -> {
        fill(canvas, cell, 1, 0.1f, own);
        fill(canvas, cell, 0.74f, 0.05f, own.mix(Color.WHITE, 0.75f));
        symbol(canvas, piece, cell, 0.9f, own);
      }
      case HOLE -> fill(canvas, cell, 0.86f, 0.5f, Palette.ABYSS);
      case TELEPORTER -> {
        fill(canvas, cell, 0.94f, 0.5f, Palette.VIOLET);
        canvas.ring(
            cell.middleX(),
            cell.middleY(),
            side * 0.34f,
            side * 0.14f,
            1,
            Palette.portal(index / 2));
      }
      case SNOW -> fill(canvas, cell, 1, 0.2f, Color.WHITE);
      case PAINT -> {
        fill(canvas, cell, 0.8f, 0.5f, own);
        symbol(canvas, piece, cell, 0.7f, Palette.CHALK);
      }
      case PILLAR -> {
        fill(canvas, cell, 0.9f, 0.5f, Palette.IRON);
        fill(canvas, cell, 0.7f, 0.5f, Palette.MARBLE);
      }
      case TURNTABLE -> {
        fill(canvas, cell, 0.94f, 0.5f, Palette.ORANGE);
        canvas.ring(
            cell.middleX(), cell.middleY(), side * 0.3f, side * 0.12f, 0.75f, Palette.ABYSS);
      }
      case SWITCH -> {
        fill(canvas, cell, 1, 0.1f, Palette.IRON);
        fill(canvas, cell, 0.76f, 0.5f, Palette.GOLD);
        fill(canvas, cell, 0.62f, 0.5f, own);
        symbol(canvas, piece, cell, 0.6f, Palette.CHALK);
      }
      case DOOR -> {
        float alpha = piece == Piece.CLOSED_DOOR ? 1 : 0.4f;
        fill(canvas, cell, 1, 0.1f, Palette.IRON.withAlpha(alpha));
        for (int bar = 0; bar < 3; bar++) {
          canvas.panel(
              cell.x() + side * (0.18f + 0.26f * bar),
              cell.y() + side * 0.14f,
              side * 0.12f,
              side * 0.72f,
              0,
              Palette.GOLD.withAlpha(alpha));
        }
      }
      case CRATE -> {
        fill(canvas, cell, 0.88f, 0.1f, Palette.WOOD);
        fill(canvas, cell, 0.56f, 0.1f, own);
        symbol(canvas, piece, cell, 0.6f, Palette.CHALK);
      }
    }
  }

  private static void symbol(Canvas canvas, Piece piece, Box cell, float size, Color ink) {
    if (piece.colour() != null) {
      Chip.symbol(canvas, piece.colour(), cell.middleX(), cell.middleY(), cell.width() * size, ink);
    }
  }

  /** A rounded square in the middle of a cell; its size and its corners' radius are shares. */
  private static void fill(Canvas canvas, Box cell, float size, float rounding, Color color) {
    Box box = cell.inset(cell.width() * (1 - size) / 2);
    canvas.panel(box.x(), box.y(), box.width(), box.height(), box.width() * rounding, color);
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
