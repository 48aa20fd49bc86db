package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.List;
import java.util.Optional;

/** Errands from the oven to the hatch. */
final class Serving {
  /** How long before a pizza is ready a crewmate sets out for the oven. */
  private static final float SOON_SECONDS = 0.8f;

  private final ShiftState state;
  private final Person me;
  private final Errands errands;

  Serving(ShiftState state, Person me, Errands errands) {
    this.state = state;
    this.me = me;
    this.errands = errands;
  }

  /** Takes the pizza in hand to the hatch, or a burnt one to the bin. */
  Optional<Errand> deliver() {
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
          .nearestWorking(PropKind.Role.BIN, bin -> errands.cost(bin.x, bin.y) < Errands.NEAR)
          .map(bin -> errands.actWith(held, Errand.Purpose.TIDY, held.id, Verb.THROW_AWAY, bin));
    }
    return Optional.empty();
  }

  /** Takes a finished pizza out of an oven, or picks one up. */
  Optional<Errand> collect() {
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
                                && errands.mayUse(item)
                                && !errands.isTaken(item.id)
                                && isUncovered(item))
                    .map(pizza -> errands.act(Errand.Purpose.SERVE, pizza.id, Verb.PICK_UP, pizza)))
        .map(errand -> errands.makingRoom(errand, List.of()));
  }

  private boolean isReady(Prop oven) {
    Bake bake = oven.bake;
    if (bake == null
        || !(errands.mayTakeOver(bake.cook) || bake.doneness() == Bake.Doneness.BURNT)) {
      return false;
    }
    float walkSeconds = errands.cost(oven.x, oven.y) / (Routes.METRE * state.knob(Knob.WALK_SPEED));
    return bake.ticks
        >= Tuning.ticks(
            bake.recipe.leastSeconds()
                - (SOON_SECONDS + Math.min(8, walkSeconds)) * Pace.oven(state, oven.air));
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
}
