package hotplate.codebread.rules.kitchen;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Wheat is kneaded into dough, which rises while it is topped. */
public final class Kneading {
  private Kneading() {}

  public static void tick(ShiftState state) {
    for (Body body : state.bodies()) {
      if (body instanceof Item item && item.dough != null && item.isRaw() && item.dough.risen < 1) {
        float rise =
            Pace.dough(state, item.air) * Game.TICK_SECONDS / state.knob(Knob.RISE_SECONDS_WARM);
        item.dough.risen = Math.min(1, item.dough.risen + rise);
        if (item.dough.risen == 1) {
          state.tell(Event.Kind.RISEN, item, null, item.kindId);
        }
      }
    }
  }

  public static @Nullable Item wheatOf(Person person) {
    return person.inventory.find(item -> item.kindId.equals(Catalog.WHEAT));
  }

  /** Leaves dough on a board, if that is still free and the wheat still held. */
  public static void knead(ShiftState state, Person person, Prop board) {
    Item wheat = wheatOf(person);
    if (wheat != null && Counters.isFree(state, board)) {
      state.useUp(wheat, Event.Kind.INGREDIENT_USED, person);
      Item dough = state.newItem(Catalog.DOUGH, board.x, board.y);
      dough.handledBy = person.id;
      dough.air = person.air;
      state.world().items.add(dough);
      Counters.rest(state, dough, board);
      state.tell(Event.Kind.KNEADED, dough, person, dough.kindId);
    }
  }

  public static void top(ShiftState state, Person person, Item dough, Item topping) {
    toppingsOf(dough).add(topping.kindId);
    state.turnInto(dough, Catalog.RAW_PIZZA);
    state.useUp(topping, Event.Kind.INGREDIENT_USED, person);
    state.tell(Event.Kind.TOPPED, dough, person, topping.kindId);
  }

  /**
   * What a person would put on a dough: something that takes it toward an order, the selected item
   * first. Dough that no order waits for may become any pizza of the shift.
   */
  public static @Nullable Item toppingFor(ShiftState state, Person person, Item dough) {
    List<Ticket> tickets = Ticket.open(state);
    Optional<Ticket> own =
        tickets.stream().filter(ticket -> dough.equals(ticket.dough())).findFirst();
    if (own.isEmpty()) {
      return person.inventory.find(
          item -> recipes(state).anyMatch(recipe -> takes(dough, recipe, item)));
    }
    Item selected = person.inventory.selectedItem();
    if (selected != null
        && !own.get().isTopped()
        && tickets.stream().anyMatch(ticket -> takes(dough, ticket.order().recipe, selected))) {
      return selected;
    }
    return person.inventory.find(item -> own.get().lacking().contains(item.kindId));
  }

  /** The pizza that a dough would bake into as it is, an ordered one before any other. */
  public static Optional<Recipe> recipeOf(ShiftState state, Item dough) {
    return recipes(state)
        .filter(recipe -> lacking(dough, recipe).filter(List::isEmpty).isPresent())
        .findFirst();
  }

  /** The toppings that a dough lacks to be a pizza; nothing if it cannot become that one. */
  static Optional<List<String>> lacking(Item dough, Recipe recipe) {
    List<String> lacking = recipe.toppings();
    boolean fits = recipe.ingredients().contains(Catalog.WHEAT);
    for (String topping : toppingsOf(dough)) {
      fits &= lacking.remove(topping);
    }
    return fits ? Optional.of(lacking) : Optional.empty();
  }

  static List<String> toppingsOf(Item dough) {
    return requireNonNull(dough.dough).toppings;
  }

  private static boolean takes(Item dough, Recipe recipe, Item topping) {
    return lacking(dough, recipe).filter(lacking -> lacking.contains(topping.kindId)).isPresent();
  }

  private static Stream<Recipe> recipes(ShiftState state) {
    return Stream.concat(
        state.world().orders.stream().map(order -> order.recipe),
        state.shift().recipes().stream().map(state.catalog()::recipe));
  }
}
