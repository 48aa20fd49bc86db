package hotplate.codebread.rules.mushrooms;

import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.kit.random.Dice;
import java.util.List;

/** Puts an item on a spawn point. */
public final class Mushrooms {
  private static final float TAKEN_METRES = 0.5f;

  private Mushrooms() {}

  /**
   * Picks a room that has a free spawn point by lot, then the point. With none, nothing comes up.
   */
  public static void sprout(ShiftState state, List<Room> rooms, String itemId) {
    List<List<Spot>> free =
        rooms.stream()
            .map(room -> room.mushroomSpots().stream().filter(spot -> isFree(state, spot)).toList())
            .filter(spots -> !spots.isEmpty())
            .toList();
    if (!free.isEmpty()) {
      Dice dice = state.world().dice;
      Spot spot = dice.pick(dice.pick(free));
      Item item = state.newItem(itemId, spot.x(), spot.y());
      state.world().items.add(item);
      state.tell(Event.Kind.SPROUTED, item, null, itemId);
    }
  }

  private static boolean isFree(ShiftState state, Spot spot) {
    return state.world().items.stream()
        .allMatch(item -> item.distanceTo(spot.x(), spot.y()) > TAKEN_METRES);
  }
}
