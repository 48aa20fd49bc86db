package hotplate.codebread.rules.inventory;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;

/** Racks, fridges and lockers: props that hand out items. */
public final class Dispensers {
  /** How many loose items may lie about, beyond one for each thing that the map places. */
  private static final int MOST_LITTER = 200;

  private Dispensers() {}

  public static void tick(ShiftState state) {
    for (Prop prop : state.world().props) {
      prop.restockTicks = Math.max(0, prop.restockTicks - 1);
    }
  }

  /** Why a person cannot be handed an item now, or {@link Text#EMPTY} if they can. */
  public static Text refusal(ShiftState state, Person person, Prop dispenser, String itemId) {
    if (dispenser.restockTicks > 0) {
      return Text.of("Restocking");
    }
    if (state.world().items.size() >= state.ship().placements().size() + MOST_LITTER) {
      return Text.of("Tidy the floor first");
    }
    return Carrying.refusal(person, state.catalog().item(itemId));
  }

  public static void take(ShiftState state, Person person, Prop dispenser, String itemId) {
    dispenser.restockTicks = Tuning.ticks(dispenser.kind.restockSeconds());
    Carrying.give(state, person, itemId, Event.Kind.TOOK);
  }
}
