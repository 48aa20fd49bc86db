package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import java.util.List;

/** A level's tiles of one kind from another bundle, in the order of its file. */
public record Special(TileKind kind, List<Tile> tiles) {
  public Special {
    tiles = List.copyOf(tiles);
  }
}
