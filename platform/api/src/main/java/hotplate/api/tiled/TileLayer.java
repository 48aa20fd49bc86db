package hotplate.api.tiled;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A grid of tiles. Columns count to the right and rows downwards, from the map's origin. Immutable.
 */
public final class TileLayer {
  /** Takes one tile of a layer. */
  @ConsumerType
  public interface Visitor {
    /** Called for each cell that is not empty. */
    void visit(int column, int row, Tile tile);
  }

  /** What a layer has from itself and from the groups round it; the offset is in pixels. */
  record Look(boolean visible, float opacity, float offsetX, float offsetY) {}

  /** The cells that it covers; in an infinite map the first may be negative. */
  record Area(int left, int top, int columns, int rows) {}

  final Look look;
  private final String name;
  private final Properties properties;
  private final Area area;
  private final @Nullable Tile[] cells;

  TileLayer(String name, Properties properties, Look look, Area area, @Nullable Tile[] cells) {
    this.name = name;
    this.properties = properties;
    this.look = look;
    this.area = area;
    this.cells = cells;
  }

  /** Its name in Tiled. */
  public String name() {
    return name;
  }

  /** Its own properties. */
  public Properties properties() {
    return properties;
  }

  /** Whether it and the groups round it are shown in Tiled. */
  public boolean isVisible() {
    return look.visible;
  }

  /** The tile in a cell; empty if there is none, or the cell is outside the map. */
  public Optional<Tile> at(int column, int row) {
    int across = column - area.left;
    int down = row - area.top;
    boolean inside = across >= 0 && down >= 0 && across < area.columns && down < area.rows;
    return inside ? Optional.ofNullable(cells[down * area.columns + across]) : Optional.empty();
  }

  /** Visits its tiles, row by row from the top left. */
  public void forEach(Visitor visitor) {
    for (int at = 0; at < cells.length; at++) {
      Tile tile = cells[at];
      if (tile != null) {
        visitor.visit(area.left + at % area.columns, area.top + at / area.columns, tile);
      }
    }
  }
}
