package hotplate.codebread.rules.inventory;

import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import org.jspecify.annotations.Nullable;

/** Counters, kneading boards and serving windows hold one item each, which no wind moves. */
public final class Counters {
  private Counters() {}

  public static @Nullable Item itemOn(ShiftState state, Prop counter) {
    for (Item item : state.world().items) {
      if (item.counter == counter.id) {
        return item;
      }
    }
    return null;
  }

  public static boolean isFree(ShiftState state, Prop prop) {
    return prop.kind.role().holdsItem()
        && !prop.burning()
        && !prop.ruined()
        && itemOn(state, prop) == null;
  }

  /** Pots stay on the floor. */
  public static boolean takes(Item item) {
    return item.kind.tool() != ItemKind.Tool.POT;
  }

  public static void putDown(ShiftState state, Person person, Item item, Prop counter) {
    person.inventory.remove(item);
    state.world().items.add(item);
    state.bodiesChanged();
    rest(state, item, counter);
    state.tell(Event.Kind.PUT_DOWN, item, person, item.kindId);
  }

  /** Lays an item that nobody carries on a free counter. */
  public static void rest(ShiftState state, Item item, Prop counter) {
    item.counter = counter.id;
    item.flight = null;
    item.blowX = 0;
    item.blowY = 0;
    item.place(counter.x, counter.y);
    if (counter.is(PropKind.Role.WINDOW)) {
      // It is in no room, so it has no air to burn in.
      Fires.putOut(state, item);
    }
  }
}
