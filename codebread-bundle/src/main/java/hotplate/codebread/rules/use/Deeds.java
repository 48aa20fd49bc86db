package hotplate.codebread.rules.use;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.inventory.Dispensers;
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
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.Task;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.walking.Animals;

/** Does what was offered. An offer that is possible has checked all that its deed needs. */
public final class Deeds {
  private Deeds() {}

  public static void use(Run run, Person person) {
    Offer offer = Offers.to(run, person);
    if (offer == null) {
      return;
    }
    if (!offer.possible()) {
      run.tell(Event.Kind.REFUSED, person);
      return;
    }
    switch (offer.verb()) {
      case PICK_UP -> Carrying.pickUp(run, person, item(run, offer));
      case SOW -> Plants.sow(run, person, item(run, offer), requireNonNull(Offers.seedsOf(person)));
      case WATER ->
          Plants.water(
              run,
              person,
              requireNonNull(person.inventory.tool(ItemKind.Tool.CAN)),
              item(run, offer));
      case HARVEST -> Plants.harvest(run, person, requireNonNull(item(run, offer).plant));
      case CLEAR_POT ->
          Plants.clear(
              run, person, run.body(offer.target()) instanceof Item pot ? pot : selected(person));
      case FILL -> Plants.fill(run, person, requireNonNull(Offers.vesselOf(person)));
      case OPEN_MENU -> Menus.open(run, person, offer.target());
      case TAKE ->
          Dispensers.take(run, person, prop(run, offer), prop(run, offer).kind.gives().get(0));
      case TAKE_PIZZA -> Ovens.takeOut(run, person, prop(run, offer));
      case DELIVER ->
          Orders.deliver(run, person, prop(run, offer), requireNonNull(person.inventory.large()));
      case THROW_AWAY -> run.useUp(selected(person), Event.Kind.THREW_AWAY, person);
      case DRAG -> person.dragging = offer.target();
      case LET_GO -> person.dragging = 0;
      case PET -> Animals.pet(run, person, (Animal) requireNonNull(run.body(offer.target())));
      case REVIVE -> begin(run, person, offer, Knob.REVIVE_SECONDS);
      case PATCH -> begin(run, person, offer, Knob.PATCH_SECONDS);
      case REPAIR -> begin(run, person, offer, Knob.REPAIR_SECONDS);
      case EXTINGUISH -> {
        begin(run, person, offer, Knob.EXTINGUISH_SECONDS);
        run.tell(Event.Kind.SPRAYED, person);
      }
    }
  }

  /** Completes a task whose time is up, if it still makes sense. */
  public static void finishTask(Run run, Person person) {
    Task task = person.task;
    if (task == null || run.world().tick < task.endTick()) {
      return;
    }
    person.task = null;
    Body target = run.body(task.target());
    Item patch = person.inventory.tool(ItemKind.Tool.PATCH);
    if (task.verb() == Verb.EXTINGUISH) {
      Fires.extinguish(run, person);
    } else if (target instanceof Person fainted && fainted.fainted) {
      Life.revive(run, person, fainted);
    } else if (target instanceof Prop prop && prop.ruined()) {
      prop.harm = 0;
      run.tell(Event.Kind.REPAIRED, prop, person, prop.kindId());
    } else if (patch != null) {
      for (Breach breach : run.world().breaches) {
        if (breach.id == task.target() && breach.stage == Breach.Stage.OPEN) {
          Breaches.patch(run, person, breach, patch);
        }
      }
    }
  }

  private static void begin(Run run, Person person, Offer offer, Knob seconds) {
    int now = run.world().tick;
    person.task = new Task(offer.verb(), offer.target(), now, now + run.tuning().ticks(seconds));
    float distance = person.distanceTo(offer.x(), offer.y());
    if (distance > 0) {
      person.facingX = (offer.x() - person.x) / distance;
      person.facingY = (offer.y() - person.y) / distance;
    }
  }

  private static Item selected(Person person) {
    return requireNonNull(person.inventory.selectedItem());
  }

  private static Item item(Run run, Offer offer) {
    return (Item) requireNonNull(run.body(offer.target()));
  }

  private static Prop prop(Run run, Offer offer) {
    return (Prop) requireNonNull(run.body(offer.target()));
  }
}
