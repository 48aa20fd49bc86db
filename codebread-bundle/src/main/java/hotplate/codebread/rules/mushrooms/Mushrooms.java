package hotplate.codebread.rules.mushrooms;

import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Dice;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Run;
import java.util.List;

/** Puts an item on a spawn point. */
public final class Mushrooms {
  private static final float TAKEN_METRES = 0.5f;

  private Mushrooms() {}

  /**
   * Picks a room that has a free spawn point by lot, then the point. With none, nothing comes up.
   */
  public static void sprout(Run run, List<Room> rooms, String itemId) {
    List<List<Spot>> free =
        rooms.stream()
            .map(room -> room.mushroomSpots().stream().filter(spot -> isFree(run, spot)).toList())
            .filter(spots -> !spots.isEmpty())
            .toList();
    if (!free.isEmpty()) {
      Dice dice = run.world().dice;
      Spot spot = dice.pick(dice.pick(free));
      Item item = run.newItem(itemId, spot.x(), spot.y());
      run.world().items.add(item);
      run.tell(Event.Kind.SPROUTED, item, null, itemId);
    }
  }

  private static boolean isFree(Run run, Spot spot) {
    return run.world().items.stream()
        .allMatch(item -> item.distanceTo(spot.x(), spot.y()) > TAKEN_METRES);
  }
}
