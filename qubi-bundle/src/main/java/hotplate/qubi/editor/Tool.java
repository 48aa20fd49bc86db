package hotplate.qubi.editor;

import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to paint with.
 *
 * @param id what an {@link Edit} calls it
 * @param kind null unless it lays a tile from another bundle
 */
public record Tool(String id, String label, String advice, @Nullable TileKind kind) {
  public static final Tool ICE =
      new Tool("ice", "Ice", "Painted on the finish, ice makes it slippery.", null);
  public static final Tool DRY =
      new Tool("dry", "Dry ground", "Painted on the finish, dry ground makes it dry.", null);
  public static final Tool OBSTACLE =
      new Tool("obstacle", "Obstacle", "The right mouse button paints ice, with any tool.", null);
  public static final Tool START =
      new Tool("start", "Start", "The cube starts with blue on top.", null);
  public static final Tool FINISH =
      new Tool(
          "finish", "Finish", "Paint the finish again to change the colour that it wants.", null);

  static List<Tool> all(TileKinds kinds) {
    var tools = new ArrayList<>(List.of(ICE, DRY, OBSTACLE, START, FINISH));
    for (TileKind kind : kinds.all()) {
      tools.add(new Tool("tile:" + kind.block(), kind.label(), "", kind));
    }
    return List.copyOf(tools);
  }

  void paint(MutableLevel board, Tile tile) {
    if (kind != null) {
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
