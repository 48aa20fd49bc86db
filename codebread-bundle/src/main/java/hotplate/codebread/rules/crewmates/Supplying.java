package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.inventory.Throwing;
import hotplate.codebread.rules.kitchen.Ticket;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** A gardener's errands: it gathers what the kitchen is short of, and passes or throws it there. */
final class Supplying {
  private static final int TICKETS_AHEAD = 4;
  private static final float LEAST_THROW_METRES = 2.5f;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final Stations stations;

  /** What the kitchen lacks, this crewmate's own pockets left out of account. */
  private final List<String> wanted = new ArrayList<>();

  /** What a cook could use at once. */
  private final List<String> usable = new ArrayList<>();

  private final List<Prop> windows;

  Supplying(ShiftState state, Person me, Errands errands, List<Ticket> tickets) {
    this.state = state;
    this.me = me;
    this.errands = errands;
    stations = errands.stations();
    tickets.stream()
        .filter(ticket -> !ticket.isTopped())
        .limit(TICKETS_AHEAD)
        .forEach(
            ticket -> {
              wanted.addAll(ticket.lacking());
              usable.addAll(Gathering.usable(state, ticket));
            });
    for (Item item : state.world().items) {
      if (stations.servesKitchen(item) || item.flight != null) {
        wanted.remove(item.kindId);
      }
    }
    for (Person other : state.world().crew) {
      if (other.id != me.id
          && !other.fainted
          && (other.seat < me.seat || stations.dutyOf(other) != Duty.GARDEN)) {
        other.inventory.items.forEach(item -> wanted.remove(item.kindId));
      }
    }
    for (Prop prop : state.world().props) {
      if (!prop.ruined() && !stations.isGarden(state.roomOf(prop))) {
        wanted.removeAll(prop.kind.gives());
      }
    }
    windows =
        state.world().props.stream()
            .filter(prop -> prop.is(PropKind.Role.WINDOW) && !prop.ruined())
            .toList();
  }

  Optional<Errand> supply() {
    long free =
        windows.isEmpty() ? me.inventory.pockets : windows.stream().filter(errands::isFree).count();
    // The last free window is kept for what a cook can use at once, or the windows would jam.
    Predicate<String> fits = id -> free > 1 || usable.contains(id);
    Item ready = me.inventory.find(item -> wanted.contains(item.kindId) && fits.test(item.kindId));
    List<String> lacking = me.inventory.lacking(wanted);
    int held = wanted.size() - lacking.size();
    Optional<Errand> more =
        ready != null && held >= Math.min(free, me.inventory.pockets)
            ? Optional.empty()
            : errands.fetch(
                Errand.Purpose.SUPPLY,
                0,
                kind -> lacking.contains(kind.id()) && fits.test(kind.id()),
                wanted,
                source -> !stations.servesKitchen(source));
    Optional<Errand> handing = Optional.ofNullable(ready).flatMap(this::handOver);
    if (handing.isPresent()
        && (more.isEmpty() || errands.cost(handing.get()) < errands.cost(more.get()))) {
      return handing;
    }
    return new Drying(state, me, errands)
        .finish()
        .or(() -> more)
        .or(() -> new Drying(state, me, errands).make(lacking))
        .or(() -> free == 0 ? unjam() : Optional.empty());
  }

  private Optional<Errand> handOver(Item item) {
    if (state.world().items.stream()
        .anyMatch(other -> other.flight != null && other.handledBy == me.id)) {
      return Optional.of(Errands.keeping(errands.go(Errand.Purpose.SUPPLY, 0, me.x, me.y)));
    }
    for (Person cook : state.world().crew) {
      // A cook needs a free hand for the pizza, besides the pocket for this.
      if (!cook.fainted
          && !cook.walking
          && stations.servesKitchen(cook)
          && usable.contains(item.kindId)
          && cook.inventory.items.size() + 1 < cook.inventory.pockets
          && canThrow(item, cook)) {
        return Optional.of(
            errands.aim(Errand.Purpose.SUPPLY, Command.Press.THROW, item, cook.x, cook.y));
      }
    }
    PropKind.Role role = windows.isEmpty() ? PropKind.Role.COUNTER : PropKind.Role.WINDOW;
    Optional<Prop> place =
        errands.nearestWorking(role, prop -> stations.servesKitchen(prop) && errands.isFree(prop));
    if (place.isEmpty() && windows.isEmpty()) {
      return dropInKitchen(item);
    }
    return place.map(
        prop ->
            prop.is(PropKind.Role.WINDOW) && canThrow(item, prop)
                ? errands.aim(Errand.Purpose.SUPPLY, Command.Press.THROW, item, prop.x, prop.y)
                : errands.actWith(item, Errand.Purpose.SUPPLY, 0, Verb.PUT_DOWN, prop));
  }

  private Optional<Errand> dropInKitchen(Item item) {
    return errands
        .nearestWorking(PropKind.Role.OVEN, oven -> true)
        .map(
            oven -> {
              Spot middle = state.ship().rooms().get(state.roomOf(oven)).middle();
              Errand errand = errands.go(Errand.Purpose.SUPPLY, 0, middle.x(), middle.y());
              errand.drop = me.distanceTo(middle.x(), middle.y()) < 1.5f ? item.id : 0;
              return errand;
            });
  }

  private boolean canThrow(Item item, Body target) {
    return me.distanceTo(target.x, target.y) > LEAST_THROW_METRES
        && me.air.windX() == 0
        && me.air.windY() == 0
        && Throwing.reaches(state, me, item, target);
  }

  /** Takes one thing out of windows that are full of what no cook can use yet. */
  private Optional<Errand> unjam() {
    List<Item> lying =
        windows.stream()
            .map(window -> Counters.itemOn(state, window))
            .filter(Objects::nonNull)
            .toList();
    if (wanted.stream().noneMatch(usable::contains)
        || lying.stream().anyMatch(item -> usable.contains(item.kindId))) {
      return Optional.empty();
    }
    return errands
        .nearest(lying, item -> true)
        .map(
            item ->
                errands.makingRoom(
                    errands.act(Errand.Purpose.SUPPLY, 0, Verb.PICK_UP, item), usable));
  }
}
