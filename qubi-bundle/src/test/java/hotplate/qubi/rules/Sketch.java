package hotplate.qubi.rules;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board with a character for each tile, and a space between rows.
 *
 * @param start an index in the rows' tiles, as is the finish
 */
record Sketch(String rows, int start, int finish, @Nullable Colour wanted) {
  /** A character for each {@link Piece}, in its order. Teleporters pair up in reading order. */
  static final String PIECES = "RGBOT*rgb^><123DdCXYZ";

  /** From the first tile to the last, with any colour. */
  static Level level(String rows) {
    return new Sketch(rows, 0, rows.replace(" ", "").length() - 1, null).level();
  }

  int width() {
    return rows.split(" ", -1)[0].length();
  }

  String tiles() {
    return rows.replace(" ", "");
  }

  Level level() {
    String tiles = tiles();
    Ground ground = tiles.charAt(finish) == '_' ? Ground.DRY : Ground.SLIPPERY;
    var goal = new Finish(tile(finish), ground, wanted);
    var board = new MutableLevel(width(), tiles.length() / width(), tile(start), goal);
    for (int i = 0; i < tiles.length(); i++) {
      switch (tiles.charAt(i)) {
        case '.' -> {}
        case '_' -> board.paint(tile(i), Terrain.DRY);
        case '#' -> board.paint(tile(i), Terrain.OBSTACLE);
        default ->
            board.paint(tile(i), List.of(Piece.values()).get(PIECES.indexOf(tiles.charAt(i))));
      }
    }
    return board.level();
  }

  private Tile tile(int index) {
    return new Tile(index % width(), index / width());
  }
}
