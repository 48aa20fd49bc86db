package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Errands from the ingredients to the hatch. */
final class Cooking {
  /** How long before a pizza is ready a crewmate sets out for the oven. */
  private static final float SOON_SECONDS = 1.5f;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;

  Cooking(ShiftState state, Person me, Errands errands) {
    this.state = state;
    this.me = me;
    this.errands = errands;
  }

  /** Takes finished pizzas out, and to the hatch or the bin. */
  Optional<Errand> serve() {
    Item held = me.inventory.large();
    if (held != null && Orders.waitingFor(state, held) != null) {
      return errands
          .nearestWorking(PropKind.Role.HATCH, hatch -> true)
          .map(
              hatch ->
                  Errands.keeping(errands.act(Errand.Purpose.SERVE, held.id, Verb.DELIVER, hatch)));
    }
    if (held != null && held.kindId.equals(Catalog.BURNT_PIZZA)) {
      return errands
          .nearestWorking(PropKind.Role.BIN, bin -> true)
          .map(
              bin -> {
                Errand errand =
                    Errands.keeping(
                        errands.act(Errand.Purpose.TIDY, held.id, Verb.THROW_AWAY, bin));
                errand.choice = held.kindId;
                return errand;
              });
    }
    return errands
        .nearestWorking(PropKind.Role.OVEN, oven -> isReady(oven) && !errands.isTaken(oven.id))
        .map(oven -> errands.act(Errand.Purpose.SERVE, oven.id, Verb.TAKE_PIZZA, oven))
        .or(
            () ->
                errands
                    .nearest(
                        state.world().items,
                        item ->
                            Orders.waitingFor(state, item) != null
                                && !item.burning()
                                && !errands.isTaken(item.id)
                                && isUncovered(item))
                    .map(pizza -> errands.act(Errand.Purpose.SERVE, pizza.id, Verb.PICK_UP, pizza)))
        .map(errand -> errands.makingRoom(errand, List.of()));
  }

  /** Gathers for an order that nobody is seeing to, and puts it in an oven. */
  Optional<Errand> cook() {
    for (Order order : openOrders()) {
      List<String> lacking = me.inventory.lacking(order.recipe.ingredients());
      if (lacking.isEmpty()) {
        return bake(order);
      }
      if (lacking.stream().allMatch(id -> supply(id) >= Collections.frequency(lacking, id))) {
        Optional<Errand> errand =
            errands.fetch(
                Errand.Purpose.COOK,
                order.id,
                kind -> lacking.contains(kind.id()),
                order.recipe.ingredients());
        if (errand.isPresent()) {
          return errand;
        }
      }
    }
    return Optional.empty();
  }

  /** With nothing better to do, gathers what there is for an order that cannot be made yet. */
  Optional<Errand> stockUp() {
    return openOrders().stream()
        .findFirst()
        .flatMap(
            order -> {
              List<String> lacking = me.inventory.lacking(order.recipe.ingredients());
              return errands.fetch(
                  Errand.Purpose.COOK,
                  order.id,
                  kind -> lacking.contains(kind.id()),
                  order.recipe.ingredients());
            });
  }

  private Optional<Errand> bake(Order order) {
    return errands
        .nearestWorking(
            PropKind.Role.OVEN,
            oven ->
                oven.bake == null
                    && !errands.another(
                        errand -> errand.target == oven.id && errand.verb == Verb.OPEN_MENU))
        .map(
            oven -> {
              Errand errand = errands.act(Errand.Purpose.COOK, order.id, Verb.OPEN_MENU, oven);
              errand.choice = order.recipeId;
              return errand;
            });
  }

  private boolean isReady(Prop oven) {
    Bake bake = oven.bake;
    return bake != null && bake.ticks >= Tuning.ticks(bake.recipe.leastSeconds() - SOON_SECONDS);
  }

  /** Whether more of a pizza are ordered than are already in someone's hands. */
  private boolean isUncovered(Item pizza) {
    long carried =
        state.world().crew.stream()
            .filter(person -> person.inventory.lacking(List.of(pizza.kindId)).isEmpty())
            .count();
    return state.world().orders.stream()
            .filter(order -> order.recipeId.equals(pizza.kindId))
            .count()
        > carried;
  }

  /** Orders with no pizza under way, no other cook and time enough; the one in hand first. */
  private List<Order> openOrders() {
    var underWay = new ArrayList<String>();
    for (Body body : state.bodies()) {
      if (body instanceof Prop oven
          && oven.bake != null
          && oven.bake.doneness() != Bake.Doneness.BURNT) {
        underWay.add(oven.bake.recipeId);
      } else if (body instanceof Item item && item.kind.large()) {
        underWay.add(item.kindId);
      }
    }
    var open = new ArrayList<Order>();
    for (Order order : state.world().orders) {
      boolean mine = me.errand != null && me.errand.cause == order.id;
      boolean inTime =
          order.ticksLeft > Tuning.ticks(order.recipe.leastSeconds() + (mine ? 3 : 12));
      if (!underWay.remove(order.recipeId) && !errands.isTaken(order.id) && inTime) {
        open.add(mine ? 0 : open.size(), order);
      }
    }
    return open;
  }

  private int supply(String itemId) {
    Predicate<ItemKind> wanted = kind -> kind.id().equals(itemId);
    int supply = 0;
    for (Item item : state.world().items) {
      supply += errands.supply(item, wanted);
    }
    for (Prop prop : state.world().props) {
      supply += errands.supply(prop, wanted);
    }
    return supply;
  }
}
