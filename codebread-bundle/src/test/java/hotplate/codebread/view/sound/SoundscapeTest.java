package hotplate.codebread.view.sound;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.Music;
import hotplate.api.audio.Playback;
import hotplate.api.audio.Sound;
import hotplate.codebread.Viewing;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.fire.Fires;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Prop;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingAudio;
import java.util.List;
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

  @Test
  void musicFollowsTheDangerAndIsSlowToCalmDown() {
    try (var game = Viewing.inStillAir("first-orders", 1)) {
      game.pass(0.1f);
      assertThat(music(game).sound()).isEqualTo(Soundtrack.GALLEY.sound());
      Prop crate =
          game.shiftState().world().props.stream()
              .filter(prop -> Fires.canIgnite(game.shiftState(), prop))
              .findFirst()
              .orElseThrow();
      Fires.ignite(game.shiftState(), crate);
      game.pass(0.1f);
      assertThat(music(game).sound()).isEqualTo(Soundtrack.DANGER.sound());

      Fires.putOut(game.shiftState(), crate);
      game.pass(2);
      game.reopen();
      assertThat(music(game).sound()).isEqualTo(Soundtrack.DANGER.sound());
      game.pass(2.2f);
      assertThat(music(game).sound()).isEqualTo(Soundtrack.WALTZ.sound());
    }
  }

  @Test
  void everyPieceIsInThePack() {
    for (Music piece :
        List.of(Soundtrack.GALLEY, Soundtrack.WALTZ, Soundtrack.UNEASY, Soundtrack.DANGER)) {
      String path = ((Sound.Asset) piece.sound()).id().replace("codebread:", "/pack/");
      assertThat(Soundtrack.class.getResource(path)).as(path).isNotNull();
    }
  }

  @Test
  void aDoorThatOpensOnAVacuumBangsOnceRoarsAndHushesTheMusic() {
    try (var game = new Viewing("first-orders", 1, 0)) {
      List<Room> rooms = game.shiftState().ship().rooms();
      Door door =
          game.shiftState().world().doors.stream()
              .filter(each -> rooms.get(each.way.roomBefore()).airShare() == 0)
              .findFirst()
              .orElseThrow();
      door.mode = DoorMode.OPEN;
      game.pass(0.6f);

      assertThat(game.audio().sounds()).containsOnlyOnce(Sounds.BLOWOUT);
      assertThat(game.audio().loops()).containsKey("gale-" + door.id);
      assertThat(music(game).gain()).isLessThan(0.2f);
    }
  }

  private static Music music(Viewing game) {
    game.frame();
    return game.audio().music().orElseThrow();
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
