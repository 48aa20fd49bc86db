package hotplate.codebread.rules.use;

import hotplate.api.words.Text;
import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.catalog.Figure;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.inventory.Carrying;
import hotplate.codebread.rules.inventory.Dispensers;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.oven.Ovens;
import hotplate.codebread.rules.shift.Orders;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Offer;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what {@code use} would do for a person: the best of what is in reach. */
public final class Offers {
  /** Less than the way through a wall, so that no line of sight is needed. */
  public static final float REACH_METRES = 1.4f;

  private static final float UNDERFOOT_METRES = 0.35f;
  private static final float FULL_SHARE = 0.9f;

  // What counts for or against an offer, in metres of distance.
  private static final float FACING_BONUS = 1;
  private static final float URGENT_BONUS = 3;
  private static final float IMPOSSIBLE_PENALTY = 0.4f;
  private static final float IDLE_PENALTY = 0.5f;

  private final ShiftState state;
  private final Person person;
  private @Nullable Offer best;
  private float bestCost = Float.MAX_VALUE;

  private Offers(ShiftState state, Person person) {
    this.state = state;
    this.person = person;
  }

  public static @Nullable Offer to(ShiftState state, Person person) {
    if (person.fainted || person.task != null || person.menuOwner != 0) {
      return null;
    }
    var offers = new Offers(state, person);
    if (person.dragging != 0 && state.body(person.dragging) instanceof Person towed) {
      return offers.forFainted(towed);
    }
    offers.survey();
    return offers.best;
  }

  private void survey() {
    World world = state.world();
    if (person.inventory.tool(ItemKind.Tool.EXTINGUISHER) != null) {
      for (Body body : state.bodies()) {
        if (body.burning() && Fires.inSpray(state, person, body)) {
          weigh(
              offer(Verb.EXTINGUISH, body, Text.of("Put out the fire"), Text.EMPTY),
              -2 * URGENT_BONUS);
        }
      }
    }
    for (Breach breach : world.breaches) {
      if (breach.stage == Breach.Phase.OPEN
          && person.distanceTo(breach.x(), breach.y()) <= REACH_METRES
          && state.roomOf(person) == breach.room) {
        boolean equipped = person.inventory.tool(ItemKind.Tool.PATCH) != null;
        weigh(
            new Offer(
                Verb.PATCH,
                breach.id,
                breach.x(),
                breach.y(),
                equipped ? Text.of("Patch the hole") : Text.of("Needs a patch"),
                equipped),
            equipped ? -URGENT_BONUS : 1);
      }
    }
    for (Person other : world.crew) {
      if (other.fainted && reaches(other)) {
        weigh(forFainted(other), -URGENT_BONUS);
      }
    }
    for (Item item : world.items) {
      if (item.flight == null && reaches(item)) {
        weigh(forItem(item), 0);
      }
    }
    for (Prop prop : world.props) {
      if (reaches(prop)) {
        weigh(forProp(prop), prop.is(PropKind.Role.VENT) ? IDLE_PENALTY : 0);
      }
    }
    for (Animal animal : world.animals) {
      if (!animal.ruined() && reaches(animal)) {
        weigh(
            offer(
                Verb.PET, animal, Text.of("Pet the {0}", Nouns.object(animal.name())), Text.EMPTY),
            2 * IDLE_PENALTY);
      }
    }
    for (Door door : world.doors) {
      if (door.way.distance(person.x, person.y) < 1) {
        weigh(
            new Offer(
                Verb.OPEN_MENU,
                door.id,
                door.way.x(),
                door.way.y(),
                Airlocks.behind(state, door.way).isPresent()
                    ? Text.of("Work the airlock")
                    : Text.of("Set the door"),
                true),
            IDLE_PENALTY);
      }
    }
  }

  private boolean reaches(Body body) {
    return Math.abs(body.x - person.x) <= REACH_METRES
        && person.distanceTo(body.x, body.y) <= REACH_METRES;
  }

  private void weigh(@Nullable Offer offer, float penalty) {
    if (offer == null) {
      return;
    }
    float distance = person.distanceTo(offer.x(), offer.y());
    float ahead =
        distance < UNDERFOOT_METRES
            ? 0.5f
            : ((offer.x() - person.x) * person.facingX + (offer.y() - person.y) * person.facingY)
                / distance;
    float cost =
        distance / 2 - FACING_BONUS * ahead + penalty + (offer.possible() ? 0 : IMPOSSIBLE_PENALTY);
    if ((ahead > -0.5f || penalty < 0) && cost < bestCost) {
      best = offer;
      bestCost = cost;
    }
  }

  private Offer forFainted(Person other) {
    if (Life.canRevive(state, other)) {
      return offer(Verb.REVIVE, other, Text.of("Revive {0}", other.name()), Text.EMPTY);
    }
    if (person.dragging == other.id) {
      return offer(
          Verb.LET_GO, other, Text.of("Let go: {0} needs better air", other.name()), Text.EMPTY);
    }
    boolean taken = state.world().crew.stream().anyMatch(helper -> helper.dragging == other.id);
    return offer(
        Verb.DRAG,
        other,
        Text.of("Drag {0} to fresh air", other.name()),
        taken ? Text.of("Being helped") : Text.EMPTY);
  }

  private Offer forItem(Item item) {
    if (item.isRaw()) {
      return KitchenOffers.forDough(state, person, item);
    }
    Plant plant = item.plant;
    Item can = person.inventory.tool(ItemKind.Tool.CAN);
    boolean thirsty =
        can != null && item.kind.tool() == ItemKind.Tool.POT && item.waterShare() < FULL_SHARE;
    boolean waters = thirsty && can != null && can.waterSeconds > 0;
    if (plant != null && item.ruined()) {
      return offer(
          Verb.CLEAR_POT,
          item,
          Text.of("Clear the dead {0}", Nouns.object(item.name())),
          Text.EMPTY);
    }
    if (plant == null && item.kind.tool() == ItemKind.Tool.POT) {
      Item seeds = seedsOf(person);
      if (seeds != null) {
        return offer(
            Verb.SOW,
            item,
            Text.of("Sow {0}", Nouns.object(state.catalog().plant(seeds.kind.grows()).name())),
            Text.EMPTY);
      }
    }
    if (plant != null && plant.crop > 0 && !(waters && item.waterShare() < 0.5f)) {
      ItemKind crop = state.catalog().item(plant.kind.yields());
      return offer(
          Verb.HARVEST,
          item,
          Text.of("Harvest {0}", Nouns.object(crop.name())),
          Carrying.refusal(person, crop));
    }
    if (can != null && item.kind.tool() == ItemKind.Tool.POT) {
      return offer(
          Verb.WATER,
          item,
          Text.of("Water the {0}", Nouns.object(item.name())),
          waters
              ? Text.EMPTY
              : thirsty ? Text.of("Fill the can at a tap") : Text.of("Has enough water"));
    }
    return offer(
        Verb.PICK_UP,
        item,
        plant == null
            ? Text.of("Pick up {0}", Nouns.object(item.name()))
            : Text.of("Carry the pot of {0}", Nouns.object(item.name())),
        Carrying.refusal(person, item.kind));
  }

  private @Nullable Offer forProp(Prop prop) {
    if (prop.burning()) {
      return offer(Verb.EXTINGUISH, prop, Text.EMPTY, Text.of("On fire: fetch an extinguisher"));
    }
    if (prop.ruined()) {
      return offer(
          Verb.REPAIR, prop, Text.of("Repair the {0}", Nouns.object(prop.name())), Text.EMPTY);
    }
    return switch (prop.kind.role()) {
      case OVEN -> forOven(prop);
      case TAP -> forTap(prop);
      case HATCH -> forHatch(prop);
      case DISPENSER -> forDispenser(prop);
      case BIN -> forBin(prop);
      case COUNTER, BOARD, WINDOW -> KitchenOffers.forCounter(state, person, prop);
      case VENT -> offer(Verb.OPEN_MENU, prop, Text.of("Set the vent"), Text.EMPTY);
      case CONSOLE ->
          state.world().doors.isEmpty()
              ? null
              : offer(Verb.OPEN_MENU, prop, Text.of("Work the doors"), Text.EMPTY);
      case AIRLOCK ->
          offer(Verb.OPEN_MENU, prop, Text.EMPTY, Text.of("Vent it from its inner door"));
      case NONE, TANK, TURBINE, COMPOST -> null;
    };
  }

  private Offer forOven(Prop oven) {
    Bake bake = oven.bake;
    if (bake == null) {
      return KitchenOffers.forEmptyOven(state, person, oven);
    }
    if (bake.doneness() == Bake.Doneness.RAW) {
      return offer(Verb.OPEN_MENU, oven, Text.of("Look in the oven"), Text.EMPTY);
    }
    return offer(
        Verb.TAKE_PIZZA,
        oven,
        Text.of("Take out {0}", Nouns.name(Ovens.product(state, bake).name())),
        Ovens.refusal(state, person, bake));
  }

  private Offer forTap(Prop tap) {
    Item vessel = vesselOf(person);
    if (vessel == null) {
      return offer(Verb.FILL, tap, Text.EMPTY, Text.of("Bring a can or a pot"));
    }
    return offer(
        Verb.FILL,
        tap,
        Text.of("Fill the {0}", Nouns.object(vessel.kind.name())),
        vessel.waterShare() < 1 ? Text.EMPTY : Text.of("Full"));
  }

  private Offer forHatch(Prop hatch) {
    Item held = person.inventory.large();
    if (held != null && Orders.waitingFor(state, held) != null) {
      return offer(
          Verb.DELIVER, hatch, Text.of("Deliver {0}", Nouns.name(held.name())), Text.EMPTY);
    }
    boolean pizza = held != null && held.kind.look().figure() == Figure.PIZZA;
    return offer(
        Verb.DELIVER,
        hatch,
        Text.EMPTY,
        pizza ? Text.of("Nobody ordered that") : Text.of("Bring a pizza"));
  }

  private Offer forDispenser(Prop dispenser) {
    List<String> gives = dispenser.kind.gives();
    if (gives.size() != 1) {
      return offer(
          Verb.OPEN_MENU,
          dispenser,
          Text.of("Open the {0}", Nouns.object(dispenser.name())),
          Text.EMPTY);
    }
    return offer(
        Verb.TAKE,
        dispenser,
        Text.of("Take {0}", Nouns.object(state.catalog().item(gives.get(0)).name())),
        Dispensers.refusal(state, person, dispenser, gives.get(0)));
  }

  private @Nullable Offer forBin(Prop bin) {
    Item item = person.inventory.selectedItem();
    if (item == null) {
      return null;
    }
    if (item.plant != null) {
      return offer(
          Verb.CLEAR_POT, bin, Text.of("Throw out the {0}", Nouns.object(item.name())), Text.EMPTY);
    }
    boolean needed = item.kind.large() && item.kind.tool() != ItemKind.Tool.NONE;
    return offer(
        Verb.THROW_AWAY,
        bin,
        Text.of("Throw away {0}", Nouns.object(item.name())),
        needed ? Text.of("The ship needs that") : Text.EMPTY);
  }

  static @Nullable Item seedsOf(Person person) {
    return person.inventory.find(item -> !item.kind.grows().isEmpty());
  }

  static @Nullable Item vesselOf(Person person) {
    return person.inventory.find(item -> item.kind.waterSeconds() > 0);
  }

  static Offer offer(Verb verb, Body target, Text label, Text refusal) {
    return new Offer(
        verb,
        target.id,
        target.x,
        target.y,
        refusal.equals(Text.EMPTY) ? label : refusal,
        refusal.equals(Text.EMPTY));
  }
}
