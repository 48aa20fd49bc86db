package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.fluid.Disc;
import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.DoorMode;
import hotplate.codebread.rules.state.Dough;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.StillAir;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the air does to food, and what vents, doors, fans and airlocks do to the air. */
class AirToolsTest {
  private static final String NO_VENT = "[shift.tuning]\nvent_rate = 0\n";

  @ParameterizedTest
  @CsvSource({"1.0, 0.0, 1.4, 0.8", "0.5, 0.5, 0.25, 1.3"})
  void ovensWantOxygenAndCropsCarbonDioxide(
      double oxygen, double carbonDioxide, double baking, double growing) {
    String ship = TeamKitchen.SHIP.replace("plant = \"wheat\"", "plant = \"wheat\", grown = false");
    String air = "start_oxygen = " + oxygen + "\nstart_carbon_dioxide = " + carbonDioxide;
    try (Play play =
        Play.of(ship + Play.incident("bake", 0, "") + NO_VENT + air, 0, 0, new StillAir())) {
      play.idle(1);
      assertThat(play.<Prop>the("oven").bake.ticks / 60.0).isCloseTo(baking, within(0.05));
      assertThat(play.<Item>the("wheat").plant.grownTicks / 60.0).isCloseTo(growing, within(0.05));
    }
  }

  @Test
  void aBakingOvenBurnsOxygenAndWarmsTheDoughBesideIt() {
    try (Play play =
        Play.of(
            TeamKitchen.SHIP
                + Play.incident("bake", 0, "")
                + NO_VENT
                + "person_breath = 0\ncompost_rate = 0",
            2,
            0,
            new CpuFluid())) {
      play.face(0, 1.5, 1.5);
      Dough warm = TeamKitchen.give(play, 0, "dough").dough;
      Dough cold = TeamKitchen.give(play, 1, "dough").dough;
      play.idle(3);
      assertThat(warm.risen).isGreaterThan(2 * cold.risen);
      assertThat(play.shiftState().air().readings().carbonDioxide())
          .isCloseTo(0.3 * 1.4 * play.world().tick / 60, within(0.3));
    }
  }

  @Test
  void mushroomsComeUpWhereTheAirIsStaleAndHardlyInFreshAir() {
    String ship =
        Play.GALLEY
                .replace("#woce.t#", "#mmmmmm#")
                .replace("marinara", "funghi")
                .replace("#..1...+", "#.w1ot.+")
            + Play.incident("sprout", 1, "every_seconds = 1")
            + "[shift.tuning]\nmushroom_pace_fresh = 0.1";
    try (Play fresh = Play.of(ship, 0, 0, new StillAir());
        Play stale =
            Play.of(ship.replace("\"Hold\"", "\"Hold\", stale = true"), 0, 0, new StillAir())) {
      fresh.idle(5);
      stale.idle(5);
      assertThat(fresh.count(Event.Kind.SPROUTED)).isZero();
      assertThat(stale.events)
          .filteredOn(event -> event.kind() == Event.Kind.SPROUTED)
          .hasSize(3)
          .allMatch(event -> event.x() > 8);
    }
  }

  @Test
  void anOpenDoorLetsTheKitchensVentFreshenTheGarden() {
    try (Play play =
        Play.of(
            TeamKitchen.SHIP.replace("\"Garden\"", "\"Garden\", stale = true"),
            2,
            0,
            new CpuFluid())) {
      play.use(1, "console");
      assertThat(play.shiftState().airIn(1).carbonDioxide()).isGreaterThan(0.35f);
      play.choose(1, "Kitchen – Garden");
      play.idle(5);
      assertThat(play.shiftState().airIn(1).carbonDioxide()).isLessThan(0.3f);

      play.choose(1, "Shut every door");
      assertThat(play.world().doors).allMatch(door -> door.mode == DoorMode.AUTOMATIC);
    }
  }

  @Test
  void aVentCanPumpTheAirOut() {
    try (Play play = TeamKitchen.real("")) {
      play.use(0, "vent");
      play.choose(0, "Pump the air out");
      play.idle(3);
      assertThat(play.shiftState().airIn(0).density()).isLessThan(0.85f);
    }
  }

  @Test
  void aFanBlowsTheWayItWasPutDownAndMovesNoPerson() {
    try (Play play = TeamKitchen.real("")) {
      play.use(0, "fan");
      play.walk(0, 1.5, 3.5, 0.1);
      play.hold(0, Action.RIGHT, 0.05);
      play.tap(0, Actions.DROP);
      play.walk(0, 3.5, 3.5, 0.1);
      float x = play.person(0).x;
      play.idle(2);
      assertThat(play.person(0).air.windX()).isGreaterThan(0.8f);
      assertThat(play.person(0).x).isEqualTo(x);
    }
  }

  @Test
  void anAirlockDriesWhatIsOnItsCounterAndLosesWhatIsLoose() {
    try (Play play = TeamKitchen.real("")) {
      TeamKitchen.give(play, 0, "cheese");
      Item tomato = TeamKitchen.give(play, 0, "tomato");
      play.face(0, 2.5, 8.5);
      play.tap(0, Action.USE);
      play.tap(0, Actions.DROP);
      play.walk(0, 3.5, 5.5, 0.2);
      play.setDoor(0, 1, "Vent the airlock");
      play.hold(0, Action.UP, 0.2);
      play.until(3, () -> play.count(Event.Kind.AIRLOCK_OPENED) == 1);
      play.reopen();
      play.until(5, () -> play.count(Event.Kind.AIRLOCK_CLOSED) == 1);

      assertThat(play.shiftState().body(tomato.id).kindId()).isEqualTo("codebread:dried-tomato");
      assertThat(play.events)
          .filteredOn(event -> event.kind() == Event.Kind.LOST_TO_SPACE)
          .extracting(Event::what)
          .containsExactly("codebread:cheese");
      assertThat(play.shiftState().airIn(0).density()).isGreaterThan(0.9f);
    }
  }

  @Test
  void withItsDoorLockedOpenAnAirlockKillsTheFireNextDoor() {
    try (Play play =
        Play.of(
            TeamKitchen.SHIP + Play.incident("fire", 0.1, "room = \"Kitchen\""),
            2,
            0,
            new CpuFluid())) {
      play.use(1, "console");
      play.choose(1, "Kitchen – Airlock");
      play.choose(1, "Vent the airlock");
      assertThat(play.game.state()).containsEntry("fires", 1);
      play.until(6.5, () -> play.game.state().get("fires").equals(0));
    }
  }

  @Test
  void smokeSlowsWhoeverBreathesIt() {
    try (Play play = Play.of(TeamKitchen.SHIP, 1, 0, new StillAir())) {
      play.shiftState().air().add(new Disc(3.5, 3.5, 4), Atmosphere.SMOKE, 60);
      play.until(1, () -> play.person(0).choking);
      play.hold(0, Action.RIGHT, 0.5);
      assertThat(play.person(0).walkedMetres).isCloseTo(0.5f * 4 * 0.6f, within(0.05f));
    }
  }

  @Test
  void aCrewmateLeavesADoorAsAPlayerHasSetItForAWhile() {
    try (Play play = TeamKitchen.calm(1, 1, "")) {
      play.setDoor(0, 1, "Locked open");
      play.idle(40);
      assertThat(play.world().doors.get(1).mode).isEqualTo(DoorMode.OPEN);
      play.until(20, () -> play.world().doors.get(1).mode == DoorMode.AUTOMATIC);
    }
  }
}
