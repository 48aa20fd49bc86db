package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.PLUM;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Hull;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A plate on each room's far wall with its air and what that suits, and warnings on doors. */
final class RoomSigns {
  private static final float HEIGHT = 24;
  private static final float WARNING_METRES = 3.5f;

  private final HudPainter hud;
  private final ShiftState state;
  private final Anchor anchor;
  private final Vector2f point;

  /**
   * One reading on a plate.
   *
   * @param thing what it matters to, pictured beside it
   */
  private record Reading(String text, Color color, @Nullable MeshData thing, AirNeeds.Fit fit) {}

  RoomSigns(HudPainter hud, ShiftState state, Anchor anchor) {
    this.hud = hud;
    this.state = state;
    this.anchor = anchor;
    this.point = anchor.point;
  }

  void draw(List<Person> viewers) {
    for (Room room : state.ship().rooms()) {
      // An onlooker's view is too small for plates.
      if (!viewers.isEmpty()) {
        plate(room, viewers);
      }
      refill(room);
    }
    for (Door door : state.world().doors) {
      if (door.shut()) {
        warning(door.way, viewers);
      }
    }
  }

  private void plate(Room room, List<Person> viewers) {
    if (!findWall(room)) {
      return;
    }
    List<Reading> readings = readings(room);
    Canvas canvas = hud.canvas();
    String name = hud.tr(room.name());
    TextStyle nameStyle = HudPainter.bold(12, HudPainter.MUTED.mix(CREAM, 0.4f));
    float width = 18 + canvas.textWidth(name, nameStyle);
    for (Reading reading : readings) {
      width += width(reading);
    }
    var plate = new Box(point.x - width / 2, point.y - HEIGHT / 2, width, HEIGHT);
    if (!anchor.fits(width, HEIGHT) || givesWay(plate, viewers)) {
      return;
    }
    point.set(plate.middleX(), plate.middleY());
    hud.fill(plate, 7, HudPainter.CARD);
    canvas.polygon(
        HudPainter.CARD,
        point.x - 6,
        plate.bottom(),
        point.x + 6,
        plate.bottom(),
        point.x,
        plate.bottom() + 6);
    canvas.text(name, plate.x() + 9, point.y, nameStyle);
    float x = plate.x() + 9 + canvas.textWidth(name, nameStyle);
    for (Reading reading : readings) {
      canvas.text(reading.text(), x + 10, point.y, HudPainter.bold(12.5f, reading.color()));
      x += width(reading);
      MeshData thing = reading.thing();
      if (thing != null) {
        canvas.icon(thing, x - 37, point.y - 11, 22, Color.WHITE);
        pace(reading.fit(), x - 7);
      }
    }
  }

  /** Whether a prompt or the tutorial's mark would lie over a plate. */
  private boolean givesWay(Box plate, List<Person> viewers) {
    for (Person viewer : viewers) {
      Offer offer = viewer.offer;
      if (offer != null && isAt(plate.inset(-110, -20, -110, -55), offer.x(), 2.6f, offer.y())) {
        return true;
      }
    }
    return state
        .lessonMarker(viewers.get(0))
        .filter(mark -> isAt(plate.inset(-16, 0, -16, -40), mark.x(), 1.3f, mark.y()))
        .isPresent();
  }

  private boolean isAt(Box box, float x, float y, float z) {
    return anchor.find(x, y, z) && anchor.holds(box, 0);
  }

  private float width(Reading reading) {
    return 10
        + hud.canvas().textWidth(reading.text(), HudPainter.bold(12.5f, CREAM))
        + (reading.thing() == null ? 0 : 40);
  }

  /** A point up for fast, down for slow, and a dash between. */
  private void pace(AirNeeds.Fit fit, float x) {
    if (fit == AirNeeds.Fit.FAIR) {
      hud.canvas().line(x - 4, point.y, x + 4, point.y, 3.5f, CHEESE);
      return;
    }
    float tip = fit.slow() ? 5.5f : -5.5f;
    hud.canvas()
        .polygon(
            fit.slow() ? HudPainter.DANGER : LEAF,
            x,
            point.y + tip,
            x + 6,
            point.y - tip,
            x - 6,
            point.y - tip);
  }

  private List<Reading> readings(Room room) {
    AirSample air = state.world().rooms.get(room.index()).air;
    MeshData oven = null;
    MeshData crop = null;
    for (Prop prop : state.world().props) {
      if (prop.is(PropKind.Role.OVEN) && state.roomOf(prop) == room.index()) {
        oven = hud.frame().meshes().figure(prop.kind.look());
      }
    }
    for (Item item : state.world().items) {
      if (AirNeeds.isCrop(item) && state.roomOf(item) == room.index()) {
        crop = hud.frame().meshes().icon(state.catalog().item(Catalog.WHEAT));
      }
    }
    var readings = new ArrayList<Reading>();
    String oxygen = "O₂ " + Math.round(air.oxygen() * 100) + "%";
    AirNeeds.Fit baking = AirNeeds.oven(state, air);
    AirNeeds.Fit growing = AirNeeds.crops(state, air);
    if (air.oxygen() < state.knob(Knob.WARN_OXYGEN)) {
      readings.add(new Reading("⚠ " + oxygen, HudPainter.DANGER, null, baking));
      return readings;
    }
    if (oven != null && baking != AirNeeds.Fit.ALIKE) {
      readings.add(new Reading(oxygen, ICE, oven, baking));
    }
    if (crop != null && growing != AirNeeds.Fit.ALIKE) {
      String stale = "CO₂ " + Math.round(air.carbonDioxide() * 100) + "%";
      readings.add(new Reading(stale, PLUM.mix(CREAM, 0.45f), crop, growing));
    }
    return readings;
  }

  /** Finds the middle of the longest stretch of plain wall along a room's north side. */
  private boolean findWall(Room room) {
    Deck deck = state.ship().deck();
    int longest = 0;
    Spot start = room.middle();
    for (Spot tile : room.tiles()) {
      int length = 0;
      while (deck.room(tile.column() + length, tile.row()) == room.index()
          && deck.tile(tile.column() + length, tile.row() - 1) == Tile.WALL) {
        length++;
      }
      if (length > longest) {
        longest = length;
        start = tile;
      }
    }
    return anchor.seen(start.column() + longest / 2f, Hull.WALL_HEIGHT, start.row() - 0.85f);
  }

  private void refill(Room room) {
    if (state.world().rooms.get(room.index()).refilling
        && anchor.seen(room.middle().x(), 0, room.middle().y())) {
      int percent =
          Math.round(100 * state.tankLeft() / Math.max(1, state.knob(Knob.TANK_CAPACITY)));
      hud.pill(hud.tr("Refilling: tank at {0}%", percent), point.x, point.y, 12, INK, ICE);
    }
  }

  /** A shut door with air to breathe on one side only says so, in words to whoever is near. */
  private void warning(Doorway way, List<Person> viewers) {
    boolean before = isAirless(way.roomBefore());
    if (before == isAirless(way.roomAfter()) || !anchor.seen(way.x(), 1.7f, way.y())) {
      return;
    }
    int safe = before ? way.roomAfter() : way.roomBefore();
    if (viewers.stream()
        .anyMatch(
            one -> state.roomOf(one) == safe && way.distance(one.x, one.y) < WARNING_METRES)) {
      hud.pill(hud.tr("⚠ No air beyond"), point.x, point.y, 12, INK, CHEESE);
    } else {
      Symbol.WARNING.draw(hud.canvas(), point.x, point.y, 10);
    }
  }

  private boolean isAirless(int room) {
    return state.world().rooms.get(room).air.oxygen() < state.knob(Knob.FAINT_OXYGEN);
  }
}
