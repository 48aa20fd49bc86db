package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Tab;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the results claim, and where they lead. */
class ResultsTest {
  @Test
  void aFaintedCrewEarnsNoStarAndNoRecord() {
    try (Play play = Play.galley(1, "")) {
      play.world().score = 1000;
      play.idle(0.1);
      assertThat(play.world().stars).isEqualTo(3);
      play.person(0).hurt(1000);
      play.until(1, play.game::finished);

      assertThat(play.game.state())
          .containsEntry("outcome", "crew-fainted")
          .containsEntry("score", 1000)
          .containsEntry("stars", 0);
      assertThat(play.reads()).doesNotContain("A new best!", "Next shift");
      assertThat(play.context.storage().names("")).isEmpty();
    }
  }

  @Test
  void atALargeInterfaceScaleTheShiftSelectCutsNoWordsOfItsSeats() {
    try (Play play = Play.shift("first-orders", 1, 1, 1, new StillAir())) {
      play.tap(0, Actions.SELECT);
      var scene = new RecordingScene(853, 480);
      play.game.describe(scene, 1);
      assertThat(scene.texts())
          .anyMatch(text -> text.startsWith("Join") && text.endsWith("gamepad"))
          .noneMatch(text -> text.endsWith("…"));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0, A new best!, 1", "0, 2, A computer crew sets no record., 0"})
  void aRecordIsAnnouncedOnlyIfItIsSaved(int players, int bots, String line, int files) {
    try (Play play = Play.shift("first-orders", players, bots, 1, new StillAir())) {
      end(play);

      assertThat(play.reads())
          .filteredOn(text -> text.matches(".*(best|record).*"))
          .containsExactly(line);
      assertThat(play.context.storage().names("")).hasSize(files);
    }
  }

  @Test
  void everyShiftButThePacksLastOffersTheNext() {
    List<Selection> shifts =
        new Library(Source.installed(Packs.base()))
            .listed().stream().filter(selection -> selection.ship().isEmpty()).toList();
    try (Play play = Play.shift(shifts.get(shifts.size() - 2).shift(), 1, 0, 1, new StillAir())) {
      play.content.put(Play.FILE, Play.GALLEY);
      end(play);
      assertThat(play.reads()).contains("Next shift");
      play.idle(1);
      play.tap(0, Action.USE);
      assertThat(play.game.state()).containsEntry("shift", shifts.get(shifts.size() - 1).shift());

      end(play);
      assertThat(play.reads()).doesNotContain("Next shift");
    }
  }

  @Test
  void theSelectKeepsFreePlayOnATabOfItsOwnAndComesBackToIt() {
    Launch launch = Launch.of("codebread", Map.of(CodeBread.SELECT, "true"));
    try (var play = new Play(Packs.base(), launch, new StillAir(), new MemoryStorage())) {
      assertThat(play.reads()).contains("First orders").doesNotContain("The Calzone");
      play.tap(0, Action.LEFT);
      assertThat(play.reads()).contains("Computer", "The Calzone").doesNotContain("First orders");

      play.tap(0, Action.DOWN);
      play.tap(0, Action.USE);
      assertThat(play.game.state()).containsEntry("shift", Selection.DEFAULT_SHIFT);
      play.tap(0, Actions.SELECT);
      assertThat(play.game.viewModel().tab()).isEqualTo(Tab.FREE_PLAY);
      assertThat(play.game.viewModel().cursor()).isEqualTo(2);

      play.tick(Inputs.click(Tab.SHIFTS.hitArea()));
      assertThat(play.reads()).contains("First orders");
    }
  }

  private static void end(Play play) {
    play.world().tick += play.shiftState().ticksLeft() - 1;
    play.world().score = 5000;
    play.until(1, play.game::finished);
  }
}
