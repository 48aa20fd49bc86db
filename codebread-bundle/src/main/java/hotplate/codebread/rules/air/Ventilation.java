package hotplate.codebread.rules.air;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.doors.Doors;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.VentMode;
import hotplate.codebread.rules.state.World;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What changes the air of a whole room: vents, ovens, compost heaps, and the draught through a door
 * that stands open. In a real doorway air goes out along the top and comes in along the floor. A
 * flat grid cannot carry that, so the two rooms trade it here.
 */
public final class Ventilation {
  /** Rooms are wide discs and costly to visit, so they are visited at every third sync. */
  private static final int PERIOD_TICKS = 3 * Air.SYNC_STEPS;

  private static final float PERIOD_SECONDS = PERIOD_TICKS * Game.TICK_SECONDS;

  /** The most of a room's air that one door or vent moves in a second, which keeps it stable. */
  private static final float MOST_ROOM_SHARE = 0.35f;

  /** Between rooms whose densities differ by more, the wind does the work. */
  private static final float LEVEL_DENSITY = 0.1f;

  /** A vent draws on the tank below this share of a refilled room's density. */
  private static final float TOP_UP_SHARE = 0.95f;

  private static final float NEGLIGIBLE = 1e-3f;
  private static final double MOST_RADIUS_METRES = 5;

  /** What a room gains each second. */
  private static final class Gain {
    float oxygen;
    float carbonDioxide;
    float heat;
    float smoke;

    /** Adds so many square metres of some air, or takes them away. */
    void add(AirSample air, float squareMetres) {
      oxygen += air.oxygen() * squareMetres;
      carbonDioxide += air.carbonDioxide() * squareMetres;
      heat += air.heat() * squareMetres;
      smoke += air.smoke() * squareMetres;
    }
  }

  private Ventilation() {}

  public static void tick(ShiftState state) {
    World world = state.world();
    if (world.tick % PERIOD_TICKS != 0) {
      return;
    }
    List<Gain> gains = Stream.generate(Gain::new).limit(world.rooms.size()).toList();
    for (Door door : world.doors) {
      if (door.mode == DoorMode.OPEN) {
        draught(state, door.way, gains);
      }
    }
    for (Prop prop : world.props) {
      if (prop.is(PropKind.Role.VENT) && !prop.ruined()) {
        vent(state, prop, gains.get(state.roomOf(prop)));
      } else if (prop.bake != null) {
        burn(state, prop, prop.bake, gains.get(state.roomOf(prop)));
      } else if (prop.is(PropKind.Role.COMPOST) && !prop.ruined()) {
        compost(state, prop, gains.get(state.roomOf(prop)));
      }
    }
    for (Room room : state.ship().rooms()) {
      give(state, room, gains.get(room.index()));
    }
  }

  public static void set(ShiftState state, Person person, Prop vent, VentMode mode) {
    vent.vent = mode;
    vent.reservedUntilTick = Doors.reservedUntil(state, person);
    state.tell(Event.Kind.VENT_SET, vent, person, mode.name().toLowerCase(Locale.ROOT));
  }

  private static void draught(ShiftState state, Doorway way, List<Gain> gains) {
    AirSample before = state.airIn(way.roomBefore());
    AirSample after = state.airIn(way.roomAfter());
    if (Math.abs(before.density() - after.density()) < LEVEL_DENSITY) {
      float rate =
          Math.min(
              limited(state, Knob.DOOR_DRAUGHT, way.roomBefore()),
              limited(state, Knob.DOOR_DRAUGHT, way.roomAfter()));
      gains.get(way.roomBefore()).add(before, -rate);
      gains.get(way.roomBefore()).add(after, rate);
      gains.get(way.roomAfter()).add(after, -rate);
      gains.get(way.roomAfter()).add(before, rate);
    }
  }

  private static void vent(ShiftState state, Prop vent, Gain gain) {
    World world = state.world();
    RoomState room = world.rooms.get(state.roomOf(vent));
    float rate = limited(state, Knob.VENT_RATE, state.roomOf(vent));
    if (vent.vent == VentMode.EXTRACT) {
      gain.add(room.air, -rate);
      world.tankUsed =
          Math.max(
              Math.min(0, world.tankUsed),
              world.tankUsed - room.air.density() * rate * PERIOD_SECONDS);
    } else if (vent.vent == VentMode.BLOW) {
      gain.add(room.air, -rate);
      gain.oxygen += room.air.density() * rate;
      if (!room.breached
          && !room.venting
          && room.air.density() < TOP_UP_SHARE * Breaches.fullDensity(state)) {
        float drawn =
            Math.min(state.tankLeft(), Math.min(rate, state.knob(Knob.TANK_RATE)) * PERIOD_SECONDS);
        world.tankUsed += drawn;
        gain.oxygen += drawn / PERIOD_SECONDS;
      }
    }
  }

  private static void burn(ShiftState state, Prop oven, Bake bake, Gain gain) {
    float pace = bake.doneness() == Bake.Doneness.RAW ? Pace.oven(state, oven.air) : 0.5f;
    float burnt = state.knob(Knob.OVEN_OXYGEN_RATE) * pace * Math.min(1, oven.air.oxygen() * 10);
    gain.oxygen -= burnt;
    gain.carbonDioxide += burnt;
  }

  private static void compost(ShiftState state, Prop heap, Gain gain) {
    AirSample air = state.airIn(state.roomOf(heap));
    if (Pace.staleness(state, air) < 1 && air.oxygen() > state.knob(Knob.THIN_OXYGEN)) {
      gain.oxygen -= state.knob(Knob.COMPOST_RATE);
      gain.carbonDioxide += state.knob(Knob.COMPOST_RATE);
    }
  }

  private static float limited(ShiftState state, Knob rate, int room) {
    return Math.min(
        state.knob(rate), MOST_ROOM_SHARE * state.ship().rooms().get(room).tiles().size());
  }

  private static void give(ShiftState state, Room room, Gain gain) {
    double radius = Math.min(MOST_RADIUS_METRES, 0.65 * Math.sqrt(room.tiles().size()));
    var disc = new Disc(room.middle().x(), room.middle().y(), radius);
    if (Math.abs(gain.oxygen) + Math.abs(gain.carbonDioxide) > NEGLIGIBLE) {
      state.air().add(disc, gain.oxygen * PERIOD_SECONDS, gain.carbonDioxide * PERIOD_SECONDS);
    }
    if (Math.abs(gain.heat) > 50 * NEGLIGIBLE) {
      state.air().add(disc, Atmosphere.HEAT, gain.heat * PERIOD_SECONDS);
    }
    if (Math.abs(gain.smoke) > 50 * NEGLIGIBLE) {
      state.air().add(disc, Atmosphere.SMOKE, gain.smoke * PERIOD_SECONDS);
    }
  }
}
