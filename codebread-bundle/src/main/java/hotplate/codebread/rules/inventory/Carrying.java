package hotplate.codebread.rules.inventory;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Inventory;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.walking.Collisions;

/** Moves items between the floor and the crew. */
public final class Carrying {
  private static final float DROP_METRES = 0.6f;
  private static final float APART_METRES = 0.45f;

  /** Turns from straight ahead at which a dropped item may land, as cosine and sine. */
  private static final float[][] TURNS = {
    {1, 0}, {0.5f, 0.866f}, {0.5f, -0.866f}, {-0.5f, 0.866f}, {-0.5f, -0.866f}, {-1, 0}
  };

  private Carrying() {}

  /** Why a person cannot take an item of a kind, or {@link Text#EMPTY} if they can. */
  public static Text refusal(Person person, ItemKind kind) {
    if (person.inventory.hasRoomFor(kind)) {
      return Text.EMPTY;
    }
    return kind.large() && person.inventory.large() != null
        ? Text.of("Hands full")
        : Text.of("Pockets full");
  }

  public static void pickUp(ShiftState state, Person person, Item item) {
    take(state, person, item, Event.Kind.PICKED_UP);
  }

  /** Moves an item from the floor, a counter or the air to someone who has room for it. */
  static void take(ShiftState state, Person person, Item item, Event.Kind how) {
    state.world().items.remove(item);
    item.counter = 0;
    item.flight = null;
    item.handledBy = person.id;
    person.inventory.add(item);
    state.bodiesChanged();
    state.tell(how, item, person, item.kindId);
  }

  /** Hands a new item to someone who has room for it. */
  public static Item give(ShiftState state, Person person, String kindId, Event.Kind why) {
    Item item = state.newItem(kindId, person.x, person.y);
    item.handledBy = person.id;
    person.inventory.add(item);
    state.tell(why, item, person, kindId);
    return item;
  }

  public static void selectNext(ShiftState state, Person person) {
    Inventory inventory = person.inventory;
    if (inventory.items.size() > 1) {
      inventory.selected = (inventory.selected + 1) % inventory.items.size();
      state.tell(Event.Kind.SELECTED, person);
    }
  }

  public static void dropSelected(ShiftState state, Person person) {
    Item item = person.inventory.selectedItem();
    if (item != null && person.task == null) {
      drop(state, person, item);
    }
  }

  /** Puts a carried item on the nearest free floor. */
  public static void drop(ShiftState state, Person person, Item item) {
    person.inventory.remove(item);
    item.place(person.x, person.y);
    for (float[] turn : TURNS) {
      float x = person.x + DROP_METRES * (person.facingX * turn[0] - person.facingY * turn[1]);
      float y = person.y + DROP_METRES * (person.facingX * turn[1] + person.facingY * turn[0]);
      if (state.ship().deck().tile((int) x, (int) y) == Tile.FLOOR
          && Collisions.isClear(state, x, y, Item.RADIUS_METRES)
          && state.world().items.stream()
              .allMatch(other -> other.distanceTo(x, y) > APART_METRES)) {
        item.place(x, y);
        break;
      }
    }
    state.world().items.add(item);
    state.bodiesChanged();
    state.tell(Event.Kind.DROPPED, item, person, item.kindId);
  }
}
