package hotplate.codebread.rules.air;

import hotplate.api.game.Game;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.walking.Collisions;

/** Drags whatever is not bolted down or carried along with the air. */
public final class Wind {
  /** Friction holds everything in a wind below this. */
  static final float CALM_METRES_PER_SECOND = 0.25f;

  private static final float MOST_METRES_PER_SECOND = 8;
  private static final float APART_METRES = 0.5f;

  /** People, animals and large items stand firm in this much of a fan's wind. */
  private static final float FAN_FOOTING_METRES_PER_SECOND = 5;

  private Wind() {}

  public static void tick(ShiftState state) {
    float footing =
        Fans.anyBlows(state)
                && state.world().rooms.stream().noneMatch(room -> room.breached || room.venting)
            ? FAN_FOOTING_METRES_PER_SECOND
            : 0;
    for (Person person : state.world().crew) {
      blow(state, person, Person.RADIUS_METRES, footing);
    }
    for (Animal animal : state.world().animals) {
      blow(state, animal, Animal.RADIUS_METRES, footing);
    }
    for (Item item : state.world().items) {
      float x = item.x;
      float y = item.y;
      if (item.isLoose()
          && blow(state, item, Item.RADIUS_METRES, item.kind.large() ? footing : 0)
          && closesOnAnother(state, item, x, y)) {
        item.x = x;
        item.y = y;
      }
    }
  }

  /** Items that piled up on one spot could not be told apart, by eye or by {@code use}. */
  private static boolean closesOnAnother(ShiftState state, Item item, float fromX, float fromY) {
    for (Item other : state.world().items) {
      if (Math.abs(other.x - item.x) < APART_METRES
          && other.id != item.id
          && other.distanceTo(item.x, item.y)
              < Math.min(APART_METRES, other.distanceTo(fromX, fromY))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it moved. */
  private static boolean blow(ShiftState state, Body body, float radius, float footing) {
    AirSample air = body.air;
    float wind = Collisions.length(air.windX(), air.windY());
    float speed =
        Math.min(
            MOST_METRES_PER_SECOND, (wind - footing) * air.density() * body.traits().windGain());
    if (speed > 0 && !Collisions.isSolid(state, (int) body.x, (int) body.y)) {
      float scale = speed / wind * Game.TICK_SECONDS;
      Collisions.slide(state, body, air.windX() * scale, air.windY() * scale, radius);
      return true;
    }
    return false;
  }
}
