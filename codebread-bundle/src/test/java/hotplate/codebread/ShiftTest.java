package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.words.Words;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Person;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.StillAir;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShiftTest {
  @Test
  void aQuickDeliveryScoresMoreThanASlowOne() {
    assertThat(scoreAfterDawdling(0)).isGreaterThan(scoreAfterDawdling(40)).isLessThanOrEqualTo(32);
  }

  @Test
  void aMissedOrderCosts() {
    try (Play play = Play.galley(1, "patience_seconds = 20\n")) {
      deliver(play);
      int score = play.world().score;
      play.until(25, () -> play.world().missed == 1);

      assertThat(play.world().score).isEqualTo(score - 10);
    }
  }

  @Test
  void ordersAndStarsScaleWithTheCrew() {
    try (Play one = Play.galley(1, "");
        Play four = Play.galley(4, "")) {
      one.idle(40);
      four.idle(40);

      assertThat(four.world().orders.size()).isGreaterThanOrEqualTo(2 * one.world().orders.size());
      assertThat(one.world().starScores).containsExactly(100, 200, 300);
      assertThat(four.world().starScores).containsExactly(310, 620, 930);
    }
  }

  @Test
  void theShiftEndsWithStarsThatAreKeptAndNeverLowered() {
    try (Play play = Play.galley(1, "seconds = 30\nstars = [10, 20, 99]\n")) {
      deliver(play);
      int score = play.world().score;
      play.until(30, play.game::finished);
      assertThat(play.game.state())
          .containsEntry("stars", 2)
          .containsEntry("delivered", 1)
          .containsEntry("outcome", "time-up");

      for (int again = 0; again < 2; again++) {
        play.idle(1);
        choose(play, "Restart shift");
        assertThat(play.game.viewModel().best()).isEqualTo(new Best(score, 2));
        assertThat(play.world().score).isZero();
        play.until(31, play.game::finished);
      }
    }
  }

  @Test
  void aPauseStopsTheClock() {
    try (Play play = Play.galley(1, "")) {
      play.idle(1);
      play.tap(0, Action.BACK);
      play.idle(1);
      assertThat(play.screen()).isEqualTo(Screen.PAUSE);
      assertThat(play.world().tick).isEqualTo(60);

      play.tap(0, Action.BACK);
      play.idle(1);
      assertThat(play.world().tick).isEqualTo(120);
    }
  }

  @Test
  void playersJoinInFreeSeatsAndThenInCrewmates() {
    try (Play play = Play.of(Play.GALLEY + Play.NO_BREATH, 1, 2, new StillAir())) {
      play.players = 2;
      play.tap(1, Action.USE);
      play.players = 3;
      play.tap(2, Action.USE);

      assertThat(play.world().crew)
          .extracting(person -> person.player)
          .containsExactly(0, 2, Person.COMPUTER, 1);
    }
  }

  @Test
  void theShiftSelectListsTheShiftsAndStartsOneWithCrewmates() {
    Map<String, String> mode =
        new HashMap<>(
            new CodeBread(new PlainScheduler(), List.of()).info().modes().get(0).options());
    mode.replace("date", "today", "2027-01-31");
    try (var play =
        new Play(Packs.base(), Launch.of("codebread", mode), new StillAir(), new MemoryStorage())) {
      assertThat(labels(play))
          .startsWith("Computer crewmates", "Tutorial", "First orders")
          .doesNotContain("Drill", "Benchmark");
      play.content.put(Play.FILE, Play.GALLEY);
      play.tap(0, Action.UP);
      play.tap(0, Action.RIGHT);
      play.reopen();
      choose(play, "Galley");

      assertThat(play.game.state()).containsEntry("shift", "test:galley");
      assertThat(play.world().crew)
          .extracting(Person::isComputer)
          .containsExactly(false, true, true);

      play.tap(0, Actions.PAUSE);
      choose(play, "Choose a shift");
      play.tap(0, Action.BACK);
      assertThat(play.context.hasLeft()).isTrue();
    }
  }

  @Test
  void withNoOptionsTheFirstShiftAfterTheTutorialIsPlayed() {
    try (var play =
        new Play(
            Packs.base(), Launch.of("codebread", Map.of()), new StillAir(), new MemoryStorage())) {
      assertThat(play.game.state())
          .containsEntry("shift", "codebread:first-orders")
          .containsEntry("screen", "play");
    }
  }

  private static List<String> labels(Play play) {
    return play.game.viewModel().list(Words.ENGLISH).items().stream()
        .map(item -> item.label())
        .toList();
  }

  private static void choose(Play play, String label) {
    assertThat(labels(play)).contains(label);
    while (play.game.viewModel().cursor() != labels(play).indexOf(label)) {
      play.tap(0, Action.DOWN);
    }
    play.tap(0, Action.USE);
  }

  private static int scoreAfterDawdling(int seconds) {
    try (Play play = Play.galley(1, "")) {
      play.idle(seconds);
      deliver(play);
      return play.world().score;
    }
  }

  private static void deliver(Play play) {
    play.bakeMarinara(0);
    play.idle(10);
    play.tap(0, Action.USE);
    play.use(0, "hatch");
    assertThat(play.world().delivered).isOne();
  }
}
