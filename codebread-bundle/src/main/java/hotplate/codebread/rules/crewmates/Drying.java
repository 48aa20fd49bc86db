package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.use.AirMenus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Errands that freeze-dry food: on to a counter in the airlock, out of the door, and vent it. */
final class Drying {
  private final ShiftState state;
  private final Person me;
  private final Errands errands;

  Drying(ShiftState state, Person me, Errands errands) {
    this.state = state;
    this.me = me;
    this.errands = errands;
  }

  /** Whether there is an airlock, and something to be had that dries into a kind of item. */
  static boolean isPossible(ShiftState state, Errands errands, String dried) {
    return state.world().props.stream().anyMatch(prop -> prop.is(PropKind.Role.AIRLOCK))
        && state.catalog().items().values().stream()
            .anyMatch(kind -> kind.driesInto().equals(dried) && errands.supply(kind.id()) > 0);
  }

  /** Whether an item has been laid in an airlock to be dried. */
  static boolean isWaiting(ShiftState state, Stations stations, Item item) {
    return item.counter != 0
        && !item.kind.driesInto().isEmpty()
        && stations.isAirlock(state.roomOf(item));
  }

  /** The next step toward those of some items that are made by drying. */
  Optional<Errand> make(List<String> lacking) {
    var wanted = new ArrayList<>(lacking);
    for (Item item : state.world().items) {
      if (errands.stations().isAirlock(state.roomOf(item)) && errands.mayUse(item)) {
        wanted.remove(item.kind.driesInto().isEmpty() ? item.kindId : item.kind.driesInto());
      }
    }
    Predicate<ItemKind> fresh = kind -> wanted.contains(kind.driesInto());
    Item held = me.inventory.find(item -> fresh.test(item.kind));
    Optional<Prop> rack =
        errands.nearestWorking(
            PropKind.Role.COUNTER,
            counter ->
                errands.stations().isAirlock(state.roomOf(counter)) && errands.isFree(counter));
    if (rack.isPresent() && held != null) {
      return Optional.of(
          errands.actWith(held, Errand.Purpose.SUPPLY, 0, Verb.PUT_DOWN, rack.get()));
    }
    return finish()
        .or(
            () ->
                rack.flatMap(
                    free ->
                        errands.fetch(
                            Errand.Purpose.SUPPLY,
                            0,
                            fresh,
                            lacking,
                            source -> !errands.stations().servesKitchen(source))));
  }

  /** Vents an airlock in which food is waiting. */
  Optional<Errand> finish() {
    return vent(item -> isWaiting(state, errands.stations(), item) && errands.mayUse(item));
  }

  /** Vents an airlock with some such item in its chamber, once nobody else is in there. */
  Optional<Errand> vent(Predicate<Item> reason) {
    for (Prop airlock : state.world().props) {
      if (!airlock.is(PropKind.Role.AIRLOCK) || airlock.cycle != null) {
        continue;
      }
      int chamber = Airlocks.chamber(state, airlock);
      List<Door> doors =
          state.world().doors.stream().filter(door -> door.way.borders(chamber)).toList();
      if (state.world().items.stream()
              .anyMatch(item -> reason.test(item) && state.roomOf(item) == chamber)
          && state.world().crew.stream()
              .noneMatch(other -> other.id != me.id && state.roomOf(other) == chamber)
          && doors.stream().noneMatch(door -> door.mode == DoorMode.OPEN)
          && !errands.isTaken(airlock.id)) {
        return doors.stream()
            .min(
                Comparator.comparingInt(
                    door ->
                        errands.stations().isGarden(door.way.across(chamber))
                            ? 0
                            : errands.cost(door.way.x(), door.way.y())))
            .map(door -> ventFrom(door, airlock, chamber));
      }
    }
    return Optional.empty();
  }

  private Errand ventFrom(Door door, Prop airlock, int chamber) {
    if (state.roomOf(me) == chamber) {
      Spot outside = state.ship().rooms().get(door.way.across(chamber)).middle();
      return Errands.keeping(
          errands.go(Errand.Purpose.SUPPLY, airlock.id, outside.x(), outside.y()));
    }
    return errands.choose(Errand.Purpose.SUPPLY, airlock.id, door, AirMenus.ventKey(airlock));
  }
}
