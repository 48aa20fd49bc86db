package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.VentMode;
import hotplate.codebread.rules.state.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Errands that give each room the air that it wants. A door is opened where oxygen would flow
 * toward the room that values it more, and shut where it would flow the other way.
 */
final class Airing {
  /** What a door's draught must be worth to be opened, and to be left open. */
  private static final float WORTH_OPENING = 0.07f;

  private static final float WORTH_KEEPING = -0.03f;

  /** What makes a door worth a walk across the ship, ahead of other work. */
  private static final float URGENT = 0.25f;

  private static final float SMOKE_WEIGHT = 0.15f;

  /** How far above fainting a room is aired whatever it is for, and how far until that ends. */
  private static final float STUFFY_MARGIN = 0.2f;

  private static final float AIRED_MARGIN = 0.3f;
  private static final float FAN_METRES = 2;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final Stations stations;

  Airing(ShiftState state, Person me, Errands errands) {
    this.state = state;
    this.me = me;
    this.errands = errands;
    stations = errands.stations();
  }

  /** Sets the door that matters most, among those within a cost; then a vent, then a fan. */
  Optional<Errand> tend(Duty duty, int mostCost) {
    if (!Safety.mindsAir(state)) {
      return Optional.empty();
    }
    return setVent(mostCost)
        .or(
            () ->
                state.knob(Knob.CREWMATE_DOORS) == 0
                    ? Optional.empty()
                    : setDoor(duty, mostCost).or(() -> placeFan(mostCost)));
  }

  private Optional<Errand> setDoor(Duty duty, int mostCost) {
    Door best = null;
    int least = Routes.UNREACHABLE;
    for (Door door : state.world().doors) {
      Doorway way = door.way;
      if (door.reservedUntilTick > state.world().tick
          || door.mode == DoorMode.CLOSED
          || errands.isTaken(door.id)) {
        continue;
      }
      float worth = worth(door);
      boolean wrong = door.mode == DoorMode.OPEN ? worth < WORTH_KEEPING : worth > WORTH_OPENING;
      int cost = errands.cost(way.x(), way.y());
      boolean mine =
          stations.isPost(duty, way.roomBefore()) || stations.isPost(duty, way.roomAfter());
      boolean begun = me.errand != null && me.errand.cause == door.id;
      if (wrong
          && cost < least
          && (begun
              || cost < Errands.NEAR
              || (mine && (cost < mostCost || Math.abs(worth) > URGENT)))) {
        best = door;
        least = cost;
      }
    }
    return Optional.ofNullable(best)
        .map(
            door ->
                errands.choose(
                    Errand.Purpose.AIR,
                    door.id,
                    door,
                    (door.mode == DoorMode.OPEN ? DoorMode.AUTOMATIC : DoorMode.OPEN).name()));
  }

  /** The good that a door's draught does, or would do. */
  private float worth(Door door) {
    int one = door.way.roomBefore();
    int other = door.way.roomAfter();
    if (mustBeSealed(one) || mustBeSealed(other)) {
      return -1;
    }
    boolean open = door.mode == DoorMode.OPEN;
    return (value(one, open) - value(other, open)) * (freshness(other) - freshness(one));
  }

  private boolean mustBeSealed(int index) {
    RoomState room = state.world().rooms.get(index);
    return room.breached
        || room.threatened
        || stations.isAirlock(index)
        || room.air.density() < Breaches.fullDensity(state) / 2;
  }

  /** What oxygen is worth to a room. */
  private float value(int room, boolean beingAired) {
    boolean stuffy =
        state.airIn(room).oxygen()
            < state.knob(Knob.FAINT_OXYGEN) + (beingAired ? AIRED_MARGIN : STUFFY_MARGIN);
    if (stations.isKitchen(room)) {
      return stuffy ? 2 : 1;
    }
    if (stations.isGarden(room)) {
      return stuffy ? 1 : -1;
    }
    // A room beside the kitchen hands oxygen on to it.
    boolean feeds =
        state.world().doors.stream()
            .anyMatch(
                door ->
                    door.mode == DoorMode.OPEN
                        && door.way.borders(room)
                        && stations.isKitchen(door.way.across(room)));
    return feeds ? 0.35f : 0;
  }

  private float freshness(int room) {
    AirSample air = state.airIn(room);
    return air.oxygen() - SMOKE_WEIGHT * Math.min(2, air.smoke());
  }

  /** A vent blows everywhere but in a garden. */
  private Optional<Errand> setVent(int mostCost) {
    Function<Prop, VentMode> wanted =
        vent ->
            stations.isGarden(state.roomOf(vent))
                    && value(state.roomOf(vent), vent.vent == VentMode.BLOW) < 0
                ? VentMode.OFF
                : VentMode.BLOW;
    return errands
        .nearestWorking(
            PropKind.Role.VENT,
            vent ->
                vent.vent != wanted.apply(vent)
                    && vent.reservedUntilTick <= state.world().tick
                    && !errands.isTaken(vent.id)
                    && errands.cost(vent.x, vent.y) < mostCost)
        .map(
            vent -> {
              Errand errand =
                  Errands.keeping(errands.act(Errand.Purpose.AIR, vent.id, Verb.OPEN_MENU, vent));
              errand.choice = wanted.apply(vent).name();
              return errand;
            });
  }

  /** Stands an idle fan outside the kitchen's open door, blowing in. */
  private Optional<Errand> placeFan(int mostCost) {
    Item held = me.inventory.tool(ItemKind.Tool.FAN);
    for (Door door : state.world().doors) {
      Doorway way = door.way;
      if (door.mode != DoorMode.OPEN
          || stations.isKitchen(way.roomBefore()) == stations.isKitchen(way.roomAfter())
          || state.world().items.stream()
              .anyMatch(fan -> fan.blows() && way.distance(fan.x, fan.y) < 2 * FAN_METRES)) {
        continue;
      }
      float outward = stations.isKitchen(way.roomAfter()) ? -FAN_METRES : FAN_METRES;
      float x = way.x() + (way.eastWest() ? outward : 0);
      float y = way.y() + (way.eastWest() ? 0 : outward);
      if (state.ship().deck().blocked((int) x, (int) y)
          || stations.isGarden(state.ship().roomAt(x, y))) {
        continue;
      }
      if (held == null) {
        return errands.fetch(
            Errand.Purpose.AIR,
            door.id,
            kind -> kind.tool() == ItemKind.Tool.FAN,
            List.of(),
            fan ->
                fan instanceof Item item
                    && !item.blows()
                    && item.handledBy == 0
                    && errands.cost(fan.x, fan.y) < mostCost);
      }
      return Optional.of(
          me.distanceTo(x, y) < 1.05f
              ? errands.aim(Errand.Purpose.AIR, Command.Press.DROP, held, way.x(), way.y())
              : Errands.keeping(errands.go(Errand.Purpose.AIR, door.id, x, y)));
    }
    return Optional.empty();
  }
}
