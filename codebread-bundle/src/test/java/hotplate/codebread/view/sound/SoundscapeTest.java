package hotplate.codebread.view.sound;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.Playback;
import hotplate.codebread.Viewing;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Event;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingAudio;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SoundscapeTest {
  @Test
  void everyEventThatAPlayerMustNoticeHasASound() {
    assertThat(
            Stream.of(Event.Kind.values())
                .filter(
                    kind ->
                        Sounds.aboard(kind) == null
                            && Sounds.told(kind) == null
                            && Sounds.loud(kind) == null))
        .containsOnly(
            Event.Kind.WALKED, Event.Kind.INGREDIENT_USED, Event.Kind.WARNED, Event.Kind.ANNOUNCED);
  }

  @Test
  void fireAndBreachAreHeardWhileTheyLast() {
    try (var game = new Viewing("drill", 1, 0)) {
      game.pass(0.2f);
      assertThat(game.audio().loops()).containsOnlyKeys("engines");
      game.pass(3.5f);
      assertThat(game.audio().loops().values())
          .extracting(RecordingAudio.Cue::sound)
          .contains(Sounds.FIRE, Sounds.GALE);
      assertThat(game.audio().sounds()).contains(Sounds.ALARM, Sounds.loud(Event.Kind.METEOR_HIT));
    }
  }

  @Test
  void vacuumSilencesTheShipButNotTheWarning() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      assertThat(airOfADrop(game)).isGreaterThan(0.9f);
      Spot vacuum =
          game.shiftState().ship().rooms().stream()
              .filter(room -> room.airShare() == 0)
              .findFirst()
              .orElseThrow()
              .middle();
      game.person(0).place(vacuum.x(), vacuum.y());
      game.pass(1.5f);
      assertThat(game.audio().played())
          .contains(new RecordingAudio.Cue(Sounds.GASP, Playback.PLAIN));
      assertThat(airOfADrop(game)).isLessThan(0.05f);
    }
  }

  private static float airOfADrop(Viewing game) {
    game.give(0, "tomato");
    game.audio().clear();
    game.game().tick(Inputs.tap(Actions.DROP));
    return game.audio().played().stream()
        .filter(cue -> cue.sound().equals(Sounds.aboard(Event.Kind.DROPPED)))
        .findFirst()
        .orElseThrow()
        .playback()
        .air();
  }
}
