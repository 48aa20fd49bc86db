package hotplate.codebread.rules.shift;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import org.jspecify.annotations.Nullable;

/** Orders come, are delivered or missed, and make the score. */
public final class Orders {
  /** The longest that a crew with nothing to do waits for an order. */
  private static final float LULL_SECONDS = 3;

  private Orders() {}

  public static void tick(ShiftState state) {
    World world = state.world();
    world.handTicks += Math.max(1, world.crew.size());
    if (state.lesson() != null) {
      return;
    }
    for (int i = 0; i < world.orders.size(); i++) {
      Order order = world.orders.get(i);
      if (--order.ticksLeft <= 0) {
        world.orders.remove(i--);
        world.missed++;
        int cost = Math.min(world.score, Math.round(state.knob(Knob.MISSED_ORDER_COST)));
        world.score -= cost;
        state.events().add(new Event(Event.Kind.MISSED, 0, 0, -1, order.id, order.recipeId, -cost));
      }
    }
    if (world.orders.isEmpty()) {
      world.nextOrderTick = Math.min(world.nextOrderTick, world.tick + Tuning.ticks(LULL_SECONDS));
    }
    if (world.tick >= world.nextOrderTick
        && world.orders.size() < state.knob(Knob.MOST_ORDERS)
        && state.ticksLeft() > state.tuning().ticks(Knob.LAST_ORDER_SECONDS)) {
      place(state, draw(state));
      world.nextOrderTick =
          world.tick
              + world.roughly(state.shift().orderSeconds() / demand(state, world.crew.size()));
    }
  }

  /** The next recipe from a shuffled bag of the shift's, so that no luck brings only one kind. */
  public static Recipe draw(ShiftState state) {
    World world = state.world();
    world.orderBag.retainAll(state.shift().recipes());
    if (world.orderBag.isEmpty()) {
      world.orderBag.addAll(state.shift().recipes());
    }
    return state.catalog().recipe(world.orderBag.remove(world.dice.below(world.orderBag.size())));
  }

  public static void place(ShiftState state, Recipe recipe) {
    var order = new Order();
    order.id = state.world().nextId();
    order.recipeId = recipe.id();
    order.recipe = recipe;
    order.patienceTicks = Tuning.ticks(state.shift().patienceSeconds());
    order.ticksLeft = order.patienceTicks;
    state.world().orders.add(order);
    state.events().add(new Event(Event.Kind.ORDERED, 0, 0, -1, order.id, recipe.id(), 0));
  }

  /** The oldest order for an item. */
  public static @Nullable Order waitingFor(ShiftState state, Item item) {
    for (Order order : state.world().orders) {
      if (order.recipeId.equals(item.kindId)) {
        return order;
      }
    }
    return null;
  }

  public static void deliver(ShiftState state, Person person, Prop hatch, Item pizza) {
    World world = state.world();
    Order order = requireNonNull(waitingFor(state, pizza));
    float risen = pizza.dough == null ? 0 : pizza.dough.risen;
    int points =
        Math.round(
            order.recipe.price()
                * (1
                    + state.knob(Knob.TIP_SHARE) * order.shareLeft()
                    + state.knob(Knob.RISE_BONUS) * risen));
    world.orders.remove(order);
    world.delivered++;
    world.score += points;
    person.inventory.remove(pizza);
    state.bodiesChanged();
    state
        .events()
        .add(
            new Event(
                Event.Kind.DELIVERED,
                hatch.x,
                hatch.y,
                person.seat,
                pizza.id,
                pizza.kindId,
                points));
  }

  /** Counts the stars, and ends the shift if it is over. A crew that has fainted keeps none. */
  public static void judge(ShiftState state) {
    World world = state.world();
    float hands = world.tick == 0 ? world.crew.size() : world.handTicks / (float) world.tick;
    // A tutorial asks for the same few pizzas of any crew.
    float scale = world.lesson >= 0 ? 1 : demand(state, hands);
    int before = world.stars;
    world.stars = 0;
    world.starScores.clear();
    for (int score : state.shift().stars()) {
      int scaled = Math.max(1, Math.round(score * scale / 5)) * 5;
      world.starScores.add(scaled);
      world.stars += world.score >= scaled ? 1 : 0;
    }
    if (outcome(state) == World.Outcome.CREW_FAINTED) {
      world.stars = 0;
    }
    if (world.outcome == World.Outcome.PLAYING) {
      world.outcome = outcome(state);
      if (world.outcome != World.Outcome.PLAYING) {
        state.events().add(Event.of(Event.Kind.SHIFT_ENDED, ""));
      }
    }
    if (world.outcome == World.Outcome.CREW_FAINTED) {
      world.stars = 0;
    }
    if (world.stars > before) {
      state.events().add(Event.of(Event.Kind.STAR_EARNED, ""));
    }
  }

  private static World.Outcome outcome(ShiftState state) {
    World world = state.world();
    int fainted = 0;
    for (Person person : world.crew) {
      fainted += person.fainted ? 1 : 0;
    }
    if (fainted > 0 && fainted == world.crew.size() && world.lesson < 0) {
      return World.Outcome.CREW_FAINTED;
    }
    if (world.lesson >= 0) {
      return state.lesson() == null ? World.Outcome.LESSONS_DONE : World.Outcome.PLAYING;
    }
    return state.ticksLeft() == 0 ? World.Outcome.TIME_UP : World.Outcome.PLAYING;
  }

  private static float demand(ShiftState state, float hands) {
    return 1 + state.knob(Knob.DEMAND_PER_EXTRA_HAND) * Math.max(0, hands - 1);
  }
}
