package hotplate.qubi.rules;

import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.tiles.TileKind;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level being made. It is a valid level after every call: a change that would bury the start or
 * the finish, put one on the other, or pass {@link Level#MAX_REMEMBERING}, is left out.
 */
public final class MutableLevel {
  private final Map<Tile, TileKind> specials = new LinkedHashMap<>();
  private final Map<Tile, Piece> pieces = new LinkedHashMap<>();
  private int remembering;
  private String name = "";
  private int width;
  private int height;
  private byte[] cells;
  private Tile start;
  private Finish finish;

  /**
   * Open ice.
   *
   * @throws IllegalArgumentException for a size out of range, or a start and finish that are not
   *     two tiles of the board
   */
  public MutableLevel(int width, int height, Tile start, Finish finish) {
    this.width = width;
    this.height = height;
    this.start = start;
    this.finish = finish;
    if (!fits(width, height)
        || !contains(start)
        || !contains(finish.tile())
        || start.equals(finish.tile())) {
      throw new IllegalArgumentException(
          "no level is %d by %d from %s to %s".formatted(width, height, start, finish.tile()));
    }
    cells = ice(width, height);
    lay(finish.tile(), Terrain.of(finish.ground()));
  }

  public MutableLevel(Level level) {
    name = level.name();
    width = level.width();
    height = level.height();
    cells = level.cells().clone();
    start = level.start();
    finish = level.finish();
    for (Special special : level.specials()) {
      special.tiles().forEach(tile -> specials.put(tile, special.kind()));
    }
    level.pieces().forEach((piece, tiles) -> tiles.forEach(tile -> pieces.put(tile, piece)));
    remembering = countRemembering();
  }

  /** Open ice from the top left corner to the bottom right. */
  public static MutableLevel blank(int width, int height) {
    var corner = new Finish(new Tile(width - 1, height - 1), Ground.SLIPPERY, null);
    return new MutableLevel(width, height, new Tile(0, 0), corner);
  }

  /** Whether a board of this size is allowed, and has room for a start and a finish. */
  public static boolean fits(int width, int height) {
    return Math.min(width, height) >= 1
        && Math.max(width, height) <= Level.MAX_SIDE
        && width * height >= 2;
  }

  /** Takes as much of a name as one line of a level file can hold. */
  public MutableLevel name(String typed) {
    String line = typed.replaceAll("[\\p{Cc}\\p{Z}\\uFEFF]+", " ").replaceAll("/+", "/");
    var kept = new StringBuilder();
    line.strip().codePoints().limit(Level.MAX_NAME).forEach(kept::appendCodePoint);
    name = kept.toString().strip();
    return this;
  }

  /** On the finish, this sets its ground. */
  public MutableLevel paint(Tile tile, Terrain terrain) {
    if (!contains(tile) || (terrain == Terrain.OBSTACLE && isEnd(tile))) {
      return this;
    }
    if (tile.equals(finish.tile())) {
      Ground ground = terrain == Terrain.DRY ? Ground.DRY : Ground.SLIPPERY;
      finish = new Finish(tile, ground, finish.wanted());
    }
    lay(tile, terrain);
    return this;
  }

  public MutableLevel paint(Tile tile, TileKind kind) {
    if (!kind.equals(specials.get(tile))
        && reserve(tile, Terrain.of(kind.ground()), kind instanceof StatefulTileKind)) {
      specials.put(tile, kind);
    }
    return this;
  }

  public MutableLevel paint(Tile tile, Piece piece) {
    if (piece != pieces.get(tile) && reserve(tile, piece.terrain(), piece.remembers())) {
      pieces.put(tile, piece);
    }
    return this;
  }

  /** The piece on a tile, if any. */
  public @Nullable Piece piece(Tile tile) {
    return pieces.get(tile);
  }

  /** Lays a whole row of {@link Terrain#symbol}s, but for the start's obstacle and the finish. */
  public MutableLevel row(int y, String symbols) {
    System.arraycopy(symbols.getBytes(StandardCharsets.US_ASCII), 0, cells, y * width, width);
    if (y == start.y()) {
      clear(start);
    }
    lay(finish.tile(), Terrain.of(finish.ground()));
    return this;
  }

  public MutableLevel start(Tile tile) {
    if (contains(tile) && !tile.equals(finish.tile())) {
      clear(tile);
      start = tile;
    }
    return this;
  }

  /** Moves the finish, which takes the ground that it finds. */
  public MutableLevel finish(Tile tile, @Nullable Colour wanted) {
    if (contains(tile) && !tile.equals(start)) {
      finish = new Finish(tile, clear(tile), wanted);
    }
    return this;
  }

  /** Adds ice, or cuts, at the right and the bottom; the start and the finish move in if cut. */
  public MutableLevel resize(int newWidth, int newHeight) {
    if (!fits(newWidth, newHeight)) {
      return this;
    }
    byte[] resized = ice(newWidth, newHeight);
    for (int y = 0; y < Math.min(height, newHeight); y++) {
      System.arraycopy(cells, y * width, resized, y * newWidth, Math.min(width, newWidth));
    }
    cells = resized;
    width = newWidth;
    height = newHeight;
    specials.keySet().removeIf(tile -> !contains(tile));
    pieces.keySet().removeIf(tile -> !contains(tile));
    remembering = countRemembering();
    start = nearest(start);
    clear(start);
    Tile goal = nearest(finish.tile());
    if (goal.equals(start)) {
      goal = Stream.of(Direction.values()).map(start::next).filter(this::contains).toList().get(0);
    }
    finish = new Finish(goal, finish.ground(), finish.wanted());
    lay(goal, Terrain.of(finish.ground()));
    return this;
  }

  public Finish finish() {
    return finish;
  }

  public Level level() {
    var byKind = new TreeMap<TileKind, List<Tile>>(Comparator.comparing(TileKind::block));
    specials.forEach(
        (tile, kind) -> byKind.computeIfAbsent(kind, k -> new ArrayList<>()).add(tile));
    var blocks = new ArrayList<Special>();
    byKind.forEach((kind, tiles) -> blocks.add(new Special(kind, tiles)));
    var byPiece = new EnumMap<Piece, List<Tile>>(Piece.class);
    pieces.forEach(
        (tile, piece) -> byPiece.computeIfAbsent(piece, k -> new ArrayList<>()).add(tile));
    byPiece.replaceAll((piece, tiles) -> List.copyOf(tiles));
    return new Level(name, width, cells.clone(), start, finish, byPiece, blocks);
  }

  /** Lays the ground for a piece or a special tile; false if none may go there. */
  private boolean reserve(Tile tile, Terrain ground, boolean remembers) {
    boolean full = remembering == Level.MAX_REMEMBERING && !remembers(tile);
    if (!contains(tile) || isEnd(tile) || (remembers && full)) {
      return false;
    }
    lay(tile, ground);
    remembering += remembers ? 1 : 0;
    return true;
  }

  private boolean remembers(Tile tile) {
    Piece piece = pieces.get(tile);
    return piece == null ? specials.get(tile) instanceof StatefulTileKind : piece.remembers();
  }

  private int countRemembering() {
    return (int)
        Stream.concat(pieces.keySet().stream(), specials.keySet().stream())
            .filter(this::remembers)
            .count();
  }

  private Ground clear(Tile tile) {
    boolean dry = cells[tile.y() * width + tile.x()] == Terrain.DRY.symbol();
    lay(tile, dry ? Terrain.DRY : Terrain.SLIPPERY);
    return dry ? Ground.DRY : Ground.SLIPPERY;
  }

  private void lay(Tile tile, Terrain terrain) {
    remembering -= remembers(tile) ? 1 : 0;
    pieces.remove(tile);
    specials.remove(tile);
    cells[tile.y() * width + tile.x()] = (byte) terrain.symbol();
  }

  private boolean isEnd(Tile tile) {
    return tile.equals(start) || tile.equals(finish.tile());
  }

  private boolean contains(Tile tile) {
    return tile.x() >= 0 && tile.x() < width && tile.y() >= 0 && tile.y() < height;
  }

  private Tile nearest(Tile tile) {
    return new Tile(Math.min(tile.x(), width - 1), Math.min(tile.y(), height - 1));
  }

  private static byte[] ice(int width, int height) {
    byte[] cells = new byte[width * height];
    Arrays.fill(cells, (byte) Terrain.SLIPPERY.symbol());
    return cells;
  }
}
