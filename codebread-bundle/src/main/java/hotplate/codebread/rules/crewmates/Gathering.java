package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.kitchen.Ticket;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Duty;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Errands that fill a crewmate's pockets for pizzas that it will make itself. */
final class Gathering {
  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final List<Ticket> tickets;

  Gathering(ShiftState state, Person me, Errands errands, List<Ticket> tickets) {
    this.state = state;
    this.me = me;
    this.errands = errands;
    this.tickets = tickets;
  }

  /** A cook takes what it can use at once, from the kitchen, its windows and the dispensers. */
  Optional<Errand> forCook() {
    var needed = new ArrayList<String>();
    for (Ticket ticket : tickets) {
      needed.addAll(usable(state, ticket));
    }
    for (Person other : state.world().crew) {
      if (other.id != me.id
          && other.isComputer()
          && errands.stations().dutyOf(other) == Duty.KITCHEN) {
        other.inventory.items.forEach(item -> needed.remove(item.kindId));
      }
    }
    Stations stations = errands.stations();
    return fetch(
        needed,
        source ->
            source instanceof Prop
                ? !stations.isGarden(state.roomOf(source))
                : stations.servesKitchen(source));
  }

  /** Pockets one of the things with which a player has filled every window, to make room. */
  Optional<Errand> clearWindow() {
    if (me.inventory.items.size() + 1 >= me.inventory.pockets
        || state.world().props.stream()
            .anyMatch(prop -> prop.is(PropKind.Role.WINDOW) && errands.isFree(prop))) {
      return Optional.empty();
    }
    return errands
        .nearest(
            state.world().items,
            item ->
                !item.kind.large()
                    && state.body(item.counter) instanceof Prop window
                    && window.is(PropKind.Role.WINDOW)
                    && state.body(item.handledBy) instanceof Person passer
                    && !passer.isComputer())
        .map(item -> errands.act(Errand.Purpose.TIDY, item.id, Verb.PICK_UP, item));
  }

  /**
   * Claims an order and gathers for it, wherever its ingredients are.
   *
   * @param partly whether an order will do for which some ingredient is not to be had yet
   */
  Optional<Errand> forOrder(boolean partly) {
    var ordered = new ArrayList<>(tickets);
    ordered.sort(Comparator.comparing(ticket -> ticket.order().id != me.claim));
    for (Ticket ticket : ordered) {
      List<String> lacking = me.inventory.lacking(ticket.lacking());
      if (errands.isClaimed(ticket.order()) || ticket.isTopped()) {
        continue;
      }
      if (lacking.isEmpty()) {
        me.claim = ticket.order().id;
        return Optional.empty();
      }
      if (partly
          || lacking.stream()
              .allMatch(
                  id ->
                      errands.supply(id) >= Collections.frequency(lacking, id)
                          || Drying.isPossible(state, errands, id))) {
        Optional<Errand> errand =
            fetch(ticket.lacking(), source -> true)
                .or(() -> new Drying(state, me, errands).make(lacking));
        if (errand.isPresent()) {
          me.claim = ticket.order().id;
          return errand;
        }
      }
    }
    return Optional.empty();
  }

  /** Fills spare pockets for the next orders with what is a few steps away. */
  Optional<Errand> onTheWay() {
    List<String> needed =
        tickets.stream()
            .filter(ticket -> !errands.isClaimed(ticket.order()))
            .limit(2)
            .flatMap(ticket -> ticket.lacking().stream())
            .toList();
    return me.inventory.items.size() >= me.inventory.pockets
        ? Optional.empty()
        : fetch(
            needed,
            source ->
                !errands.stations().servesKitchen(source)
                    && source instanceof Item
                    && errands.cost(source.x, source.y) < Errands.NEAR);
  }

  /** What a ticket can take now: wheat before there is dough, and toppings after. */
  static List<String> usable(ShiftState state, Ticket ticket) {
    return ticket.dough() == null && state.needsDough(ticket.order().recipe)
        ? List.of(Catalog.WHEAT)
        : ticket.lacking();
  }

  private Optional<Errand> fetch(List<String> needed, Predicate<Body> from) {
    List<String> lacking = me.inventory.lacking(needed);
    if (lacking.isEmpty() || needed.size() - lacking.size() >= me.inventory.pockets) {
      return Optional.empty();
    }
    return errands.fetch(Errand.Purpose.COOK, 0, kind -> lacking.contains(kind.id()), needed, from);
  }
}
