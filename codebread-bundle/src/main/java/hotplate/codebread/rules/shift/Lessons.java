package hotplate.codebread.rules.shift;

import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;

/** A tutorial: each step waits for the crew to do what it asks. */
public final class Lessons {
  private Lessons() {}

  public static void tick(Run run) {
    World world = run.world();
    Shift.Lesson lesson = run.lesson();
    if (lesson == null) {
      return;
    }
    if (world.tick == 1) {
      open(run, lesson);
    }
    // What an eager crew has done ahead of its lesson counts, or a lesson could wait for ever.
    for (Event event : run.events()) {
      for (int i = world.lesson; i < run.shift().lessons().size(); i++) {
        Shift.Lesson later = run.shift().lessons().get(i);
        if (later.until().equals(event.kind().key())
            && (later.of().isEmpty() || later.of().equals(event.what()))) {
          world.lessonsMet.add(i);
        }
      }
    }
    if (world.lessonsMet.remove(world.lesson)) {
      world.lesson++;
      run.events().add(Event.of(Event.Kind.LESSON_DONE, ""));
      Shift.Lesson next = run.lesson();
      if (next != null) {
        open(run, next);
      }
    }
  }

  private static void open(Run run, Shift.Lesson lesson) {
    World world = run.world();
    if (!lesson.opening().isEmpty()) {
      // It sets a new problem, which nothing done before can have solved.
      world.lessonsMet.clear();
    }
    for (Shift.Happening happening : lesson.opening()) {
      Incidents.happen(run, happening);
    }
  }
}
