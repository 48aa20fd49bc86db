package hotplate.codebread.rules.doors;

import hotplate.api.fluid.Cell;
import hotplate.api.game.Game;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Run;
import java.util.Locale;

/** Opens and shuts the doors. */
public final class Doors {
  private static final float CLEARANCE_METRES = Person.RADIUS_METRES - 0.02f;

  private Doors() {}

  public static void tick(Run run) {
    float slide = Game.TICK_SECONDS / run.knob(Knob.DOOR_SECONDS);
    for (Door door : run.world().doors) {
      boolean wasShut = door.shut();
      boolean opens =
          (!wasShut && isBlocked(run, door))
              || door.mode == DoorMode.OPEN
              || (door.mode == DoorMode.AUTOMATIC && sensesSomeone(run, door));
      if (opens != door.opens) {
        door.opens = opens;
        tell(run, opens ? Event.Kind.DOOR_OPENING : Event.Kind.DOOR_CLOSING, door, -1, "");
      }
      door.previousOpening = door.opening;
      door.opening = Math.max(0, Math.min(1, door.opening + (opens ? slide : -slide)));
      if (door.shut() != wasShut) {
        Atmosphere.setDoorway(run.air(), door.way, door.shut() ? Cell.SOLID : Cell.AIR);
      }
    }
  }

  public static void set(Run run, Person person, Door door, DoorMode mode) {
    door.mode = mode;
    tell(run, Event.Kind.DOOR_SET, door, person.seat, mode.name().toLowerCase(Locale.ROOT));
  }

  private static boolean isBlocked(Run run, Door door) {
    for (Person person : run.world().crew) {
      if (door.way.distance(person.x, person.y) < CLEARANCE_METRES) {
        return true;
      }
    }
    for (Animal animal : run.world().animals) {
      if (door.way.distance(animal.x, animal.y) < Animal.RADIUS_METRES - 0.02f) {
        return true;
      }
    }
    return false;
  }

  private static boolean sensesSomeone(Run run, Door door) {
    float reach = run.knob(Knob.DOOR_SENSOR_METRES);
    for (Person person : run.world().crew) {
      if (!person.fainted && door.way.distance(person.x, person.y) < reach) {
        return true;
      }
    }
    for (Animal animal : run.world().animals) {
      if (!animal.ruined() && door.way.distance(animal.x, animal.y) < reach / 2) {
        return true;
      }
    }
    return false;
  }

  private static void tell(Run run, Event.Kind kind, Door door, int seat, String what) {
    run.events().add(new Event(kind, door.way.x(), door.way.y(), seat, door.id, what, 0));
  }
}
