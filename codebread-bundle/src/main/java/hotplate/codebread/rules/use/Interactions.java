package hotplate.codebread.rules.use;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.inventory.Dispensers;
import hotplate.codebread.rules.kitchen.Kneading;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.walking.Animals;

/** Carries out an {@link Offer}. A possible offer has already checked its own preconditions. */
public final class Interactions {
  private Interactions() {}

  public static void use(ShiftState state, Person person) {
    Offer offer = Offers.to(state, person);
    if (offer == null) {
      return;
    }
    if (!offer.possible()) {
      state.tell(Event.Kind.REFUSED, person);
      return;
    }
    switch (offer.verb()) {
      case PICK_UP -> Carrying.pickUp(state, person, item(state, offer));
      case SOW ->
          Plants.sow(state, person, item(state, offer), requireNonNull(Offers.seedsOf(person)));
      case WATER ->
          Plants.water(
              state,
              person,
              requireNonNull(person.inventory.tool(ItemKind.Tool.CAN)),
              item(state, offer));
      case HARVEST -> Plants.harvest(state, person, requireNonNull(item(state, offer).plant));
      case CLEAR_POT ->
          Plants.clear(
              state,
              person,
              state.body(offer.target()) instanceof Item pot ? pot : selected(person));
      case FILL -> Plants.fill(state, person, requireNonNull(Offers.vesselOf(person)));
      case OPEN_MENU -> Menus.open(state, person, offer.target());
      case TAKE ->
          Dispensers.take(
              state, person, prop(state, offer), prop(state, offer).kind.gives().get(0));
      case TAKE_PIZZA -> Ovens.takeOut(state, person, prop(state, offer));
      case DELIVER ->
          Orders.deliver(
              state, person, prop(state, offer), requireNonNull(person.inventory.large()));
      case THROW_AWAY -> state.useUp(selected(person), Event.Kind.THREW_AWAY, person);
      case PUT_DOWN -> Counters.putDown(state, person, selected(person), prop(state, offer));
      case TOP ->
          Kneading.top(
              state,
              person,
              item(state, offer),
              requireNonNull(Kneading.toppingFor(state, person, item(state, offer))));
      case BAKE -> {
        Item raw = requireNonNull(KitchenOffers.doughOf(person));
        Ovens.load(
            state, person, prop(state, offer), raw, Kneading.recipeOf(state, raw).orElseThrow());
      }
      case KNEAD -> {
        begin(state, person, offer, Knob.KNEAD_SECONDS);
        state.tell(Event.Kind.KNEADING, prop(state, offer), person, Catalog.WHEAT);
      }
      case DRAG -> person.dragging = offer.target();
      case LET_GO -> person.dragging = 0;
      case PET -> Animals.pet(state, person, (Animal) requireNonNull(state.body(offer.target())));
      case REVIVE -> begin(state, person, offer, Knob.REVIVE_SECONDS);
      case PATCH -> begin(state, person, offer, Knob.PATCH_SECONDS);
      case REPAIR -> begin(state, person, offer, Knob.REPAIR_SECONDS);
      case EXTINGUISH -> {
        begin(state, person, offer, Knob.EXTINGUISH_SECONDS);
        state.tell(Event.Kind.SPRAYED, person);
      }
    }
  }

  /** Completes a task whose time is up, if it still makes sense. */
  public static void finishTask(ShiftState state, Person person) {
    Task task = person.task;
    if (task == null || state.world().tick < task.endTick()) {
      return;
    }
    person.task = null;
    Body target = state.body(task.target());
    Item patch = person.inventory.tool(ItemKind.Tool.PATCH);
    if (task.verb() == Verb.EXTINGUISH) {
      Fires.extinguish(state, person);
    } else if (task.verb() == Verb.KNEAD && target instanceof Prop board) {
      Kneading.knead(state, person, board);
    } else if (target instanceof Person fainted && fainted.fainted) {
      Life.revive(state, person, fainted);
    } else if (target instanceof Prop prop && prop.ruined()) {
      prop.harm = 0;
      state.tell(Event.Kind.REPAIRED, prop, person, prop.kindId());
    } else if (patch != null) {
      for (Breach breach : state.world().breaches) {
        if (breach.id == task.target() && breach.stage == Breach.Phase.OPEN) {
          Breaches.patch(state, person, breach, patch);
        }
      }
    }
  }

  private static void begin(ShiftState state, Person person, Offer offer, Knob seconds) {
    int now = state.world().tick;
    person.task = new Task(offer.verb(), offer.target(), now, now + state.tuning().ticks(seconds));
    float distance = person.distanceTo(offer.x(), offer.y());
    if (distance > 0) {
      person.facingX = (offer.x() - person.x) / distance;
      person.facingY = (offer.y() - person.y) / distance;
    }
  }

  private static Item selected(Person person) {
    return requireNonNull(person.inventory.selectedItem());
  }

  private static Item item(ShiftState state, Offer offer) {
    return (Item) requireNonNull(state.body(offer.target()));
  }

  private static Prop prop(ShiftState state, Offer offer) {
    return (Prop) requireNonNull(state.body(offer.target()));
  }
}
