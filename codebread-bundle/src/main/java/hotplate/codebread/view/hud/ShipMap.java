package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.TOMATO;
import static hotplate.codebread.view.models.Palette.shade;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.Arrays;

/** A plan of the ship with each room's air, the crew and the alarms. Thin air is striped. */
public final class ShipMap {
  private static final int LONGEST_SIDE_PIXELS = 128;

  private final Ship ship;
  private final int width;

  private final float pixelsPerTile;
  private final int[] pixels;

  /** The two colours that each room was last painted in. */
  private final long[] painted;

  public ShipMap(Ship ship) {
    this.ship = ship;
    Deck deck = ship.deck();
    float perTile = LONGEST_SIDE_PIXELS / (float) Math.max(deck.columns(), deck.rows());
    pixelsPerTile = perTile > 1 ? (int) perTile : perTile;
    width = pixel(deck.columns() - 1) + side();
    pixels = new int[width * (pixel(deck.rows() - 1) + side())];
    painted = new long[ship.rooms().size()];
    for (int row = 0; row < deck.rows(); row++) {
      for (int column = 0; column < deck.columns(); column++) {
        Tile tile = deck.tile(column, row);
        if (tile == Tile.WALL || tile == Tile.DOOR) {
          int argb = (tile == Tile.WALL ? SLATE : INK).argb();
          fill(column, row, argb, argb);
        }
      }
    }
  }

  private void paint(ShiftState state) {
    float warn = state.knob(Knob.WARN_OXYGEN);
    for (Room room : ship.rooms()) {
      float oxygen = oxygen(state, room);
      Color color =
          oxygen < warn
              ? TOMATO
              : CHEESE.mix(TEAL, Math.round(Math.min(1, (oxygen - warn) / 0.1f) * 4) / 4f);
      int base = shade(color, 0.2f).argb();
      int stripe =
          oxygen >= warn
              ? base
              : shade(color, oxygen < state.knob(Knob.FAINT_OXYGEN) ? 1 : 0.55f).argb();
      long both = ((long) base << 32) + stripe;
      if (painted[room.index()] != both) {
        painted[room.index()] = both;
        for (Spot spot : room.tiles()) {
          fill(spot.column(), spot.row(), base, stripe);
        }
      }
    }
  }

  /** The worst that is known of a room: its middle may be fresh while someone gasps in a corner. */
  static float oxygen(ShiftState state, Room room) {
    float oxygen = state.world().rooms.get(room.index()).air.oxygen();
    for (Person person : state.world().crew) {
      if (state.roomOf(person) == room.index()) {
        oxygen = Math.min(oxygen, person.air.oxygen());
      }
    }
    return oxygen;
  }

  private void fill(int column, int row, int base, int stripe) {
    int left = pixel(column);
    int top = pixel(row);
    int side = side();
    for (int y = top; y < top + side; y++) {
      Arrays.fill(pixels, y * width + left, y * width + left + side, base);
      for (int x = left; stripe != base && x < left + side; x++) {
        pixels[y * width + x] = (x + y) % 8 < 3 ? stripe : base;
      }
    }
  }

  private int pixel(int tile) {
    return (int) (tile * pixelsPerTile);
  }

  private int side() {
    return Math.max(1, (int) pixelsPerTile);
  }

  /** Draws the map as large as fits a box. */
  public void draw(HudPainter painter, ShiftState state, Box room) {
    draw(painter, state, room, 0);
  }

  /** The same, with a ring round the door or the prop of an id. */
  void draw(HudPainter painter, ShiftState state, Box room, int marked) {
    paint(state);
    Deck deck = ship.deck();
    float scale =
        Math.min((room.width() - 12) / deck.columns(), (room.height() - 12) / deck.rows());
    Box box = room.centred(deck.columns() * scale, deck.rows() * scale);
    Canvas canvas = painter.canvas();
    painter.fill(room, 14, HudPainter.CARD);
    canvas.pixels(pixels, width, box.x(), box.y(), box.width(), box.height());
    World world = state.world();
    float size = Math.max(6, Math.min(9, scale * 1.1f));
    for (Door door : world.doors) {
      Doorway way = door.way;
      if (door.shut()) {
        Box leaf =
            new Box(
                box.x() + way.column() * scale,
                box.y() + way.row() * scale,
                way.columns() * scale,
                way.rows() * scale);
        painter.fill(leaf, 0, door.mode == DoorMode.CLOSED ? CREAM : STEEL.mix(SLATE, 0.5f));
      }
      if (door.id == marked) {
        mark(painter, box.x() + way.x() * scale, box.y() + way.y() * scale);
      }
    }
    for (Room each : ship.rooms()) {
      float x = box.x() + each.middle().x() * scale;
      float y = box.y() + each.middle().y() * scale;
      if (room.width() > 300 && scale > 8) {
        canvas.text(painter.tr(each.name()), x, y, HudPainter.centred(12, CREAM).withHalo(INK));
      }
    }
    for (Prop prop : world.props) {
      if (prop.id == marked) {
        mark(painter, box.x() + prop.x * scale, box.y() + prop.y * scale);
      }
      if (prop.bake != null) {
        painter.disc(box.x() + prop.x * scale, box.y() + prop.y * scale, size * 0.9f, INK);
        ThingSigns.bakeRing(
            painter, prop.bake, box.x() + prop.x * scale, box.y() + prop.y * scale, size * 0.8f);
      }
    }
    float alarm = size * (1.25f + 0.15f * painter.frame().sway(1.5f, 0));
    for (Body body : state.bodies()) {
      if (body.burning()) {
        Symbol.FIRE.draw(canvas, box.x() + body.x * scale, box.y() + body.y * scale, alarm);
      }
    }
    for (Breach breach : world.breaches) {
      if (breach.stage != Breach.Phase.PATCHED) {
        Symbol symbol = breach.stage == Breach.Phase.OPEN ? Symbol.HOLE : Symbol.WARNING;
        symbol.draw(canvas, box.x() + breach.x() * scale, box.y() + breach.y() * scale, alarm);
      }
    }
    for (Person person : world.crew) {
      float x = box.x() + painter.frame().x(person) * scale;
      float y = box.y() + painter.frame().z(person) * scale;
      painter.badge(person, x, y, size);
      if (person.fainted) {
        Symbol.WARNING.draw(canvas, x + size, y - size, size * 0.8f);
      }
    }
  }

  private static void mark(HudPainter painter, float x, float y) {
    float radius = 15 + 1.5f * painter.frame().sway(1.5f, 0);
    painter.canvas().ring(x, y, radius + 2, 7, 1, INK);
    painter.canvas().ring(x, y, radius, 3, 1, CHEESE);
  }
}
