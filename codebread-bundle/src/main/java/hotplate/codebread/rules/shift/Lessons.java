package hotplate.codebread.rules.shift;

import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.life.Life;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Marker;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.Comparator;
import java.util.List;

/** A tutorial: each step waits for the crew to do what it asks, and no mistake ends it. */
public final class Lessons {
  private static final int FAINTED_TICKS = Tuning.ticks(3);
  private static final int RELIGHT_TICKS = 3 * Game.TICKS_PER_SECOND;

  private Lessons() {}

  /** Whether crewmates leave the work to the players, who have yet to learn to give orders. */
  public static boolean crewmatesStandBy(ShiftState state) {
    return awaits(state, Event.Kind.DUTY_SET);
  }

  public static void tick(ShiftState state) {
    World world = state.world();
    Shift.Lesson lesson = state.lesson();
    if (lesson == null) {
      return;
    }
    if (world.tick == 1) {
      open(state, lesson);
    }
    // What an eager crew has done ahead of its lesson counts, or a lesson could wait for ever.
    for (Event event : state.events()) {
      for (int i = world.lesson; i < state.shift().lessons().size(); i++) {
        if (ends(state, state.shift().lessons().get(i), event)) {
          world.lessonsMet.add(i);
        }
      }
    }
    forgive(state);
    boolean nobodyToOrder =
        lesson.until().equals(Event.Kind.DUTY_SET.key())
            && world.crew.stream().noneMatch(Person::isComputer);
    if (world.lessonsMet.remove(world.lesson) || nobodyToOrder) {
      world.lesson++;
      state.events().add(Event.of(Event.Kind.LESSON_DONE, ""));
      Shift.Lesson next = state.lesson();
      if (next != null) {
        open(state, next);
      }
    } else if (lesson.byPlayer() && world.tick % RELIGHT_TICKS == 0) {
      relight(state, lesson);
    }
  }

  private static boolean ends(ShiftState state, Shift.Lesson lesson, Event event) {
    List<Person> crew = state.world().crew;
    return lesson.until().equals(event.kind().key())
        && (lesson.of().isEmpty() || lesson.of().equals(event.what()))
        && (!lesson.byPlayer() || (event.seat() >= 0 && !crew.get(event.seat()).isComputer()))
        // What happens at a hatch or a serving window is in no room.
        && (state.ship().roomAt(event.x(), event.y()) < 0
            || new Marker(event.x(), event.y()).isIn(state, lesson.room()));
  }

  private static void open(ShiftState state, Shift.Lesson lesson) {
    World world = state.world();
    if (!lesson.opening().isEmpty()) {
      // It sets a new problem, which nothing done before can have solved.
      world.lessonsMet.clear();
    }
    for (Shift.Happening happening : lesson.opening()) {
      Incidents.happen(state, happening);
    }
    if (lesson.pointAt().equals(Shift.Lesson.CREWMATE)
        && world.crew.stream().noneMatch(Person::isComputer)) {
      ShiftFactory.addCrewmate(state);
    }
  }

  /** A fire that the players were to put out, and that died by itself, breaks out again. */
  private static void relight(ShiftState state, Shift.Lesson lesson) {
    if (state.bodies().stream().anyMatch(Body::burning)) {
      return;
    }
    for (Shift.Happening happening : lesson.opening()) {
      if (happening.incident() == Shift.Incident.FIRE) {
        state.world().props.forEach(prop -> prop.harm = 0);
        state.ship().rooms().stream()
            .filter(room -> room.name().equalsIgnoreCase(happening.room()))
            .forEach(room -> freshen(state, room));
        Incidents.happen(state, happening);
      }
    }
  }

  /** No pizza burns while a lesson still needs one, and whoever faints comes round in good air. */
  private static void forgive(ShiftState state) {
    World world = state.world();
    if (awaits(state, Event.Kind.DELIVERED) && !awaits(state, Event.Kind.BURNT)) {
      for (Prop oven : world.props) {
        if (oven.bake != null) {
          float seconds =
              (oven.bake.recipe.leastSeconds() + oven.bake.recipe.greatestSeconds()) / 2;
          oven.bake.ticks = Math.min(oven.bake.ticks, Tuning.ticks(seconds));
        }
      }
    }
    boolean helpless =
        world.crew.stream().allMatch(person -> person.fainted || person.isComputer());
    for (Person person : world.crew) {
      if (helpless && person.fainted && world.tick - person.postureTick >= FAINTED_TICKS) {
        wake(state, person);
      }
    }
  }

  private static void wake(ShiftState state, Person person) {
    Room room =
        state.ship().rooms().stream()
            .max(Comparator.comparingDouble(each -> safety(state.world().rooms.get(each.index()))))
            .orElseThrow();
    freshen(state, room);
    state.world().crew.forEach(other -> other.dragging = 0);
    Fires.putOut(state, person);
    person.place(room.middle().x(), room.middle().y());
    person.air = AirSample.CABIN;
    person.harm = 0;
    Life.revive(state, person, person);
  }

  private static float safety(RoomState room) {
    return room.air.oxygen() - (room.breached || room.burning || room.venting ? 2 : 0);
  }

  private static void freshen(ShiftState state, Room room) {
    AirSample air = state.world().rooms.get(room.index()).air;
    int area = room.tiles().size();
    if (air.oxygen() < state.knob(Knob.WARN_OXYGEN)) {
      var disc = new Disc(room.middle().x(), room.middle().y(), Math.min(5, Math.sqrt(area)));
      state.air().add(disc, (1 - air.oxygen()) * area, -air.carbonDioxide() * area);
    }
  }

  /** Whether this lesson or a later one waits for an event. */
  private static boolean awaits(ShiftState state, Event.Kind kind) {
    List<Shift.Lesson> lessons = state.shift().lessons();
    for (int i = state.world().lesson; i >= 0 && i < lessons.size(); i++) {
      if (lessons.get(i).until().equals(kind.key())) {
        return true;
      }
    }
    return false;
  }
}
