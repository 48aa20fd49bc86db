package hotplate.codebread.rules.crewmates;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.inventory.Counters;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Command;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Errand;
import hotplate.codebread.rules.state.Inventory;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Plant;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes one crewmate's errands: finds the nearest of things, the way there, and room in the
 * pockets.
 */
final class Errands {
  /** The cost of what is a few steps away. */
  static final int NEAR = 6 * Routes.METRE;

  private final ShiftState state;
  private final Stations stations;
  private final Person me;
  private final Routes routes;

  Errands(ShiftState state, Person me) {
    this.state = state;
    this.me = me;
    routes = new Routes(state, me);
    stations = new Stations(state);
  }

  int cost(float x, float y) {
    return routes.cost(x, y);
  }

  int cost(Errand errand) {
    return errand.press != null ? 0 : cost(errand.x, errand.y);
  }

  Stations stations() {
    return stations;
  }

  /** Whether this crewmate may go on with what a person has begun. */
  boolean mayTakeOver(int person) {
    return Stations.hasTeamwork(state)
        || person == me.id
        || !(state.body(person) instanceof Person other)
        || other.fainted;
  }

  boolean mayUse(Item item) {
    return item.flight == null
        && (item.kind.tool() != ItemKind.Tool.NONE || mayTakeOver(item.handledBy));
  }

  /** Whether another crewmate is gathering for an order. */
  boolean isClaimed(Order order) {
    return state.world().crew.stream()
        .anyMatch(
            other ->
                other.id != me.id
                    && other.isComputer()
                    && !other.fainted
                    && other.claim == order.id);
  }

  /** Whether someone else is on their way to use a prop, or is at work on it. */
  boolean isTarget(Prop prop) {
    return another(errand -> errand.target == prop.id && errand.verb != Verb.TAKE_PIZZA)
        || state.world().crew.stream()
            .anyMatch(other -> other.task != null && other.task.target() == prop.id);
  }

  boolean isFree(Prop counter) {
    return Counters.isFree(state, counter) && !isTarget(counter);
  }

  boolean isAtHand(Item item) {
    return nearest(List.of(item), each -> each.flight == null && !each.burning()).isPresent();
  }

  boolean wasOn(Errand.Purpose purpose) {
    return me.errand != null && me.errand.purpose == purpose;
  }

  /** Whether another crewmate's errand fits a test. */
  boolean another(Predicate<Errand> test) {
    for (Person other : state.world().crew) {
      if (other.id != me.id && other.errand != null && test.test(other.errand)) {
        return true;
      }
    }
    return false;
  }

  boolean isTaken(int cause) {
    return another(errand -> errand.cause == cause);
  }

  /**
   * The nearest body that suits, can be reached, and lies in air that a careful crewmate would
   * enter.
   */
  <T extends Body> Optional<T> nearest(List<T> bodies, Predicate<T> suits) {
    T best = null;
    int least = Routes.UNREACHABLE;
    for (T body : bodies) {
      if (suits.test(body)) {
        int cost = routes.cost(body.x, body.y);
        if (cost < least
            && (body instanceof Person
                || !Safety.isDeadly(state, state.roomOf(body))
                || wasOn(Errand.Purpose.PATCH)
                || isPatchSource(body))) {
          best = body;
          least = cost;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  Optional<Prop> nearestWorking(PropKind.Role role, Predicate<Prop> suits) {
    return nearest(
        state.world().props,
        prop -> prop.is(role) && !prop.burning() && !prop.ruined() && suits.test(prop));
  }

  /**
   * Goes to a place. Whatever is in the hands is put down first, unless {@link #keeping} says
   * otherwise.
   */
  Errand go(Errand.Purpose purpose, int cause, float x, float y) {
    var errand = new Errand();
    errand.purpose = purpose;
    errand.cause = cause;
    errand.x = x;
    errand.y = y;
    errand.route = routes.to(x, y);
    Item held = me.inventory.large();
    errand.drop = held == null ? 0 : held.id;
    return errand;
  }

  Errand act(Errand.Purpose purpose, int cause, Verb verb, Body target) {
    Errand errand = go(purpose, cause, target.x, target.y);
    errand.verb = verb;
    errand.target = target.id;
    return errand;
  }

  /** The same with an item selected, and nothing put down. */
  Errand actWith(Item item, Errand.Purpose purpose, int cause, Verb verb, Body target) {
    Errand errand = keeping(act(purpose, cause, verb, target));
    errand.choice = item.kindId;
    return errand;
  }

  /** Chooses an entry of a door's menu. */
  Errand choose(Errand.Purpose purpose, int cause, Door door, String key) {
    Errand errand = keeping(go(purpose, cause, door.way.x(), door.way.y()));
    errand.verb = Verb.OPEN_MENU;
    errand.target = door.id;
    errand.choice = key;
    return errand;
  }

  /** Turns to a place, and throws or drops an item. */
  Errand aim(Errand.Purpose purpose, Command.Press press, Item item, float x, float y) {
    var errand = new Errand();
    errand.purpose = purpose;
    errand.press = press;
    errand.choice = item.kindId;
    errand.x = x;
    errand.y = y;
    return errand;
  }

  static Errand keeping(Errand errand) {
    errand.drop = 0;
    return errand;
  }

  /**
   * Gets one more item of a kind from the nearest source: the floor, a plant or a dispenser.
   *
   * @param needed ids of what is to be kept if the pockets are full
   */
  Optional<Errand> fetch(
      Errand.Purpose purpose, int cause, Predicate<ItemKind> wanted, List<String> needed) {
    return fetch(purpose, cause, wanted, needed, source -> true);
  }

  /** The same from some sources only. */
  Optional<Errand> fetch(
      Errand.Purpose purpose,
      int cause,
      Predicate<ItemKind> wanted,
      List<String> needed,
      Predicate<Body> from) {
    var sources = new ArrayList<Body>(state.world().items);
    sources.addAll(state.world().props);
    return nearest(
            sources,
            body ->
                supply(body, wanted) > 0
                    && from.test(body)
                    && !(body instanceof Item
                        && another(errand -> errand.target == body.id && supply(body, wanted) < 2)))
        .map(source -> makingRoom(take(purpose, cause, source, wanted), needed));
  }

  /** How many items of a kind are to be had now. */
  int supply(String itemId) {
    Predicate<ItemKind> wanted = kind -> kind.id().equals(itemId);
    return Stream.concat(state.world().items.stream(), state.world().props.stream())
        .mapToInt(body -> supply(body, wanted))
        .sum();
  }

  /** How many items of a kind a body can give now. */
  int supply(Body body, Predicate<ItemKind> wanted) {
    if (body.burning() || body.ruined()) {
      return 0;
    }
    if (body instanceof Item item) {
      Plant plant = item.plant;
      if (plant == null) {
        return wanted.test(item.kind) && mayUse(item) && !Drying.isWaiting(state, stations, item)
            ? 1
            : 0;
      }
      return plant.crop > 0 && wanted.test(state.catalog().item(plant.kind.yields()))
          ? plant.crop
          : 0;
    }
    return body instanceof Prop prop && !given(prop, wanted).isEmpty() ? Inventory.SLOTS : 0;
  }

  /** With full pockets, puts down something: if it can be, what is not needed. */
  Errand makingRoom(Errand errand, List<String> needed) {
    if (errand.drop == 0 && me.inventory.items.size() >= me.inventory.pockets) {
      var toKeep = new ArrayList<>(needed);
      for (Item item : me.inventory.items) {
        if (!toKeep.remove(item.kindId)) {
          errand.drop = item.id;
        }
      }
      if (errand.drop == 0) {
        errand.drop = me.inventory.items.get(0).id;
      }
    }
    return errand;
  }

  /** If a locked door is the next thing on an errand's way, unlocks that first. */
  Errand throughDoors(Errand errand) {
    Deck deck = state.ship().deck();
    for (int tile : errand.route.subList(0, Math.min(2, errand.route.size()))) {
      int index = deck.door(tile % deck.columns(), tile / deck.columns());
      Door door = index == Deck.NONE ? null : state.world().doors.get(index);
      if (door != null && door.mode == DoorMode.CLOSED && door.shut() && me.dragging == 0) {
        errand.route = new ArrayList<>();
        errand.x = door.way.x();
        errand.y = door.way.y();
        errand.verb = Verb.OPEN_MENU;
        errand.target = door.id;
        errand.choice = DoorMode.AUTOMATIC.name();
        break;
      }
    }
    return errand;
  }

  private boolean isPatchSource(Body body) {
    return supply(body, kind -> kind.tool() == ItemKind.Tool.PATCH) > 0;
  }

  private Errand take(Errand.Purpose purpose, int cause, Body source, Predicate<ItemKind> wanted) {
    if (source instanceof Prop prop) {
      boolean hasMenu = prop.kind.gives().size() > 1;
      Errand errand = act(purpose, cause, hasMenu ? Verb.OPEN_MENU : Verb.TAKE, prop);
      errand.choice = hasMenu ? given(prop, wanted) : "";
      return errand;
    }
    return act(
        purpose,
        cause,
        source instanceof Item item && item.plant != null ? Verb.HARVEST : Verb.PICK_UP,
        source);
  }

  private String given(Prop prop, Predicate<ItemKind> wanted) {
    for (String id : prop.kind.gives()) {
      if (wanted.test(state.catalog().item(id))) {
        return id;
      }
    }
    return "";
  }
}
