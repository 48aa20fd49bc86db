package hotplate.codebread.rules.oven;

import static java.util.Objects.requireNonNull;

import hotplate.api.words.Text;
import hotplate.codebread.rules.air.Pace;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import org.jspecify.annotations.Nullable;

/** A pizza goes from raw to baked to burnt, and in the end sets its oven alight. */
public final class Ovens {
  private Ovens() {}

  public static void tick(ShiftState state) {
    for (Prop oven : state.world().props) {
      Bake bake = oven.bake;
      if (bake == null) {
        continue;
      }
      Bake.Doneness before = bake.doneness();
      // Rich air hurries a raw pizza, and leaves as long as ever to take it out.
      bake.partTick += before == Bake.Doneness.RAW ? Pace.oven(state, oven.air) : 1;
      bake.ticks += (int) bake.partTick;
      bake.partTick -= (int) bake.partTick;
      if (bake.doneness() != before) {
        state.tell(
            bake.doneness() == Bake.Doneness.BAKED ? Event.Kind.BAKED : Event.Kind.BURNT,
            oven,
            null,
            bake.recipeId);
      }
      if (bake.ticks
          > Tuning.ticks(bake.recipe.greatestSeconds())
              + state.tuning().ticks(Knob.OVEN_FIRE_SECONDS)) {
        Fires.ignite(state, oven);
      }
      if (oven.burning() || oven.ruined()) {
        oven.bake = null;
      }
    }
  }

  /** Starts a pizza with the ingredients that a person holds. */
  public static void load(ShiftState state, Person person, Prop oven, Recipe recipe) {
    for (String ingredient : recipe.ingredients()) {
      state.useUp(
          requireNonNull(person.inventory.find(item -> item.kindId.equals(ingredient))),
          Event.Kind.INGREDIENT_USED,
          person);
    }
    start(state, person, oven, recipe);
  }

  /** Starts the topped dough that a person holds. */
  public static void load(ShiftState state, Person person, Prop oven, Item raw, Recipe recipe) {
    state.useUp(raw, Event.Kind.INGREDIENT_USED, person);
    start(state, person, oven, recipe);
    requireNonNull(oven.bake).dough = raw.dough;
  }

  public static void start(ShiftState state, @Nullable Person person, Prop oven, Recipe recipe) {
    var bake = new Bake();
    bake.recipeId = recipe.id();
    bake.recipe = recipe;
    bake.cook = person == null ? 0 : person.id;
    oven.bake = bake;
    state.tell(Event.Kind.BAKE_STARTED, oven, person, recipe.id());
  }

  /** The item that taking a pizza out now would give. */
  public static ItemKind product(ShiftState state, Bake bake) {
    return state
        .catalog()
        .item(bake.doneness() == Bake.Doneness.BURNT ? Catalog.BURNT_PIZZA : bake.recipeId);
  }

  /** Why a person cannot take a pizza out now, or {@link Text#EMPTY} if they can. */
  public static Text refusal(ShiftState state, Person person, Bake bake) {
    return bake.doneness() == Bake.Doneness.RAW
        ? Text.of("Not baked yet")
        : Carrying.refusal(person, product(state, bake));
  }

  public static void takeOut(ShiftState state, Person person, Prop oven) {
    Bake bake = requireNonNull(oven.bake);
    Carrying.give(state, person, product(state, bake).id(), Event.Kind.TOOK_PIZZA).dough =
        bake.dough;
    oven.bake = null;
  }
}
