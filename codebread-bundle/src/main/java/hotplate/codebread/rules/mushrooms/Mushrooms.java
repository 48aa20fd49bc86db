package hotplate.codebread.rules.mushrooms;

import hotplate.codebread.rules.air.Pace;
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

  /** Whether the wait for the next sprout stands still in this tick, for want of stale air. */
  public static boolean pauses(ShiftState state, List<Room> rooms) {
    double pace = 0;
    for (Room room : rooms) {
      pace =
          room.mushroomSpots().isEmpty()
              ? pace
              : Math.max(pace, Pace.mushrooms(state, state.airIn(room.index())));
    }
    int tick = state.world().tick;
    return (long) (tick * pace) == (long) ((tick - 1) * pace);
  }

  /**
   * Picks a room that has a free spawn point by lot, then the point. With none, nothing comes up.
   * Where some such rooms are stale, only those count.
   */
  public static void sprout(ShiftState state, List<Room> rooms, String itemId) {
    List<Room> stale =
        rooms.stream()
            .filter(
                room ->
                    !room.mushroomSpots().isEmpty()
                        && Pace.staleness(state, state.airIn(room.index())) > 0.5f)
            .toList();
    List<List<Spot>> free =
        (stale.isEmpty() ? rooms : stale)
            .stream()
                .map(
                    room ->
                        room.mushroomSpots().stream().filter(spot -> isFree(state, spot)).toList())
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
