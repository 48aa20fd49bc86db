package hotplate.qubi.editor;

import hotplate.api.words.Text;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import hotplate.qubi.words.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to paint with.
 *
 * @param id what an {@link Edit} calls it
 * @param piece null unless it lays one of qubi's own pieces
 * @param kind null unless it lays a tile from another bundle
 */
public record Tool(
    String id, Text label, Text advice, @Nullable Piece piece, @Nullable TileKind kind) {
  public static final Tool ICE =
      plain("ice", Text.of("Ice"), Text.of("Painted on the finish, ice makes it slippery."));
  public static final Tool DRY =
      plain(
          "dry", Text.of("Dry ground"), Text.of("Painted on the finish, dry ground makes it dry."));
  public static final Tool OBSTACLE =
      plain(
          "obstacle",
          Text.of("Obstacle"),
          Text.of("The right mouse button paints ice, with any tool."));
  public static final Tool START =
      plain(
          "start",
          Text.of("Start").inContext("tile"),
          Text.of("The cube starts with blue on top."));
  public static final Tool FINISH =
      plain(
          "finish",
          Text.of("Finish").inContext("tile"),
          Text.of("Paint the finish again to change the colour that it wants."));

  /** What stands before a piece's block name in the id of its tool. */
  static final String PIECE = "piece:";

  static final List<Tool> BASIC = List.of(ICE, DRY, OBSTACLE, START, FINISH);

  public static Tool of(Piece piece) {
    return new Tool(PIECE + piece.block(), label(piece), Names.rule(piece.family()), piece, null);
  }

  static Tool of(TileKind kind) {
    return new Tool("tile:" + kind.block(), Text.of(kind.label()), Text.EMPTY, null, kind);
  }

  void paint(MutableLevel board, Tile tile) {
    if (piece != null) {
      board.paint(tile, piece);
    } else if (kind != null) {
      board.paint(tile, kind);
    } else if (equals(START)) {
      board.start(tile);
    } else if (equals(FINISH)) {
      Finish finish = board.finish();
      board.finish(tile, tile.equals(finish.tile()) ? after(finish.wanted()) : finish.wanted());
    } else {
      board.paint(
          tile, equals(ICE) ? Terrain.SLIPPERY : equals(DRY) ? Terrain.DRY : Terrain.OBSTACLE);
    }
  }

  private static Tool plain(String id, Text label, Text advice) {
    return new Tool(id, label, advice, null, null);
  }

  private static Text label(Piece piece) {
    return switch (piece) {
      case RED_GATE -> Text.of("Red gate");
      case GREEN_GATE -> Text.of("Green gate");
      case BLUE_GATE -> Text.of("Blue gate");
      case HOLE -> Text.of("Hole");
      case TELEPORTER -> Text.of("Teleporter");
      case SNOW -> Text.of("Snow");
      case RED_PAINT -> Text.of("Red paint");
      case GREEN_PAINT -> Text.of("Green paint");
      case BLUE_PAINT -> Text.of("Blue paint");
      case PILLAR -> Text.of("Pillar");
      case RIGHT_TURNTABLE -> Text.of("Right turntable");
      case LEFT_TURNTABLE -> Text.of("Left turntable");
      case RED_SWITCH -> Text.of("Red switch");
      case GREEN_SWITCH -> Text.of("Green switch");
      case BLUE_SWITCH -> Text.of("Blue switch");
      case CLOSED_DOOR -> Text.of("Closed door");
      case OPEN_DOOR -> Text.of("Open door");
      case CRATE -> Text.of("Crate");
      case RED_CRATE -> Text.of("Red crate");
      case GREEN_CRATE -> Text.of("Green crate");
      case BLUE_CRATE -> Text.of("Blue crate");
    };
  }

  private static @Nullable Colour after(@Nullable Colour colour) {
    if (colour == null) {
      return Colour.RED;
    }
    return switch (colour) {
      case RED -> Colour.GREEN;
      case GREEN -> Colour.BLUE;
      case BLUE -> null;
    };
  }
}
