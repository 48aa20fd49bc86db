package hotplate.codebread.rules.walking;

import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.kit.random.Dice;
import java.util.List;

/** Animals stroll about their room, sit, and now and then try a door. */
public final class Animals {
  private static final float WHIM_SECONDS = 5;
  private static final float ARRIVED_METRES = 0.15f;
  private static final float DOOR_CHANCE = 0.2f;

  private Animals() {}

  public static void tick(ShiftState state) {
    for (Animal animal : state.world().animals) {
      animal.walking = false;
      if (animal.ruined()) {
        continue;
      }
      if (--animal.whimTicks <= 0) {
        chooseGoal(state, animal);
      }
      float distance = animal.distanceTo(animal.goalX, animal.goalY);
      if (distance > ARRIVED_METRES) {
        animal.facingX = (animal.goalX - animal.x) / distance;
        animal.facingY = (animal.goalY - animal.y) / distance;
        float metres =
            Math.min(
                distance,
                animal.kind.metresPerSecond()
                    * Game.TICK_SECONDS
                    * (alarmed(state, animal) ? 2 : 1));
        Collisions.slide(
            state, animal, animal.facingX * metres, animal.facingY * metres, Animal.RADIUS_METRES);
        float moved = animal.distanceTo(animal.previousX, animal.previousY);
        animal.walkedMetres += moved;
        animal.walking = moved > metres / 4;
      }
    }
  }

  /** Makes it sit for a while. */
  public static void pet(ShiftState state, Person person, Animal animal) {
    animal.goalX = animal.x;
    animal.goalY = animal.y;
    animal.whimTicks = Tuning.ticks(WHIM_SECONDS);
    state.tell(Event.Kind.PETTED, animal, person, animal.kindId());
  }

  private static boolean alarmed(ShiftState state, Animal animal) {
    RoomState room = state.world().rooms.get(state.roomOf(animal));
    return room.burning
        || room.breached
        || room.threatened
        || room.air.oxygen() < state.knob(Knob.REVIVE_OXYGEN);
  }

  private static void chooseGoal(ShiftState state, Animal animal) {
    Dice dice = state.world().dice;
    int room = state.roomOf(animal);
    boolean alarmed = alarmed(state, animal);
    animal.whimTicks = state.world().roughly(alarmed ? WHIM_SECONDS / 2 : WHIM_SECONDS);
    List<Doorway> ways =
        state.ship().doorways().stream()
            .filter(way -> way.roomBefore() == room || way.roomAfter() == room)
            .toList();
    if (!ways.isEmpty() && (alarmed || dice.share() < DOOR_CHANCE)) {
      Doorway way = dice.pick(ways);
      float beyond = way.roomBefore() == room ? 1.5f : -1.5f;
      animal.goalX = way.x() + (way.eastWest() ? beyond : 0);
      animal.goalY = way.y() + (way.eastWest() ? 0 : beyond);
    } else {
      Spot spot = dice.pick(state.ship().rooms().get(room).tiles());
      animal.goalX = spot.x();
      animal.goalY = spot.y();
    }
  }
}
