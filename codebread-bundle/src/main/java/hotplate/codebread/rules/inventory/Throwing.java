package hotplate.codebread.rules.inventory;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Flight;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.walking.Collisions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thrown item flies over furniture and is bent by the wind. Whoever it passes catches it, if they
 * have room; a serving window takes it; a wall or a shut door stops it.
 */
public final class Throwing {
  private static final float METRES_PER_SECOND = 10;
  private static final float MOST_METRES_PER_SECOND = 20;
  private static final float CATCH_METRES = 0.7f;
  private static final float STEP_METRES = 0.1f;

  /** A throw goes to a mate or a window whose direction has at least this cosine with it. */
  private static final float AIM_COSINE = 0.93f;

  private Throwing() {}

  public static float rangeMetres(ShiftState state, Item item) {
    return state.knob(Knob.THROW_METRES) * (item.kind.large() ? 0.5f : 1);
  }

  /** Whether an item that is thrown in still air would get to a mate or a window. */
  public static boolean reaches(ShiftState state, Person thrower, Item item, Body target) {
    float distance = thrower.distanceTo(target.x, target.y);
    if (distance > rangeMetres(state, item)) {
      return false;
    }
    for (float far = 0; far < distance; far += STEP_METRES) {
      int column = (int) (thrower.x + (target.x - thrower.x) * far / distance);
      int row = (int) (thrower.y + (target.y - thrower.y) * far / distance);
      if (stops(state, column, row)) {
        return column == (int) target.x && row == (int) target.y;
      }
    }
    return true;
  }

  public static void throwSelected(ShiftState state, Person person) {
    Item item = person.inventory.selectedItem();
    if (item == null || person.task != null || person.menuOwner != 0) {
      return;
    }
    var flight = new Flight();
    Body aim = aim(state, person, item);
    float distance = aim == null ? 1 : person.distanceTo(aim.x, aim.y);
    flight.speedX =
        METRES_PER_SECOND * (aim == null ? person.facingX : (aim.x - person.x) / distance);
    flight.speedY =
        METRES_PER_SECOND * (aim == null ? person.facingY : (aim.y - person.y) / distance);
    flight.totalTicks =
        Tuning.ticks(
            (aim == null ? rangeMetres(state, item) : distance + CATCH_METRES) / METRES_PER_SECOND);
    flight.clearX = person.x;
    flight.clearY = person.y;
    person.inventory.remove(item);
    item.place(person.x, person.y);
    item.flight = flight;
    item.air = person.air;
    item.handledBy = person.id;
    state.world().items.add(item);
    state.bodiesChanged();
    state.tell(Event.Kind.THROWN, item, person, item.kindId);
  }

  public static void tick(ShiftState state) {
    List<Item> items = state.world().items;
    for (int i = items.size() - 1; i >= 0; i--) {
      Item item = items.get(i);
      if (item.flight != null) {
        fly(state, item, item.flight);
      }
    }
  }

  private static @Nullable Body aim(ShiftState state, Person person, Item item) {
    Body best = null;
    float closest = AIM_COSINE;
    for (Body body : state.bodies()) {
      float distance = person.distanceTo(body.x, body.y);
      boolean takes =
          body instanceof Person mate
              ? catches(mate, item)
              : body instanceof Prop prop
                  && prop.is(PropKind.Role.WINDOW)
                  && holds(state, prop, item);
      if (takes && distance > 0) {
        float cosine =
            ((body.x - person.x) * person.facingX + (body.y - person.y) * person.facingY)
                / distance;
        if (cosine > closest && reaches(state, person, item, body)) {
          best = body;
          closest = cosine;
        }
      }
    }
    return best;
  }

  private static void fly(ShiftState state, Item item, Flight flight) {
    float bend =
        state.knob(Knob.THROW_WIND_GAIN) * Math.min(2, item.air.density()) * Game.TICK_SECONDS;
    flight.speedX = limited(flight.speedX + item.air.windX() * bend);
    flight.speedY = limited(flight.speedY + item.air.windY() * bend);
    float x = item.x + flight.speedX * Game.TICK_SECONDS;
    float y = item.y + flight.speedY * Game.TICK_SECONDS;
    // With a corner on either hand, it would slip between two walls.
    if (stops(state, (int) x, (int) y)
        || (stops(state, (int) x, (int) item.y) && stops(state, (int) item.x, (int) y))) {
      land(state, item, flight, x, y);
      return;
    }
    item.x = x;
    item.y = y;
    if (state.ship().deck().tile((int) x, (int) y) == Tile.FLOOR
        && Collisions.isClear(state, x, y, Item.RADIUS_METRES)) {
      flight.clearX = x;
      flight.clearY = y;
    }
    for (Person person : state.world().crew) {
      if (person.id != item.handledBy
          && catches(person, item)
          && person.distanceTo(x, y) < CATCH_METRES) {
        Carrying.take(state, person, item, Event.Kind.CAUGHT);
        return;
      }
    }
    if (++flight.ticks >= flight.totalTicks) {
      land(state, item, flight, x, y);
    }
  }

  private static void land(ShiftState state, Item item, Flight flight, float x, float y) {
    item.flight = null;
    item.x = flight.clearX;
    item.y = flight.clearY;
    for (Prop prop : state.world().props) {
      if ((int) prop.x == (int) x && (int) prop.y == (int) y && holds(state, prop, item)) {
        Counters.rest(state, item, prop);
      }
    }
    state.tell(Event.Kind.LANDED, item, null, item.kindId);
  }

  private static boolean holds(ShiftState state, Prop prop, Item item) {
    return Counters.takes(item) && Counters.isFree(state, prop);
  }

  private static boolean catches(Person person, Item item) {
    return !person.fainted && person.inventory.hasRoomFor(item.kind);
  }

  private static boolean stops(ShiftState state, int column, int row) {
    return state.ship().deck().tile(column, row) != Tile.FLOOR
        && Collisions.isSolid(state, column, row);
  }

  private static float limited(float speed) {
    return Math.max(-MOST_METRES_PER_SECOND, Math.min(MOST_METRES_PER_SECOND, speed));
  }
}
