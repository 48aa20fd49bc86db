package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.Readings;
import hotplate.api.input.Action;
import hotplate.codebread.rules.state.Animal;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Verb;
import hotplate.codebread.rules.state.World;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AirTest {
  private static final String BARE = Play.GALLEY.replace("#woce.t#", "#.oce..#");

  @Test
  void peopleAndAnimalsTurnOxygenIntoCarbonDioxide() {
    try (Play play = Play.of(BARE.replace("#m.....#", "#m...C.#"), 1, 0, new CpuFluid())) {
      double before = play.shiftState().air().readings().oxygen();
      play.idle(4.2);

      assertThat(before - play.shiftState().air().readings().oxygen())
          .isCloseTo(4 * (0.2 + 0.05), within(0.03));
      assertThat(play.shiftState().air().readings().carbonDioxide())
          .isCloseTo(4 * (0.2 + 0.05), within(0.03));
    }
  }

  @ParameterizedTest
  @CsvSource({"s, 0.15", "w, 0.052"})
  void plantsDoTheReverse(String plant, double rate) {
    String stale =
        BARE.replace("#m.....#", "#m..." + plant + ".#")
            + "[shift.tuning]\nstart_oxygen = 0.5\nstart_carbon_dioxide = 0.5";
    try (Play play = Play.of(stale, 0, 0, new CpuFluid())) {
      Readings before = play.shiftState().air().readings();
      play.idle(4.2);

      assertThat(play.shiftState().air().readings().oxygen() - before.oxygen())
          .isCloseTo(4 * rate, within(rate / 5));
      assertThat(before.carbonDioxide() - play.shiftState().air().readings().carbonDioxide())
          .isCloseTo(4 * rate, within(rate / 5));
    }
  }

  @Test
  void inTheSmallestShutRoomThereIsAWarningAndTimeToAct() {
    String closet =
        BARE.replace("#.@..@.+", "#......+")
            .replace(
                "#m.....#\n###############",
                "#m.....#\n###########+###\n         #.@.#\n         #...#\n         #####");
    try (Play play =
        Play.of(closet + "[shift.tuning]\ndoor_sensor_metres = 0.5", 1, 0, new CpuFluid())) {
      play.hold(0, Action.DOWN, 0.3);
      play.until(30, () -> play.person(0).warned);

      assertThat(play.until(30, () -> play.person(0).fainted)).isGreaterThan(10);
      assertThat(play.world().outcome).isEqualTo(World.Outcome.CREW_FAINTED);
      assertThat(play.game.finished()).isTrue();
    }
  }

  @Test
  void aFaintedPersonIsDraggedToGoodAirAndRevived() {
    try (Play play =
        Play.of(
            BARE.replace("\"Hold\"", "\"Hold\", air = 0.1") + Play.NO_BREATH,
            2,
            0,
            new StillAir())) {
      play.use(1, "can");
      play.walk(1, 9.5, 3.5, 0.2);
      assertThat(play.until(6, () -> play.person(1).fainted)).isGreaterThan(4.3);
      assertThat(play.carried(1)).as("what was in their hands fell").isEmpty();
      float x = play.person(1).x;
      play.hold(1, Action.LEFT, 0.5);
      assertThat(play.person(1).x).isEqualTo(x);

      play.use(0, play.person(1));
      assertThat(play.person(0).offer.verb()).isEqualTo(Verb.LET_GO);
      play.walk(0, 4.5, 3.5, 0.2);
      play.tap(0, Action.USE);
      play.idle(1.3);

      assertThat(play.person(1).fainted).isFalse();
      assertThat(play.person(1).x).isLessThan(7);
    }
  }

  @Test
  void anAnimalDiesWithoutOxygen() {
    String airless =
        BARE.replace("\"Hold\"", "\"Hold\", air = 0")
            .replace("#m.....#", "#m...C.#")
            .replace("[shift]", "\"+\" = { door = \"closed\" }\n[shift]");
    try (Play play = Play.of(airless + Play.NO_BREATH, 1, 0, new StillAir())) {
      Animal cat = play.the("cat");

      assertThat(play.until(6, cat::ruined)).isCloseTo(5, within(0.1));
      assertThat(play.count(Event.Kind.DIED)).isOne();
    }
  }
}
