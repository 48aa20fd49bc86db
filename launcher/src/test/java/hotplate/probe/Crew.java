package hotplate.probe;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A part of the probe's state, before and after one of its enum's constants was renamed. */
final class Crew {
  private Crew() {}

  static final class Before {
    enum Job {
      BAKE
    }

    record State(List<Before.Job> jobs) {}
  }

  static final class After {
    enum Job {
      COOK
    }

    record State(List<After.Job> jobs) {}
  }

  private static Optional<Object> state(Predicate<String> has) {
    if (has.test("bake")) {
      return Optional.of(new Before.State(List.of(Before.Job.BAKE)));
    }
    return has.test("cook")
        ? Optional.of(new After.State(List.of(After.Job.COOK)))
        : Optional.empty();
  }

  static Snapshot.Builder add(Predicate<String> has, Snapshot.Builder snapshot) {
    return state(has)
        .map(state -> snapshot.state("crew", new StateCodec().write(state)))
        .orElse(snapshot);
  }

  static void restore(Predicate<String> has, Snapshot snapshot) {
    state(has).ifPresent(state -> new StateCodec().read(snapshot.part("crew"), state.getClass()));
  }
}
