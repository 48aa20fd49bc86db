package hotplate.codebread;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Bake;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Marker;
import hotplate.codebread.rules.state.Prop;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TutorialTest {
  @Test
  void itIsFinishedByFollowingTheMarks() {
    try (Play play = Play.shift("tutorial", 1, 0, 1, new StillAir())) {
      finish(play, () -> {});
    }
  }

  @Test
  @Tag("full")
  void itIsFinishedInRealAirByASlowReader() {
    try (Play play = Play.shift("tutorial", 1, 0, 1, new CpuFluid())) {
      finish(play, () -> play.idle(12));
    }
  }

  @Test
  void whoeverFaintsComesRoundInTheSameLesson() {
    try (Play play = Play.shift("tutorial", 1, 0, 1, new StillAir())) {
      skipTo(play, "patched");
      int lesson = play.world().lesson;
      play.person(0).hurt(1000);
      play.idle(1);
      assertThat(play.person(0).fainted).isTrue();

      play.until(3, () -> !play.person(0).fainted);
      assertThat(play.screen()).isEqualTo(Screen.PLAY);
      assertThat(play.world().lesson).isEqualTo(lesson);
      assertThat(play.person(0).healthShare()).isEqualTo(1);
    }
  }

  @Test
  void aFireThatIsIgnoredBreaksOutAgain() {
    try (Play play = Play.shift("tutorial", 1, 0, 1, new StillAir())) {
      skipTo(play, "fire-out");
      int lesson = play.world().lesson;
      Body fire =
          play.shiftState().bodies().stream().filter(Body::burning).findFirst().orElseThrow();
      fire.burningTicks = Integer.MAX_VALUE / 2;
      play.until(1, () -> !fire.burning());

      play.until(4, fire::burning);
      assertThat(play.world().lesson).isEqualTo(lesson);
    }
  }

  @Test
  void aCrewmateWhoCameAlongLeavesTheLessonsToThePlayer() {
    try (Play play = Play.shift("tutorial", 1, 1, 1, new StillAir())) {
      play.hold(0, Action.LEFT, 0.2);
      play.idle(12);
      assertThat(play.world().crew).hasSize(2);
      assertThat(play.count(Event.Kind.HARVESTED)).isZero();
    }
  }

  @Test
  void aTutorialThatReleaseOneSavedGoesOnWithItsOwnShipAndLessons() throws IOException {
    var air = new GZIPInputStream(new ByteArrayInputStream(Fixtures.read("tutorial-1/air.bin.gz")));
    Snapshot saved =
        Snapshot.builder(1)
            .state("session", Fixtures.read("tutorial-1/session.json"))
            .state("world", Fixtures.read("tutorial-1/world.json"))
            .state("air", air.readAllBytes())
            .aside("voyage", Fixtures.read("tutorial-1/voyage.json"))
            .build();
    try (Play play = Play.shift("tutorial", 1, 0, 1, new StillAir())) {
      play.game.close();
      play.game = (CodeBreadGame) Fixtures.restore(saved);
      assertThat(play.shiftState().ship().name()).isEqualTo("The Doughnut");
      assertThat(play.shiftState().shift().lessons()).hasSize(17);

      useMarked(play);
      useMarked(play);
      useMarked(play);
      play.choose(0, "Marinara");
      assertThat(requireNonNull(play.shiftState().lesson()).text())
          .startsWith("Take the pizza out");
    }
  }

  /** Does what each lesson says, and no more; {@code reading} passes before each. */
  private static void finish(Play play, Runnable reading) {
    Runnable once = () -> useMarked(play);
    Runnable twice =
        () -> {
          useMarked(play);
          useMarked(play);
        };
    List<Runnable> deeds =
        List.of(
            () -> play.hold(0, Action.LEFT, 0.3),
            once,
            once,
            once,
            once,
            twice,
            () -> {
              useMarked(play);
              play.choose(0, "Locked open");
            },
            () -> {
              play.until(40, () -> play.world().props.stream().anyMatch(TutorialTest::isBaked));
              twice.run();
            },
            twice,
            once,
            () -> {
              play.tap(0, Actions.DROP);
              twice.run();
            },
            () -> {
              useMarked(play);
              play.choose(0, "Vent the airlock");
              play.walk(0, play.person(0).x - 2, play.person(0).y, 0.3);
            },
            () -> {
              useMarked(play);
              play.until(9, () -> play.count(Event.Kind.METEOR_HIT) > 0);
              useMarked(play);
            },
            () -> {
              useMarked(play);
              play.face(0, play.person(1).x, play.person(1).y);
              play.tap(0, Actions.THROW);
            },
            () -> {
              play.tap(0, Actions.ORDER);
              play.choose(0, "Work the kitchen");
            },
            () -> {
              play.tap(0, Actions.DROP);
              play.use(0, ripe(play, "wheat"));
              play.use(0, ripe(play, "tomato"));
              play.use(0, "counter");
              play.tap(0, Actions.DROP);
              play.walk(0, play.person(0).x + 2, play.person(0).y + 2, 0.3);
              play.until(60, () -> play.world().delivered == 2);
            });
    for (Runnable deed : deeds) {
      int lesson = play.world().lesson;
      String text = requireNonNull(play.shiftState().lesson()).text();
      reading.run();
      deed.run();
      for (int wait = 0; wait < 80 && play.world().lesson == lesson; wait++) {
        play.idle(0.1);
      }
      assertThat(play.world().lesson).as(text).isEqualTo(lesson + 1);
    }
    assertThat(play.count(Event.Kind.FAINTED) + play.count(Event.Kind.BURNT)).isZero();
    assertThat(play.game.state())
        .containsEntry("outcome", "lessons-done")
        .containsEntry("stars", 3);
  }

  private static Item ripe(Play play, String plant) {
    return play.world().items.stream()
        .filter(pot -> pot.kindId().endsWith(plant) && pot.plant != null && pot.plant.crop > 0)
        .findFirst()
        .orElseThrow();
  }

  private static boolean isBaked(Prop oven) {
    return oven.bake != null && oven.bake.doneness() == Bake.Doneness.BAKED;
  }

  private static void skipTo(Play play, String until) {
    while (!requireNonNull(play.shiftState().lesson()).until().equals(until)) {
      play.idle(0.05);
      play.world().lessonsMet.add(play.world().lesson);
      play.idle(0.02);
    }
  }

  private static void useMarked(Play play) {
    Marker marker = play.shiftState().lessonMarker(play.person(0)).orElseThrow();
    play.face(0, marker.x(), marker.y());
    play.tap(0, Action.USE);
  }
}
