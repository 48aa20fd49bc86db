package hotplate.qubi.rules;

import hotplate.qubi.tiles.Tile;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A board with its start and finish. Immutable; a {@link MutableLevel} makes one. */
public final class Level {
  /** The most tiles along a side. */
  public static final int MAX_SIDE = 1024;

  /** The most characters in a name. */
  public static final int MAX_NAME = 200;

  /** The most crates and other tiles that remember, which bounds the size of a state. */
  public static final int MAX_REMEMBERING = 1024;

  private final String name;
  private final int width;
  private final int height;
  private final Tile start;
  private final Finish finish;
  private final List<Special> specials;
  private final Map<Piece, List<Tile>> pieces;
  private final MemoryLayout layout;

  /** {@link Terrain#symbol}s by rows. Under a piece or a special tile lies its ground. */
  private final byte[] cells;

  /** For each cell, its place in {@link #specials} plus 1, or 0; empty on a level with none. */
  private final int[] kindAt;

  /** Empty on a level with no piece. */
  private final @Nullable Piece[] pieceAt;

  /** The place of each piece and special tile among those of its kind. */
  private final int[] indexAt;

  Level(
      String name,
      int width,
      byte[] cells,
      Tile start,
      Finish finish,
      Map<Piece, List<Tile>> pieces,
      List<Special> specials) {
    this.name = name;
    this.width = width;
    this.height = cells.length / width;
    this.cells = cells;
    this.start = start;
    this.finish = finish;
    this.specials = List.copyOf(specials);
    kindAt = new int[specials.isEmpty() ? 0 : cells.length];
    this.pieces = Collections.unmodifiableMap(pieces);
    pieceAt = new Piece[pieces.isEmpty() ? 0 : cells.length];
    indexAt = new int[Math.max(kindAt.length, pieceAt.length)];
    layout = new MemoryLayout(width, height, pieces, specials);
    for (Map.Entry<Piece, List<Tile>> each : pieces.entrySet()) {
      List<Tile> tiles = each.getValue();
      for (int index = 0; index < tiles.size(); index++) {
        pieceAt[cell(tiles.get(index))] = each.getKey();
        indexAt[cell(tiles.get(index))] = index;
      }
    }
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

  /** Where each piece that it has starts, in the order of its file. */
  public Map<Piece, List<Tile>> pieces() {
    return pieces;
  }

  /** The piece that a tile has at the start, if any. A crate stands on ice. */
  public @Nullable Piece piece(int x, int y) {
    return pieceAt.length == 0 ? null : pieceAt[y * width + x];
  }

  /** A piece's place among its equals. Teleporters 0 and 1 are twins, and so on. */
  public int pieceIndex(int x, int y) {
    return indexAt[y * width + x];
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

  /** What is wrong with its pieces and special tiles. It can be played all the same. */
  public List<String> faults() {
    return List.copyOf(faultsByBlock().values());
  }

  /** The {@link #faults}, each under the name of the block that it is about. */
  public Map<String, String> faultsByBlock() {
    var faults = new LinkedHashMap<String, String>();
    List<Tile> teleporters = pieces.getOrDefault(Piece.TELEPORTER, List.of());
    if (teleporters.size() % 2 == 1) {
      Tile last = teleporters.get(teleporters.size() - 1);
      faults.put(Piece.TELEPORTER.block(), "the teleporter at " + last + " has no twin");
    }
    for (Special each : specials) {
      each.kind().fault(each.tiles()).ifPresent(fault -> faults.put(each.kind().block(), fault));
    }
    return faults;
  }

  MemoryLayout layout() {
    return layout;
  }

  /** The {@link Terrain#symbol}s by rows, to be read only. */
  byte[] cells() {
    return cells;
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
        && pieces.equals(other.pieces)
        && specials.equals(other.specials)
        && Arrays.equals(cells, other.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, width, start, finish, pieces, specials, Arrays.hashCode(cells));
  }

  @Override
  public String toString() {
    return "'" + name + "', " + width + " by " + height;
  }
}
