package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.shade;
import static java.util.Objects.requireNonNull;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lays floors: a pattern for each room, darker where it meets a wall or a prop. */
public final class Floors {
  private static final float EDGE_BRIGHTNESS = 0.62f;

  private final Ship ship;
  private final Deck deck;

  /** By room; the sills of doors are under {@link Deck#NONE}. */
  private final Map<Integer, Quads> faces = new TreeMap<>();

  /** How bright the corners of the tile in hand are, row after row. */
  private final float[] corners = new float[4];

  private int column;
  private int row;

  Floors(Ship ship) {
    this.ship = ship;
    this.deck = ship.deck();
  }

  /** The tint under which a room's floor has its own colour. Others show what its air is like. */
  public static Color tint(Room room) {
    return Color.rgb(room.rgb()).mix(Color.WHITE, 0.15f);
  }

  /** What has been laid, a mesh for each room. */
  List<Hull.Floor> meshes() {
    var meshes = new ArrayList<Hull.Floor>();
    faces.forEach((room, quads) -> meshes.add(new Hull.Floor(room, requireNonNull(quads.mesh()))));
    return meshes;
  }

  /** Lays a tile, if it is floor or a doorway. */
  void lay(int column, int row) {
    this.column = column;
    this.row = row;
    if (deck.tile(column, row) == Tile.DOOR) {
      Arrays.fill(corners, 1);
      sill(ship.doorways().get(deck.door(column, row)).eastWest());
    } else if (deck.tile(column, row) == Tile.FLOOR) {
      for (int i = 0; i < corners.length; i++) {
        corners[i] = touchesSolid(column + i % 2, row + i / 2) ? EDGE_BRIGHTNESS : 1;
      }
      pattern(ship.rooms().get(deck.room(column, row)));
    }
  }

  /** Rooms differ in pattern as well as in colour. */
  private void pattern(Room room) {
    Color color = Color.rgb(room.rgb());
    boolean even = (column + row) % 2 == 0;
    Color light = color.mix(CREAM, 0.14f);
    Color dark = shade(color, 0.07f);
    Color seam = shade(color, 0.22f);
    switch (room.index() % 3) {
      case 0 -> {
        for (int i = 0; i < 4; i++) {
          patch(i % 2 * 0.5f, i < 2 ? 0 : 0.5f, 0.5f, 0.5f, i % 3 == 0 ? light : dark);
        }
      }
      case 1 -> {
        patch(0, 0, 0.95f, 0.95f, even ? light : color);
        patch(0.95f, 0, 0.05f, 0.95f, seam);
        patch(0, 0.95f, 1, 0.05f, seam);
      }
      default -> {
        for (int board = 0; board < 2; board++) {
          int length = (column + row * 3 + board * 2) / 3;
          patch(
              0, board * 0.5f, 1, 0.46f, dark.mix(light, (length * 7 + row * 3 + board) % 4 / 3f));
          patch(0, board * 0.5f + 0.46f, 1, 0.04f, seam);
        }
      }
    }
  }

  /** A track between two rows of warning stripes. */
  private void sill(boolean eastWest) {
    for (int i = 0; i < 8; i++) {
      float along = i % 4 * 0.25f;
      float across = i < 4 ? 0 : 0.875f;
      Color color = i % 2 == 0 ? CHEESE : INK;
      if (eastWest) {
        patch(across, along, 0.125f, 0.25f, color);
      } else {
        patch(along, across, 0.25f, 0.125f, color);
      }
    }
    patch(
        eastWest ? 0.125f : 0,
        eastWest ? 0 : 0.125f,
        eastWest ? 0.75f : 1,
        eastWest ? 1 : 0.75f,
        HULL);
  }

  private boolean touchesSolid(int x, int z) {
    return deck.blocked(x, z)
        || deck.blocked(x - 1, z)
        || deck.blocked(x, z - 1)
        || deck.blocked(x - 1, z - 1);
  }

  private void patch(float x, float z, float width, float depth, Color color) {
    int room = deck.room(column, row);
    Quads quads = faces.computeIfAbsent(room, unused -> new Quads());
    quads.paint(color, room == Deck.NONE ? Color.WHITE : tint(ship.rooms().get(room)));
    corner(quads, x, z);
    corner(quads, x, z + depth);
    corner(quads, x + width, z + depth);
    corner(quads, x + width, z);
  }

  private void corner(Quads quads, float x, float z) {
    float north = corners[0] + (corners[1] - corners[0]) * x;
    float south = corners[2] + (corners[3] - corners[2]) * x;
    quads.corner(column + x, 0, row + z, north + (south - north) * z);
  }
}
