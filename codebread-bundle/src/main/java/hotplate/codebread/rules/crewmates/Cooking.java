package hotplate.codebread.rules.crewmates;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.kitchen.Kneading;
import hotplate.codebread.rules.kitchen.Ticket;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Errands from the ingredients in a crewmate's pockets to the oven. */
final class Cooking {
  private static final float RISEN_ENOUGH = 0.9f;

  /** Dough is not left to rise for an order with less than this to spare beyond its bake. */
  private static final float HURRY_SECONDS = 15;

  /** No pizza is begun with less than this to spare. */
  private static final float BEGIN_SECONDS = 10;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;
  private final List<Ticket> tickets;

  Cooking(ShiftState state, Person me, Errands errands) {
    this.state = state;
    this.me = me;
    this.errands = errands;
    tickets =
        Ticket.open(state).stream()
            .filter(
                ticket ->
                    ticket.dough() == null
                        ? spareSeconds(ticket) > BEGIN_SECONDS || ticket.order().id == me.claim
                        : errands.mayTakeOver(ticket.dough().handledBy))
            .toList();
  }

  /** Those that this crewmate may work on, oldest first. */
  List<Ticket> tickets() {
    return tickets;
  }

  /** Takes the dough in hand to an oven if it is topped, and otherwise to a counter. */
  Optional<Errand> carry() {
    Item dough = me.inventory.find(Item::isRaw);
    if (dough == null) {
      return Optional.empty();
    }
    Optional<Ticket> ticket =
        tickets.stream().filter(each -> dough.equals(each.dough())).findFirst();
    return ticket
        .filter(Ticket::isTopped)
        .flatMap(topped -> freeOven())
        .map(oven -> errands.actWith(dough, Errand.Purpose.COOK, dough.id, Verb.BAKE, oven))
        .or(
            () ->
                freeCounter()
                    .or(() -> ticket.isEmpty() ? Optional.empty() : freeBoard())
                    .map(
                        counter ->
                            errands.actWith(
                                dough, Errand.Purpose.COOK, dough.id, Verb.PUT_DOWN, counter)));
  }

  /** The next step that can be taken with what is in the pockets. */
  Optional<Errand> work() {
    return each(this::top)
        .or(() -> each(ticket -> bake(ticket, false)))
        .or(() -> each(this::begin));
  }

  /** With nothing else to do, bakes dough that is slow to rise. */
  Optional<Errand> hurry() {
    return each(ticket -> bake(ticket, true));
  }

  private Optional<Errand> each(Function<Ticket, Optional<Errand>> step) {
    for (Ticket ticket : tickets) {
      Item dough = ticket.dough();
      boolean free =
          dough == null
              || (state.world().items.contains(dough)
                  && errands.isAtHand(dough)
                  && !errands.isTaken(dough.id));
      Optional<Errand> errand = free ? step.apply(ticket) : Optional.empty();
      if (errand.isPresent()) {
        return errand;
      }
    }
    return Optional.empty();
  }

  private Optional<Errand> top(Ticket ticket) {
    Item dough = ticket.dough();
    Item topping = me.inventory.find(item -> ticket.lacking().contains(item.kindId));
    if (dough == null || topping == null) {
      return Optional.empty();
    }
    if (dough.counter == 0) {
      return freeCounter().or(this::freeBoard).map(counter -> pickUp(dough));
    }
    Errand errand = errands.act(Errand.Purpose.COOK, dough.id, Verb.TOP, dough);
    errand.choice = topping.kindId;
    return Optional.of(errand);
  }

  private Optional<Errand> bake(Ticket ticket, boolean idle) {
    Item dough = ticket.dough();
    if (dough == null || !ticket.isTopped()) {
      return Optional.empty();
    }
    boolean ready =
        requireNonNull(dough.dough).risen >= RISEN_ENOUGH
            || spareSeconds(ticket) < HURRY_SECONDS
            || state.knob(Knob.RISE_BONUS) == 0
            || (idle && Pace.dough(state, dough.air) < 0.3f);
    return ready ? freeOven().map(oven -> pickUp(dough)) : Optional.empty();
  }

  /** Kneads; or, where a pizza needs no dough, gives the oven its ingredients. */
  private Optional<Errand> begin(Ticket ticket) {
    Order order = ticket.order();
    if (ticket.dough() != null || errands.isClaimed(order)) {
      return Optional.empty();
    }
    if (!state.needsDough(order.recipe)) {
      return freeOven()
          .filter(oven -> me.inventory.lacking(ticket.lacking()).isEmpty())
          .map(
              oven -> {
                Errand errand = errands.act(Errand.Purpose.COOK, order.id, Verb.OPEN_MENU, oven);
                errand.choice = order.recipeId;
                return errand;
              });
    }
    if (Kneading.wheatOf(me) == null || errands.isTaken(order.id)) {
      return Optional.empty();
    }
    return freeBoard()
        .map(board -> errands.act(Errand.Purpose.COOK, order.id, Verb.KNEAD, board))
        .or(this::clearBoard);
  }

  /** Moves what lies on a board to a counter, or if no order waits for it, out of the way. */
  private Optional<Errand> clearBoard() {
    boolean room = freeCounter().isPresent();
    List<Ticket> all = Ticket.open(state);
    return errands
        .nearest(
            state.world().items,
            item -> {
              Optional<Ticket> ticket =
                  all.stream().filter(each -> item.equals(each.dough())).findFirst();
              return state.body(item.counter) instanceof Prop board
                  && board.is(PropKind.Role.BOARD)
                  && !errands.isTaken(item.id)
                  && (ticket.isEmpty()
                      || (room
                          && errands.mayUse(item)
                          && !(ticket.get().isTopped() && freeOven().isPresent())));
            })
        .map(this::pickUp);
  }

  private Errand pickUp(Item item) {
    return errands.makingRoom(
        errands.act(Errand.Purpose.COOK, item.id, Verb.PICK_UP, item), List.of(Catalog.WHEAT));
  }

  private Optional<Prop> freeOven() {
    return errands.nearestWorking(
        PropKind.Role.OVEN, oven -> oven.bake == null && !errands.isTarget(oven));
  }

  private Optional<Prop> freeBoard() {
    return errands.nearestWorking(PropKind.Role.BOARD, errands::isFree);
  }

  private Optional<Prop> freeCounter() {
    return errands.nearestWorking(
        PropKind.Role.COUNTER,
        counter -> errands.stations().servesKitchen(counter) && errands.isFree(counter));
  }

  private static float spareSeconds(Ticket ticket) {
    return ticket.order().ticksLeft * Game.TICK_SECONDS - ticket.order().recipe.leastSeconds();
  }
}
