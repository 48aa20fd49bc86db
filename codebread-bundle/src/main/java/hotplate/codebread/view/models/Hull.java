package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.pair;
import static hotplate.codebread.view.models.Parts.turned;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ship's floors, walls, bow and fins, in chunks that a camera can leave out one by one. */
public final class Hull {
  /** Low enough to see over. */
  public static final float WALL_HEIGHT = 0.85f;

  /** The side of a chunk. */
  public static final int CHUNK_TILES = 7;

  private final Ship ship;
  private final Deck deck;
  private final Map<Integer, Chunk> chunks = new HashMap<>();
  private final List<MeshData> attachments = new ArrayList<>();

  /** A square of the ship. */
  public record Chunk(List<Floor> floors, @Nullable MeshData walls) {}

  /** One room's part of a chunk, or with {@link Deck#NONE} the sills of its doors. */
  public record Floor(int room, MeshData mesh) {}

  public Hull(Ship ship) {
    this.ship = ship;
    this.deck = ship.deck();
    attach(Side.NORTH);
    attach(Side.EAST);
    attach(Side.WEST);
    for (Placement placement : ship.placements()) {
      if (placement instanceof Placement.OfProp prop
          && prop.kind().role() == PropKind.Role.TURBINE) {
        brace(prop.spot());
      }
    }
  }

  public Ship ship() {
    return ship;
  }

  /** The bow, the fins, and the struts of the engines. */
  public List<MeshData> attachments() {
    return attachments;
  }

  /** The chunk whose first tile is given, built when it is first asked for. */
  public Chunk chunk(int left, int top) {
    Chunk chunk = chunks.get(top * deck.columns() + left);
    if (chunk == null) {
      chunk = build(left, top);
      chunks.put(top * deck.columns() + left, chunk);
    }
    return chunk;
  }

  private Chunk build(int left, int top) {

    var wallFaces = new Quads();
    var floor = new Floors(ship);
    var wall = new Walls(ship, wallFaces);
    for (int row = top; row < top + CHUNK_TILES; row++) {
      for (int column = left; column < left + CHUNK_TILES; column++) {
        floor.lay(column, row);
        wall.raise(column, row);
      }
    }
    return new Chunk(floor.meshes(), wallFaces.mesh());
  }

  /** Puts the bow, or a fin, on a long straight stretch of the ship's outline on one side. */
  private void attach(Side side) {
    boolean north = side == Side.NORTH;
    int lines = north ? deck.columns() : deck.rows();
    int best = Integer.MIN_VALUE;
    int longest = 0;
    int end = 0;
    int length = 0;
    for (int line = 0; line < lines; line++) {
      int edge = edge(side, line);
      length = edge < 0 ? 0 : line > 0 && edge == edge(side, line - 1) ? length + 1 : 1;
      // The bow would rather be far forward than wide.
      int worth = length - (north ? 2 * edge : 0);
      if (length > 3 && worth > best) {
        best = worth;
        longest = length;
        end = line;
      }
    }
    if (longest > 0) {
      float middle = end + 1 - longest / 2f;
      int edge = edge(side, end);
      float half = Math.min(longest, 12) / 2f;
      Shape part =
          north
              ? bow(half).at(middle, 0, edge)
              : fin(half).scaled(side.dx(), 1, 1).at(edge, 0, middle);
      attachments.add(part.mesh());
    }
  }

  /** Joins an engine that stands off from the hull to the nearest wall. */
  private void brace(Spot engine) {
    float nearest = Float.MAX_VALUE;
    double turn = 0;
    for (int row = 0; row < deck.rows(); row++) {
      for (int column = 0; column < deck.columns(); column++) {
        float metres = (float) Math.hypot(column - engine.column(), row - engine.row());
        if (deck.tile(column, row) == Tile.WALL && metres < nearest) {
          nearest = metres;
          turn = Math.toDegrees(Math.atan2(column - engine.column(), row - engine.row()));
        }
      }
    }
    if (nearest > 1 && nearest < Float.MAX_VALUE) {
      Shape strut = block(0.9f, 0.35f, nearest, STEEL).plus(block(0.3f, 0.42f, nearest, TOMATO));
      attachments.add(
          strut
              .at(0, -0.55f, nearest / 2)
              .turnedY((float) turn)
              .at(engine.x(), 0, engine.y())
              .mesh());
    }
  }

  /** Metres along a column or row to the hull's outermost face on one side, or -1. */
  private int edge(Side side, int line) {
    int count = side == Side.NORTH ? deck.rows() : deck.columns();
    for (int i = 0; i < count; i++) {
      int at = side == Side.EAST ? count - 1 - i : i;
      if ((side == Side.NORTH ? deck.tile(line, at) : deck.tile(at, line)) == Tile.WALL) {
        return side == Side.EAST ? at + 1 : at;
      }
    }
    return -1;
  }

  private static Shape bow(float half) {
    Shape dome = Shape.lathe(12, 1, 0, 0.85f, 0.5f, 0.5f, 0.9f, 0, 1).faceted();
    Shape deck =
        Shape.extrusion(
            0.3f,
            -half,
            0,
            half,
            0,
            half * 0.6f,
            -half * 0.5f,
            0,
            -half * 0.8f,
            -half * 0.6f,
            -half * 0.5f);
    Shape canopy =
        dome.scaled(half * 0.34f, 1, half * 0.21f)
            .colored(SKY)
            .plus(dome.scaled(half * 0.38f, 0.2f, half * 0.25f).colored(HULL));
    return Shape.of(
        deck.at(0, -0.45f, 0).colored(CREAM),
        deck.scaled(0.93f, 1, 0.92f).at(0, -0.4f, 0).colored(TOMATO),
        deck.scaled(0.84f, 1, 0.82f).at(0, -0.2f, 0).colored(STEEL),
        pair(block(half * 0.14f, 0.2f, half * 0.2f, SLATE).at(half * 0.52f, -0.05f, -half * 0.2f)),
        canopy.at(0, -0.05f, -half * 0.33f));
  }

  /** A swept fin, in bands from its root to its tip. */
  private static Shape fin(float half) {
    float[] spans = {0, 0.9f, 0.95f, 1.6f, 1.95f, 2.1f, 2.3f, 2.6f};
    List<Color> colors = List.of(STEEL, SLATE, STEEL, TOMATO, CREAM, TOMATO, STEEL);
    List<Shape> parts = new ArrayList<>();
    for (int i = 0; i < colors.size(); i++) {
      float root = spans[i];
      float tip = spans[i + 1];
      Shape band =
          Shape.extrusion(
              0.2f,
              root,
              half * (root * 0.4f - 0.7f),
              tip,
              half * (tip * 0.4f - 0.7f),
              tip,
              half * (0.6f + tip * 0.14f),
              root,
              half * (0.6f + root * 0.14f));
      parts.add(band.at(0, -0.4f, 0).colored(colors.get(i)));
    }
    Shape pod = turned(CREAM, 0, -0.6f, 0.16f, -0.42f, 0.22f, -0.1f, 0.22f, 0.3f, 0.14f, 0.42f);
    parts.add(pod.scaled(1, half * 0.9f, 1).turnedX(90).at(2.7f, -0.4f, half * 0.68f));
    return Shape.of(parts);
  }
}
