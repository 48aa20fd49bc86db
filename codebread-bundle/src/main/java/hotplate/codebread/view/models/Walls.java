package hotplate.codebread.view.models;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.shade;

import hotplate.api.canvas.Color;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import java.util.HashSet;
import java.util.Set;

/** Raises walls: dark plating with bevelled rims, painted inside, and white toward space. */
final class Walls {
  private static final float RIM = 0.16f;
  private static final float[] LINES = {0, RIM, 1 - RIM, 1};
  private static final float TOP = Hull.WALL_HEIGHT;
  private static final float SHOULDER = TOP - 0.13f;
  private static final Color PLATING = HULL.mix(SLATE, 0.45f);

  private final Ship ship;
  private final Deck deck;
  private final Quads quads;

  /** The tile in hand and its neighbours, row after row. */
  private final Tile[] around = new Tile[9];

  /** The wall tiles that a prop fills, such as a serving window. */
  private final Set<Spot> openings = new HashSet<>();

  private int column;
  private int row;

  Walls(Ship ship, Quads quads) {
    this.ship = ship;
    this.deck = ship.deck();
    this.quads = quads;
    for (Placement placement : ship.placements()) {
      if (placement instanceof Placement.OfProp prop && prop.kind().role().inWall()) {
        openings.add(prop.spot());
      }
    }
  }

  private Tile tile(int column, int row) {
    return openings.contains(new Spot(column, row)) ? Tile.DOOR : deck.tile(column, row);
  }

  /** Raises a tile, if it is wall. */
  void raise(int column, int row) {
    this.column = column;
    this.row = row;
    if (tile(column, row) != Tile.WALL) {
      return;
    }
    for (int i = 0; i < around.length; i++) {
      around[i] = tile(column + i % 3 - 1, row + i / 3 - 1);
    }
    // Along a straight run the top needs no cuts across it.
    int stepX = sameAlong(1, 0) ? 3 : 1;
    int stepZ = sameAlong(0, 1) ? 3 : 1;
    for (int j = 0; j < 3; j += stepZ) {
      for (int i = 0; i < 3; i += stepX) {
        top(i, j, stepX, stepZ);
      }
    }
    for (Side side : Side.values()) {
      face(side);
    }
    fitting();
  }

  private boolean sameAlong(int dx, int dz) {
    for (int across = -1; across <= 1; across++) {
      Tile middle = beside(across * dz, across * dx);
      if (beside(across * dz - dx, across * dx - dz) != middle
          || beside(across * dz + dx, across * dx + dz) != middle) {
        return false;
      }
    }
    return true;
  }

  /** A part of the top, which slopes down wherever the wall ends. */
  private void top(int i, int j, int spanX, int spanZ) {
    int dx = spanX > 1 ? 0 : i - 1;
    int dz = spanZ > 1 ? 0 : j - 1;
    boolean outer =
        beside(dx, 0) == Tile.SPACE || beside(0, dz) == Tile.SPACE || beside(dx, dz) == Tile.SPACE;
    boolean level =
        beside(dx, 0) == Tile.WALL && beside(0, dz) == Tile.WALL && beside(dx, dz) == Tile.WALL;
    quads.paint(
        level
            ? PLATING.mix(SLATE, (column / 2 + row / 2) % 2 * 0.14f)
            : outer ? CREAM : SLATE.mix(STEEL, 0.45f));
    // The face is folded along the diagonal that runs to the tile's corner, as a mitre is.
    int start = dx * dz < 0 ? 1 : 0;
    for (int k = start; k < start + 4; k++) {
      int x = i + (k % 4 < 2 ? 0 : spanX);
      int z = j + (k % 4 == 1 || k % 4 == 2 ? spanZ : 0);
      quads.corner(column + LINES[x], height(x, z), row + LINES[z], 1);
    }
  }

  private float height(int x, int z) {
    int dx = x == 0 ? -1 : x == 3 ? 1 : 0;
    int dz = z == 0 ? -1 : z == 3 ? 1 : 0;
    return beside(dx, 0) == Tile.WALL && beside(0, dz) == Tile.WALL && beside(dx, dz) == Tile.WALL
        ? TOP
        : SHOULDER;
  }

  private void face(Side side) {
    Tile next = beside(side.dx(), side.dy());
    if (next == Tile.SPACE) {
      band(side, 0.5f, 0, 0.2f, SHOULDER, CREAM);
      band(side, 0.5f, 0, 0, 0.2f, TOMATO);
      band(side, 0.5f, 0, -0.3f, 0, CREAM);
      band(side, 0.5f, 0, -0.9f, -0.3f, SLATE);
      if ((column + row) % 2 == 0) {
        band(side, 0.28f, 0.01f, 0.34f, 0.58f, shade(SKY, 0.3f));
      }
    } else if (next != Tile.WALL) {
      int room = deck.room(column + side.dx(), row + side.dy());
      Color paint =
          room == Deck.NONE ? SLATE : shade(Color.rgb(ship.rooms().get(room).rgb()), 0.4f);
      band(side, 0.5f, 0, 0, 0.24f, paint);
      band(side, 0.5f, 0, 0.24f, SHOULDER, CREAM);
      if (side == Side.SOUTH && (column * 7 + row) % 3 == 0) {
        band(side, 0.3f, 0.01f, 0.34f, 0.64f, INK);
        band(side, 0.25f, 0.02f, 0.39f, 0.59f, column % 2 == 0 ? TEAL : SKY);
      }
    }
  }

  /** An upright rectangle on one side of the tile, {@code proud} metres in front of it. */
  private void band(Side side, float halfWidth, float proud, float low, float high, Color color) {
    float x = column + 0.5f + side.dx() * (0.5f + proud);
    float z = row + 0.5f + side.dy() * (0.5f + proud);
    float rightX = side.dy() * halfWidth;
    float rightZ = -side.dx() * halfWidth;
    quads
        .paint(color)
        .corner(x - rightX, low, z - rightZ, 1)
        .corner(x + rightX, low, z + rightZ, 1);
    quads.corner(x + rightX, high, z + rightZ, 1).corner(x - rightX, high, z - rightZ, 1);
  }

  /** Now and then a vent or a hatch cover on a straight run. */
  private void fitting() {
    boolean across = beside(-1, 0) == Tile.WALL && beside(1, 0) == Tile.WALL;
    boolean down = beside(0, -1) == Tile.WALL && beside(0, 1) == Tile.WALL;
    int lot = (column + row) % 6;
    if (across == down || lot % 3 != 0) {
      return;
    }
    float y = TOP + 0.012f;
    if (lot == 0) {
      quads.paint(INK.mix(HULL, 0.4f));
      for (int slat = 0; slat < 4; slat++) {
        float along = 0.16f + slat * 0.2f;
        quads.flat(
            column + (across ? along : 0.3f),
            row + (across ? 0.3f : along),
            across ? 0.09f : 0.4f,
            across ? 0.4f : 0.09f,
            y);
      }
    } else {
      quads.paint(SLATE.mix(STEEL, 0.2f)).flat(column + 0.3f, row + 0.3f, 0.4f, 0.4f, y);
      quads.paint(CHEESE).flat(column + 0.44f, row + 0.44f, 0.12f, 0.12f, y + 0.01f);
    }
  }

  private Tile beside(int dx, int dz) {
    return around[4 + dz * 3 + dx];
  }
}
