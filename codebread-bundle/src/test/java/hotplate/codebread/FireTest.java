package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.codebread.rules.state.Item;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FireTest {
  private static final String FIRE = Play.incident("fire", 0.1, "room = \"Hold\"");

  /** A crate in a room of six metres by six, with two doors to a hall. */
  private static final String HALL =
      """
      [ship]
      map = '''
      ##################
      #OHFwT...........#
      #.@..............#
      #................#
      #....########....#
      #....#......#....#
      #....#...2..#....#
      #....+..x...+....#
      #....+......+....#
      #....#......#....#
      #....#......#....#
      ##################
      '''
      [ship.legend]
      2 = { room = "Hold" }
      "+" = { door = "MODE" }
      O = "oven"
      H = "hatch"
      F = "fridge"
      T = "tap"
      x = "crate"
      w = { plant = "wheat" }
      [shift]
      """;

  @Test
  @Tag("full")
  void aFireLivesAtLeastTwiceAsLongWithTheDoorsOpenAsShut() {
    double shut;
    try (Play play = Play.of(HALL.replace("MODE", "closed") + FIRE, 1, 0, new CpuFluid())) {
      play.idle(0.2);
      shut = play.until(40, () -> !play.the("crate").burning());
      assertThat(shut).isBetween(15.0, 30.0);
      assertThat(play.world().rooms.get(1).air.carbonDioxide()).isPositive();
    }
    try (Play play = Play.of(HALL.replace("MODE", "open") + FIRE, 1, 0, new CpuFluid())) {
      play.idle(0.2 + 2 * shut);
      assertThat(play.the("crate").burning()).isTrue();
    }
  }

  @Test
  void fireSpreadsToWhateverCanBurnNearbyAndHarmsItWithinTenSeconds() {
    String crowded =
        Play.GALLEY.replace("#P....x#", "#P...sx#").replace("#......#......#", "#......#.....e#");
    try (Play play =
        Play.of(
            crowded
                + FIRE
                + Play.NO_BREATH.replace(
                    "person_breath", "fire_harm_per_second = 5\nperson_breath"),
            1,
            0,
            new StillAir())) {
      Item plant = play.the("sunflower");
      play.until(6, plant::burning);
      play.until(4, plant::ruined);

      assertThat(play.the("extinguisher").burning()).isFalse();
      assertThat(play.the("oven").harm).as("in another room").isZero();
    }
  }

  @Test
  void aPersonWhoStaysByAFireIsHurtCatchesItAndFaints() {
    try (Play play = Play.galley(2, FIRE)) {
      play.face(1, 13.5, 1.5);
      play.until(6, play.person(1)::burning);

      play.until(5, () -> play.person(1).fainted);
      assertThat(play.person(0).harm).isZero();
    }
  }

  @Test
  void theExtinguisherPutsItOut() {
    try (Play play = Play.galley(1, FIRE)) {
      play.use(0, "extinguisher");
      play.walk(0, 13.5, 1.5, 2.4);
      assertThat(play.the("crate").burning()).isTrue();
      play.tap(0, Action.USE);
      play.idle(0.7);

      assertThat(play.the("crate").burning()).isFalse();
    }
  }
}
