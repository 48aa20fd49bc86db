package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.shade;
import static hotplate.codebread.view.models.Parts.block;
import static hotplate.codebread.view.models.Parts.slab;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A ship's floors, walls and outside, in chunks that a camera can leave out one by one. */
public final class Hull {
  /** Low enough to see over. */
  public static final float WALL_HEIGHT = 0.85f;

  private static final int CHUNK_TILES = 8;
  private static final float KEEL_Y = -0.9f;

  private final Ship ship;
  private final Deck deck;
  private final Map<Integer, List<Shape>> floorChunks = new HashMap<>();
  private final Map<Integer, List<Shape>> wallChunks = new HashMap<>();
  private final List<MeshData> floors = new ArrayList<>();
  private final List<MeshData> walls = new ArrayList<>();

  /** Builds the meshes. */
  public Hull(Ship ship) {
    this.ship = ship;
    this.deck = ship.deck();
    layFloors();
    for (int row = 0; row < deck.rows(); row++) {
      for (int column = 0; column < deck.columns(); column++) {
        raiseWalls(column, row);
      }
    }
    addOutside();
    merge(floorChunks, floors);
    merge(wallChunks, walls);
  }

  public Ship ship() {
    return ship;
  }

  /** What lies too low to cast a shadow on anything. */
  public List<MeshData> floors() {
    return floors;
  }

  public List<MeshData> walls() {
    return walls;
  }

  private void layFloors() {
    for (Room room : ship.rooms()) {
      Color color = Color.rgb(room.rgb());
      Shape even = Floors.tile(room.index(), color, true);
      Shape odd = Floors.tile(room.index(), color, false);
      for (Spot spot : room.tiles()) {
        Shape tile = (spot.column() + spot.row()) % 2 == 0 ? even : odd;
        add(floorChunks, spot.x(), spot.y(), tile);
      }
    }
    for (Doorway way : ship.doorways()) {
      float width = way.eastWest() ? way.rows() : way.columns();
      float depth = way.eastWest() ? way.columns() : way.rows();
      add(
          floorChunks,
          way.x(),
          way.y(),
          Floors.sill(width, depth).turnedY(way.eastWest() ? 90 : 0));
    }
  }

  /**
   * Each straight run of wall is one bevelled bar; where two meet, they pass through each other.
   */
  private void raiseWalls(int column, int row) {
    if (!wall(column, row)) {
      return;
    }
    int across = wall(column - 1, row) ? 0 : run(column, row, 1, 0);
    int down = wall(column, row - 1) ? 0 : run(column, row, 0, 1);
    if (across > 1 || (across == 1 && down == 1)) {
      add(wallChunks, column + across / 2f, row + 0.5f, bar(across, 1));
    }
    if (down > 1) {
      add(wallChunks, column + 0.5f, row + down / 2f, bar(1, down));
    }
    int room = deck.room(column, row + 1);
    if (room != Deck.NONE) {
      Color paint = shade(Color.rgb(ship.rooms().get(room).rgb()), 0.35f);
      add(floorChunks, column + 0.5f, row + 1.005f, facing(1, 0.26f, paint).at(0, 0.13f, 0));
    }
    if (deck.tile(column, row + 1) == Tile.SPACE && column % 2 == 0) {
      add(floorChunks, column + 0.5f, row + 1.005f, facing(0.7f, 0.26f, SKY).at(0, 0.42f, 0));
    }
  }

  private static Shape bar(float width, float depth) {
    float capHeight = 0.26f;
    return Shape.of(
        slab(width, WALL_HEIGHT - 0.16f, depth, CREAM),
        Shape.box(width + 0.06f, capHeight, depth + 0.06f, 0.1f)
            .at(0, WALL_HEIGHT - capHeight / 2, 0)
            .colored(SLATE),
        Shape.plane(width - 0.62f, depth - 0.62f).at(0, WALL_HEIGHT + 0.012f, 0).colored(HULL));
  }

  /** A ledge under each run of wall that looks on space, a bow and two fins. */
  private void addOutside() {
    for (Side side : Side.values()) {
      int stepX = Math.abs(side.dy());
      int stepY = Math.abs(side.dx());
      Shape longest = null;
      int most = 3;
      for (int row = 0; row < deck.rows(); row++) {
        for (int column = 0; column < deck.columns(); column++) {
          if (!exposed(column, row, side) || exposed(column - stepX, row - stepY, side)) {
            continue;
          }
          int length = 1;
          while (exposed(column + length * stepX, row + length * stepY, side)) {
            length++;
          }
          float x = column + 0.5f + (length - 1) * stepX / 2f + side.dx() / 2f;
          float z = row + 0.5f + (length - 1) * stepY / 2f + side.dy() / 2f;
          add(floorChunks, x, z, ledge(length).turnedY(stepY * 90));
          if (length > most && side != Side.SOUTH && opensOutward(column, row, side)) {
            most = length;
            longest =
                (side == Side.NORTH ? bow(length) : fin(length).scaled(side.dx(), 1, 1))
                    .at(x, 0, z);
          }
        }
      }
      if (longest != null) {
        floors.add(longest.mesh());
      }
    }
  }

  private static Shape ledge(float length) {
    return Shape.box(length + 0.7f, -KEEL_Y, 0.7f, 0.2f).at(0, KEEL_Y / 2 - 0.02f, 0).colored(HULL);
  }

  private static Shape bow(float length) {
    float half = Math.min(length, 14) / 2;
    Shape wedge =
        Shape.extrusion(
            0.5f, -half, 0, half, 0, half * 0.3f, -half * 0.5f, -half * 0.3f, -half * 0.5f);
    return Shape.of(
        wedge.at(0, -0.5f, 0).colored(CREAM),
        wedge.scaled(0.6f, 1, 0.72f).at(0, -0.36f, 0).colored(TOMATO),
        wedge.scaled(0.42f, 1, 0.5f).at(0, -0.1f, 0).colored(SKY));
  }

  private static Shape fin(float length) {
    float half = Math.min(length, 12) / 2;
    Shape wing =
        Shape.extrusion(0.2f, 0, -half * 0.7f, 2.6f, half * 0.4f, 2.6f, half, 0, half * 0.7f);
    return wing.at(0, -0.55f, 0)
        .colored(CREAM)
        .plus(block(0.4f, 0.36f, half * 0.9f, TOMATO).at(2.6f, -0.7f, half * 0.7f));
  }

  private boolean opensOutward(int column, int row, Side side) {
    for (int i = 1; i < Math.max(deck.columns(), deck.rows()); i++) {
      if (deck.tile(column + i * side.dx(), row + i * side.dy()) != Tile.SPACE) {
        return false;
      }
    }
    return true;
  }

  private boolean exposed(int column, int row, Side side) {
    return wall(column, row) && deck.tile(column + side.dx(), row + side.dy()) == Tile.SPACE;
  }

  private int run(int column, int row, int stepX, int stepY) {
    int length = 1;
    while (wall(column + length * stepX, row + length * stepY)) {
      length++;
    }
    return length;
  }

  private boolean wall(int column, int row) {
    return deck.tile(column, row) == Tile.WALL;
  }

  private static Shape facing(float width, float height, Color color) {
    return Shape.plane(width, height).turnedX(90).colored(color);
  }

  private void add(Map<Integer, List<Shape>> chunks, float x, float z, Shape shape) {
    int chunk = (int) z / CHUNK_TILES * (deck.columns() + 1) + (int) x / CHUNK_TILES;
    chunks.computeIfAbsent(chunk, unused -> new ArrayList<>()).add(shape.at(x, 0, z));
  }

  private static void merge(Map<Integer, List<Shape>> chunks, List<MeshData> meshes) {
    for (List<Shape> chunk : chunks.values()) {
      meshes.add(Shape.of(chunk).mesh());
    }
    chunks.clear();
  }
}
