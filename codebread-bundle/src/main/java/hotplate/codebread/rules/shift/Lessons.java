package hotplate.codebread.rules.shift;

import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;

/** A tutorial: each step waits for the crew to do what it asks. */
public final class Lessons {
  private Lessons() {}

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
        Shift.Lesson later = state.shift().lessons().get(i);
        if (later.until().equals(event.kind().key())
            && (later.of().isEmpty() || later.of().equals(event.what()))) {
          world.lessonsMet.add(i);
        }
      }
    }
    if (world.lessonsMet.remove(world.lesson)) {
      world.lesson++;
      state.events().add(Event.of(Event.Kind.LESSON_DONE, ""));
      Shift.Lesson next = state.lesson();
      if (next != null) {
        open(state, next);
      }
    }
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
  }
}
