package hotplate.codebread.rules.kitchen;

import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order for which no pizza is baked or baking, and how far it has come.
 *
 * @param dough the dough that is best fit to become it, if there is any
 * @param lacking the toppings that this dough lacks; with no dough, all the ingredients
 */
public record Ticket(Order order, @Nullable Item dough, List<String> lacking) {
  /** Whether its dough is ready for the oven. */
  public boolean isTopped() {
    return dough != null && lacking.isEmpty();
  }

  /** One for each such order that can still be baked in time, oldest first. */
  public static List<Ticket> open(ShiftState state) {
    var made = new ArrayList<String>();
    var doughs = new ArrayList<Item>();
    for (Body body : state.bodies()) {
      if (body instanceof Prop oven
          && oven.bake != null
          && oven.bake.doneness() != Bake.Doneness.BURNT) {
        made.add(oven.bake.recipeId);
      } else if (body instanceof Item item && item.isRaw()) {
        doughs.add(item);
      } else if (body instanceof Item item && item.kind.large()) {
        made.add(item.kindId);
      }
    }
    // The fullest first, and in an order that does not change as dough changes hands.
    doughs.sort(
        Comparator.comparingInt((Item dough) -> -Kneading.toppingsOf(dough).size())
            .thenComparingInt(dough -> dough.id));
    var open = new ArrayList<Ticket>();
    for (Order order : state.world().orders) {
      if (!made.remove(order.recipeId)
          && order.ticksLeft > Tuning.ticks(order.recipe.leastSeconds())) {
        open.add(of(order, doughs));
      }
    }
    return open;
  }

  /** Takes the first dough that fits out of the list. */
  private static Ticket of(Order order, List<Item> doughs) {
    for (int i = 0; i < doughs.size(); i++) {
      Optional<List<String>> lacking = Kneading.lacking(doughs.get(i), order.recipe);
      if (lacking.isPresent()) {
        return new Ticket(order, doughs.remove(i), lacking.get());
      }
    }
    return new Ticket(order, null, order.recipe.ingredients());
  }
}
