package hotplate.codebread.rules.use;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.kitchen.Kneading;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code use} would do at a counter, a kneading board or an oven, and to dough. */
final class KitchenOffers {
  private KitchenOffers() {}

  /** Nothing where an item lies on it, for that has an offer of its own. */
  static @Nullable Offer forCounter(ShiftState state, Person person, Prop counter) {
    if (!Counters.isFree(state, counter)) {
      return null;
    }
    boolean board = counter.is(PropKind.Role.BOARD);
    if (board && Kneading.wheatOf(person) != null) {
      return Offers.offer(Verb.KNEAD, counter, Text.of("Knead dough"), Text.EMPTY);
    }
    Item item = person.inventory.selectedItem();
    if (item != null && Counters.takes(item)) {
      Text name = Nouns.object(item.name());
      boolean pizza = state.catalog().recipes().containsKey(item.kindId);
      Text label =
          counter.is(PropKind.Role.WINDOW)
              ? Text.of("Pass {0} through", pizza ? Nouns.name(item.name()) : name)
              : Text.of("Put down {0}", pizza ? Nouns.name(item.name()) : name);
      return Offers.offer(Verb.PUT_DOWN, counter, label, Text.EMPTY);
    }
    return board
        ? Offers.offer(Verb.KNEAD, counter, Text.EMPTY, Text.of("Bring wheat to knead"))
        : null;
  }

  static Offer forDough(ShiftState state, Person person, Item dough) {
    Item topping = dough.counter == 0 ? null : Kneading.toppingFor(state, person, dough);
    if (topping != null) {
      return Offers.offer(
          Verb.TOP, dough, Text.of("Top with {0}", Nouns.object(topping.name())), Text.EMPTY);
    }
    Text label =
        Kneading.recipeOf(state, dough)
            .map(recipe -> Text.of("Take the unbaked {0}", Nouns.name(recipe.name())))
            .orElseGet(() -> Text.of("Pick up {0}", Nouns.object(dough.name())));
    return Offers.offer(Verb.PICK_UP, dough, label, Carrying.refusal(person, dough.kind));
  }

  static Offer forEmptyOven(ShiftState state, Person person, Prop oven) {
    Item dough = doughOf(person);
    Optional<Recipe> recipe =
        Optional.ofNullable(dough).flatMap(raw -> Kneading.recipeOf(state, raw));
    if (recipe.isPresent()) {
      return Offers.offer(
          Verb.BAKE, oven, Text.of("Bake {0}", Nouns.name(recipe.get().name())), Text.EMPTY);
    }
    if (dough == null
        && state.shift().recipes().stream()
            .anyMatch(id -> !state.needsDough(state.catalog().recipe(id)))) {
      return Offers.offer(Verb.OPEN_MENU, oven, Text.of("Bake a pizza"), Text.EMPTY);
    }
    return Offers.offer(
        Verb.BAKE,
        oven,
        Text.EMPTY,
        dough == null
            ? Text.of("Knead and top a pizza first")
            : Text.of("Top it on a counter first"));
  }

  static @Nullable Item doughOf(Person person) {
    Item held = person.inventory.large();
    return held != null && held.isRaw() ? held : person.inventory.find(Item::isRaw);
  }
}
