package hotplate.codebread.rules.voyage;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.Disc;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.catalog.Trigger;
import hotplate.kit.random.Dice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Carries out what a trigger does, at one place. */
record Effects(ShiftState shift, Place place) {
  /** A trigger drops no item where this many of its kind lie in the room already. */
  private static final int MOST_LOOSE = 2;

  private static final double GAS_METRES = 2.5;

  /** In metres, and the index of its room. */
  record Place(float x, float y, int room) {}

  /** Whether there was anything to do. */
  boolean apply(Trigger trigger) {
    World world = shift.world();
    float amount = trigger.amount();
    switch (trigger.effect()) {
      case POINTS -> world.score = Math.max(0, world.score + Math.round(amount));
      case PATIENCE -> world.orders.forEach(order -> wait(order, amount));
      case TANK -> Dock.addToTank(shift, amount);
      case OXYGEN -> shift.air().add(disc(), amount, 0);
      case FRESHEN -> freshen(amount);
      case LEAK -> leak(amount);
      case HEAT -> shift.air().add(disc(), Atmosphere.HEAT, amount);
      case SMOKE -> shift.air().add(disc(), Atmosphere.SMOKE, amount);
      default -> {
        return change(trigger);
      }
    }
    return true;
  }

  /** Lets out square metres of cabin air; less, where the air is thin. */
  void leak(float amount) {
    shift.air().add(disc(), -amount * air().oxygen(), -amount * air().carbonDioxide());
  }

  /** The effects that need something to act on. */
  private boolean change(Trigger trigger) {
    return switch (trigger.effect()) {
      case WATER ->
          each(Item.class, pot -> pot.plant != null && pot.waterShare() < 0.5f, this::water);
      case GROW ->
          each(
              Item.class,
              pot -> pot.plant != null && pot.waterSeconds > 0,
              pot -> grow(pot, trigger.amount()));
      case ITEM -> drop(trigger.item());
      case KEEP_WARM -> each(Prop.class, Effects::holdsBaked, Effects::keepWarm);
      case DELIVER -> each(Prop.class, oven -> holdsBaked(oven) && isOrdered(oven), this::deliver);
      case DOUSE -> each(Body.class, Body::burning, body -> Fires.putOut(shift, body));
      case IGNITE -> ignite();
      case REPAIR -> each(Prop.class, prop -> prop.harm > 0 && !prop.burning(), this::repair);
      case PATCH -> patch();
      case DEFLECT ->
          shift
              .world()
              .breaches
              .removeIf(hole -> hole.room == place.room() && hole.stage == Breach.Phase.INCOMING);
      case REVIVE ->
          each(
              Person.class, person -> person.fainted, person -> Life.revive(shift, person, person));
      default -> throw new IllegalArgumentException(trigger.effect() + " needs nothing to act on");
    };
  }

  private static void wait(Order order, float seconds) {
    order.ticksLeft =
        Math.max(1, Math.min(order.patienceTicks, order.ticksLeft + Tuning.ticks(seconds)));
  }

  /** Turns carbon dioxide into oxygen, or the reverse; less, where there is little to turn. */
  private void freshen(float amount) {
    float source = amount > 0 ? air().carbonDioxide() : air().oxygen();
    float turned = amount * Math.min(1, 4 * source);
    shift.air().add(disc(), turned, -turned);
  }

  private void water(Item pot) {
    pot.waterSeconds = pot.kind.waterSeconds();
    shift.tell(Event.Kind.WATERED, pot, null, pot.kindId());
  }

  /** It stops a tick short, so that the plant ripens in the usual way. */
  private static void grow(Item pot, float seconds) {
    Plant plant = requireNonNull(pot.plant);
    int full = Tuning.ticks(plant.kind.growSeconds());
    int ticks = Math.max(0, Tuning.ticks(seconds));
    if (plant.grownTicks < full) {
      plant.grownTicks = Math.min(full - 1, plant.grownTicks + ticks);
    } else if (plant.crop == 0 && plant.kind.yieldCount() > 0) {
      plant.regrownTicks += ticks;
    }
  }

  private boolean drop(String kind) {
    List<Item> here =
        shift.world().items.stream().filter(item -> shift.roomOf(item) == place.room()).toList();
    if (here.stream().filter(item -> item.kindId.equals(kind)).count() >= MOST_LOOSE) {
      return false;
    }
    Spot spot = Furniture.openSpot(shift, place.room(), place.x(), place.y());
    Dice dice = shift.world().dice;
    Item item =
        shift.newItem(
            kind, spot.x() + dice.between(-0.25f, 0.25f), spot.y() + dice.between(-0.25f, 0.25f));
    shift.world().items.add(item);
    shift.tell(Event.Kind.SPROUTED, item, null, kind);
    return true;
  }

  private static boolean holdsBaked(Prop oven) {
    return oven.bake != null && oven.bake.doneness() == Bake.Doneness.BAKED;
  }

  private static void keepWarm(Prop oven) {
    Bake bake = requireNonNull(oven.bake);
    bake.ticks = Tuning.ticks(bake.recipe.leastSeconds());
  }

  private boolean isOrdered(Prop oven) {
    String recipe = requireNonNull(oven.bake).recipeId;
    return !shift.world().crew.isEmpty()
        && shift.world().orders.stream().anyMatch(order -> order.recipeId.equals(recipe));
  }

  private void deliver(Prop oven) {
    Bake bake = requireNonNull(oven.bake);
    Item pizza = shift.newItem(bake.recipeId, oven.x, oven.y);
    pizza.dough = bake.dough;
    oven.bake = null;
    Person cook =
        shift.body(bake.cook) instanceof Person person ? person : shift.world().crew.get(0);
    Orders.deliver(shift, cook, oven, pizza);
  }

  private boolean ignite() {
    Optional<Prop> nearest =
        within(Prop.class, prop -> Fires.canIgnite(shift, prop)).stream()
            .min(Comparator.comparingDouble(prop -> prop.distanceTo(place.x(), place.y())));
    nearest.ifPresent(prop -> Fires.ignite(shift, prop));
    return nearest.isPresent();
  }

  private void repair(Prop prop) {
    prop.harm = 0;
    shift.tell(Event.Kind.REPAIRED, prop, null, prop.kindId());
  }

  private boolean patch() {
    boolean any = false;
    for (Breach hole : shift.world().breaches) {
      if (hole.room == place.room() && hole.stage == Breach.Phase.OPEN) {
        Breaches.seal(shift, hole);
        shift.events().add(new Event(Event.Kind.PATCHED, hole.x(), hole.y(), -1, hole.id, "", 0));
        any = true;
      }
    }
    return any;
  }

  private <T extends Body> boolean each(Class<T> type, Predicate<T> suits, Consumer<T> change) {
    List<T> found = within(type, suits);
    found.forEach(change);
    return !found.isEmpty();
  }

  private <T extends Body> List<T> within(Class<T> type, Predicate<T> suits) {
    return shift.bodies().stream()
        .filter(type::isInstance)
        .map(type::cast)
        .filter(body -> suits.test(body) && shift.roomOf(body) == place.room())
        .toList();
  }

  private AirSample air() {
    return shift.world().rooms.get(place.room()).air;
  }

  /** Round the room's middle, so that little reaches through a wall. */
  private Disc disc() {
    Spot middle = shift.ship().rooms().get(place.room()).middle();
    return new Disc(middle.x(), middle.y(), GAS_METRES);
  }
}
