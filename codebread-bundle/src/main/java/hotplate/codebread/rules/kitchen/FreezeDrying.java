package hotplate.codebread.rules.kitchen;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.ShiftState;

/** Some food that lies in a vacuum turns into another kind. */
public final class FreezeDrying {
  private FreezeDrying() {}

  public static void tick(ShiftState state) {
    for (Item item : state.world().items) {
      if (item.kind.driesInto().isEmpty()) {
        continue;
      }
      int room = state.roomOf(item);
      if (room == Deck.NONE || state.airIn(room).density() >= state.knob(Knob.VACUUM_DENSITY)) {
        item.vacuumTicks = 0;
      } else if (++item.vacuumTicks >= state.tuning().ticks(Knob.DRY_SECONDS)) {
        item.vacuumTicks = 0;
        state.turnInto(item, item.kind.driesInto());
        state.tell(Event.Kind.DRIED, item, null, item.kindId);
      }
    }
  }
}
