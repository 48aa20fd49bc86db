package hotplate.codebread.rules.doors;

import hotplate.api.fluid.Cell;
import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.breaches.Airlocks;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import java.util.Locale;

/** Opens and shuts the doors. */
public final class Doors {
  private static final float CLEARANCE_METRES = Person.RADIUS_METRES - 0.02f;

  private static final float RESERVED_SECONDS = 45;

  private Doors() {}

  public static void tick(ShiftState state) {
    float slide = Game.TICK_SECONDS / state.knob(Knob.DOOR_SECONDS);
    for (Door door : state.world().doors) {
      boolean wasShut = door.shut();
      boolean opens =
          (!wasShut && isBlocked(state, door))
              || door.mode == DoorMode.OPEN
              || (door.mode == DoorMode.AUTOMATIC
                  && sensesSomeone(state, door)
                  && !Airlocks.seals(state, door.way));
      if (opens != door.opens) {
        door.opens = opens;
        tell(state, opens ? Event.Kind.DOOR_OPENING : Event.Kind.DOOR_CLOSING, door, -1, "");
      }
      door.previousOpening = door.opening;
      door.opening = Math.max(0, Math.min(1, door.opening + (opens ? slide : -slide)));
      if (door.shut() != wasShut) {
        Atmosphere.setDoorway(state.air(), door.way, door.shut() ? Cell.SOLID : Cell.AIR);
      }
    }
  }

  public static void set(ShiftState state, Person person, Door door, DoorMode mode) {
    door.mode = mode;
    door.reservedUntilTick = reservedUntil(state, person);
    tell(state, Event.Kind.DOOR_SET, door, person.seat, mode.name().toLowerCase(Locale.ROOT));
  }

  /** Until when crewmates leave alone what a person sets now. */
  public static int reservedUntil(ShiftState state, Person person) {
    return person.isComputer() ? 0 : state.world().tick + Tuning.ticks(RESERVED_SECONDS);
  }

  private static boolean isBlocked(ShiftState state, Door door) {
    for (Person person : state.world().crew) {
      if (door.way.distance(person.x, person.y) < CLEARANCE_METRES) {
        return true;
      }
    }
    for (Animal animal : state.world().animals) {
      if (door.way.distance(animal.x, animal.y) < Animal.RADIUS_METRES - 0.02f) {
        return true;
      }
    }
    return false;
  }

  private static boolean sensesSomeone(ShiftState state, Door door) {
    float reach = state.knob(Knob.DOOR_SENSOR_METRES);
    for (Person person : state.world().crew) {
      if (!person.fainted && door.way.distance(person.x, person.y) < reach) {
        return true;
      }
    }
    for (Animal animal : state.world().animals) {
      if (!animal.ruined() && door.way.distance(animal.x, animal.y) < reach / 2) {
        return true;
      }
    }
    return false;
  }

  private static void tell(ShiftState state, Event.Kind kind, Door door, int seat, String what) {
    state.events().add(new Event(kind, door.way.x(), door.way.y(), seat, door.id, what, 0));
  }
}
