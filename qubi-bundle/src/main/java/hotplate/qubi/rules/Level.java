package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A board with its start and finish. Immutable; a {@link MutableLevel} makes one. */
public final class Level {
  /** The most tiles along a side. */
  public static final int MAX_SIDE = 1024;

  /** The most characters in a name. */
  public static final int MAX_NAME = 200;

  private final String name;
  private final int width;
  private final int height;
  private final Tile start;
  private final Finish finish;
  private final List<Special> specials;

  /** {@link Terrain#symbol}s by rows. Under a special tile lies its kind's ground. */
  private final byte[] cells;

  /** For each cell, its place in {@link #specials} plus 1, or 0; empty on a level with none. */
  private final int[] kindAt;

  private final int[] indexAt;

  Level(String name, int width, byte[] cells, Tile start, Finish finish, List<Special> specials) {
    this.name = name;
    this.width = width;
    this.height = cells.length / width;
    this.cells = cells;
    this.start = start;
    this.finish = finish;
    this.specials = List.copyOf(specials);
    kindAt = new int[specials.isEmpty() ? 0 : cells.length];
    indexAt = new int[kindAt.length];
    for (int kind = 0; kind < specials.size(); kind++) {
      List<Tile> tiles = specials.get(kind).tiles();
      for (int index = 0; index < tiles.size(); index++) {
        kindAt[cell(tiles.get(index))] = kind + 1;
        indexAt[cell(tiles.get(index))] = index;
      }
    }
  }

  /** Empty if it has none. */
  public String name() {
    return name;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Tile start() {
    return start;
  }

  public Finish finish() {
    return finish;
  }

  /** Its tiles from other bundles, by block name. */
  public List<Special> specials() {
    return specials;
  }

  public boolean contains(Tile tile) {
    return tile.x() >= 0 && tile.x() < width && tile.y() >= 0 && tile.y() < height;
  }

  public Terrain terrain(int x, int y) {
    byte symbol = cells[y * width + x];
    if (symbol == Terrain.SLIPPERY.symbol()) {
      return Terrain.SLIPPERY;
    }
    return symbol == Terrain.DRY.symbol() ? Terrain.DRY : Terrain.OBSTACLE;
  }

  /** The tiles of the same special kind as this one, or null if it is an ordinary tile. */
  public @Nullable Special special(int x, int y) {
    int kind = kindAt.length == 0 ? 0 : kindAt[y * width + x];
    return kind == 0 ? null : specials.get(kind - 1);
  }

  /** A special tile's place among those of its kind. */
  public int specialIndex(int x, int y) {
    return indexAt[y * width + x];
  }

  /** One row as a map draws it. */
  public String row(int y) {
    return new String(cells, y * width, width, StandardCharsets.US_ASCII);
  }

  /** What its special tiles' own kinds find wrong with them. */
  public List<String> faults() {
    return specials.stream().flatMap(each -> each.kind().fault(each.tiles()).stream()).toList();
  }

  byte[] copyOfCells() {
    return cells.clone();
  }

  private int cell(Tile tile) {
    return tile.y() * width + tile.x();
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Level other
        && name.equals(other.name)
        && width == other.width
        && start.equals(other.start)
        && finish.equals(other.finish)
        && specials.equals(other.specials)
        && Arrays.equals(cells, other.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, width, start, finish, specials, Arrays.hashCode(cells));
  }

  @Override
  public String toString() {
    return "'" + name + "', " + width + " by " + height;
  }
}
