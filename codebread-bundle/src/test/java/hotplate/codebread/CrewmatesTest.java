package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.state.Event;
import hotplate.testkit.StillAir;
import org.junit.jupiter.api.Test;

class CrewmatesTest {
  @Test
  void oneFarmsFromSeedBakesAndDelivers() {
    try (Play play =
        Play.of(
            Play.GALLEY.replace("#woce.t#", "#ooce..#") + Play.NO_BREATH, 0, 1, new StillAir())) {
      play.until(70, () -> play.world().delivered == 1);

      assertThat(play.count(Event.Kind.SOWED)).isEqualTo(2);
    }
  }

  @Test
  void oneGathersMushroomsBehindALockedDoor() {
    String toml =
        Play.GALLEY
            .replace("marinara", "funghi")
            .replace("[shift]", "\"+\" = { door = \"closed\" }\n[shift]");
    try (Play play =
        Play.of(toml + Play.incident("sprout", 0, "") + Play.NO_BREATH, 0, 1, new StillAir())) {
      play.until(40, () -> play.world().delivered == 1);

      assertThat(play.world().doors.get(0).mode).isEqualTo(DoorMode.AUTOMATIC);
    }
  }

  @Test
  void onePutsOutAFireAndPatchesAHole() {
    String toml =
        Play.GALLEY
            + Play.incident("fire", 0.1, "room = \"Hold\"")
            + Play.incident("meteor", 1, "");
    try (Play play = Play.of(toml + Play.NO_BREATH, 0, 1, new StillAir())) {
      play.until(
          25, () -> play.count(Event.Kind.PATCHED) == 1 && play.count(Event.Kind.FIRE_OUT) > 0);

      assertThat(play.count(Event.Kind.SPRAYED)).isPositive();
    }
  }

  @Test
  void oneDragsAFaintedPlayerOutOfBadAirAndRevivesThem() {
    try (Play play =
        Play.of(
            Play.GALLEY.replace("\"Hold\"", "\"Hold\", air = 0.1") + Play.NO_BREATH,
            1,
            1,
            new StillAir())) {
      play.walk(0, 10.5, 3.5, 0.2);
      play.until(6, () -> play.person(0).fainted);
      play.until(10, () -> !play.person(0).fainted);

      assertThat(play.shiftState().roomOf(play.person(0))).isZero();
    }
  }
}
