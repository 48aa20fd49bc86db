package hotplate.codebread;

import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.CONTINUE;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.FILL_TANK;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.GIVE_UP;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.MOVE_FURNITURE;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.REPAIR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Words;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.Furniture;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.codebread.save.VoyageScores;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class VoyageTest {
  private static final Map<String, String> MAIDEN = Map.of("mode", "voyage");

  @Test
  void crewmatesFlyAWholeVoyageAloneAndSetNoRecord() {
    try (Trip trip = Trip.of(Trip.SHORT, 0, 2, new StillAir())) {
      trip.play.until(60, () -> trip.play.game.finished() || trip.play.game.idle());

      assertThat(report(trip))
          .containsEntry("leg", 3)
          .containsEntry("legs", 3)
          .containsEntry("outcome", "arrived");
      assertThat((List<?>) report(trip).get("upgrades")).hasSizeGreaterThanOrEqualTo(2);
      assertThat(trip.reads())
          .contains("You have reached Port!", "Done.")
          .doesNotContain("A new best!");
      assertThat(trip.play.context.storage().names("")).isEmpty();
    }
  }

  @Test
  void airPlantsAndDamageAreCarriedOverUntilTheDockMendsThem() {
    String toml =
        Trip.voyage(4, "legs = 3\ncredits = 1000\n")
                .replace(
                    "[shift.tuning]",
                    "[shift.tuning]\nmeteor_warning_seconds = 0.1\nblast_harm = 0")
            + "[routes.rocks]\nbrief = \"-\"\nincidents = [{ kind = \"meteor\", at_seconds = 0, room = \"Hold\", hole_cells = 4 }]\n";
    try (Trip trip = Trip.of(toml, 1, 0, new CpuFluid())) {
      Play play = trip.play;
      trip.state().chart.get(0).set(0, new VoyageState.Waypoint("test:rocks", "", List.of(0, 1)));
      play.tap(0, Action.USE);
      play.use(0, "wheat");
      play.<Prop>the("oven").hurt(1000);
      play.world().tankUsed = 50;
      play.until(5, () -> trip.state().stage == Stage.REPORT);
      double oxygen = play.shiftState().air().readings().oxygen();
      int regrown = play.<Item>the("wheat").plant.regrownTicks;
      play.idle(1);
      trip.choose(CONTINUE);
      trip.choose(CONTINUE);
      trip.depart();

      assertThat(Dock.airShare(play.shiftState())).isLessThan(0.9f);
      assertThat(play.shiftState().air().readings().oxygen()).isEqualTo(oxygen);
      assertThat(play.<Item>the("wheat").plant.regrownTicks).isPositive().isEqualTo(regrown);
      assertThat(play.carried(0)).containsExactly("wheat");
      assertThat(play.game.state()).containsEntry("breaches", 1);
      assertThat(Dock.damage(play.shiftState())).isEqualTo(2);

      trip.endLeg(0);
      trip.choose(CONTINUE);
      trip.choose(REPAIR);
      trip.choose(FILL_TANK);
      assertThat(Dock.damage(play.shiftState())).isZero();
      assertThat(play.world().tankUsed).isZero();
      assertThat(trip.state().credits).isBetween(800, 980);
      trip.choose(CONTINUE);
      trip.depart();
      play.idle(0.5);
      oxygen = play.shiftState().air().readings().oxygen();
      play.idle(1);
      assertThat(play.shiftState().air().readings().oxygen())
          .as("the tank refills the room")
          .isGreaterThan(oxygen);
    }
  }

  @Test
  void aFaintedCrewEndsItWithNoBestButKeepsTheLegsThatItFlew() {
    try (Trip trip = Trip.of(Trip.SHORT)) {
      trip.flyToShop();
      trip.choose(CONTINUE);
      trip.depart();
      trip.play.world().score = 500;
      trip.play.person(0).hurt(1000);
      trip.play.until(1, trip.play.game::finished);

      assertThat(report(trip)).containsEntry("leg", 2).containsEntry("outcome", "lost");
      assertThat(trip.reads())
          .contains("The whole crew has fainted", "1 / 3")
          .doesNotContain("A new best!");
      assertThat(new VoyageScores(trip.play.context).of("test:galley", ""))
          .isEqualTo(new VoyageScores.Entry(1, 0));
    }
  }

  @Test
  void takingsBuyOneUpgradeADockAndOnlyWhatTheyCover() {
    try (Trip trip = Trip.of(Trip.voyage(2, "legs = 3\n"))) {
      trip.depart();
      trip.endLeg(120);
      trip.choose(CONTINUE);
      assertThat(trip.state().offers).hasSize(3).doesNotHaveDuplicates();
      trip.state().offers =
          List.of("codebread:billboard", "codebread:cargo-aprons", "codebread:warming-drawer");
      for (int shelf = 0; shelf < 3; shelf++) {
        trip.choose(new VoyageCommand.Buy(shelf));
      }

      assertThat(trip.state().upgrades).containsExactly("codebread:cargo-aprons");
      assertThat(trip.state().credits).isEqualTo(120 - trip.voyage().upgrades().get(0).price());
      assertThat(trip.play.shiftState().knob(Knob.POCKETS)).isEqualTo(5);
    }
  }

  @Test
  void aBoughtOvenGoesWhereTheCrewPutsItAndBakesThere() {
    try (Trip trip = Trip.of(Trip.voyage(40, "legs = 3\ncredits = 1000\n"))) {
      trip.flyToShop("codebread:second-oven");
      trip.choose(new VoyageCommand.Buy(0));
      Prop oven = (Prop) trip.play.shiftState().body(trip.state().lifted);
      trip.click(new Spot(13, 6));
      assertThat(trip.state().stage).isEqualTo(Stage.SHOP);
      trip.play.reopen();
      trip.choose(CONTINUE);
      trip.depart();

      assertThat(trip.play.shiftState().ship().deck().blocked(13, 6)).isTrue();
      trip.play.use(0, "wheat");
      trip.play.use(0, "tomato");
      trip.play.use(0, trip.play.shiftState().body(oven.id));
      trip.play.choose(0, "Marinara");
      assertThat(((Prop) trip.play.shiftState().body(oven.id)).bake).isNotNull();
    }
  }

  @Test
  void furnitureIsRefusedAPlaceThatWouldSpoilTheShip() {
    var refusals =
        Map.of(
            new Spot(0, 0), "It must stand on the floor",
            new Spot(3, 1), "Something stands here",
            new Spot(6, 3), "Keep the doorway clear",
            new Spot(2, 3), "The crew needs this place",
            new Spot(3, 2), "That would block the way");
    try (Trip trip = Trip.of(Trip.SHORT)) {
      trip.choose(MOVE_FURNITURE);
      trip.click(new Spot(13, 1));
      refusals.forEach(
          (spot, why) -> {
            trip.click(spot);
            assertThat(trip.reads()).contains(why);
          });
      assertThat(trip.state().fittings).isEmpty();

      trip.click(new Spot(13, 3));
      assertThat(trip.play.shiftState().ship().deck().blocked(13, 1)).isFalse();
      assertThat(Furniture.spotOf(trip.play.the("crate"))).isEqualTo(new Spot(13, 3));
    }
  }

  @Test
  void aRedrawnShipKeepsWhatWasBought() {
    try (Trip trip = Trip.of(Trip.SHORT + "upgrades = [\"second-oven\"]\n")) {
      trip.play.content.put(Play.FILE, Trip.SHORT.replace("#P....x#", "#P..x..#"));
      trip.play.idle(0.1);
      trip.play.reopen();

      assertThat(trip.play.world().props)
          .filteredOn(prop -> prop.is(PropKind.Role.OVEN))
          .hasSize(2);
    }
  }

  @Test
  void aLegCannotBeRestartedOnlyGivenUp() {
    try (Trip trip = Trip.of(Trip.SHORT)) {
      trip.depart();
      trip.play.idle(0.5);
      trip.play.tap(0, Actions.RESTART);
      trip.play.idle(0.5);
      trip.play.tap(0, Action.BACK);
      assertThat(trip.play.screen()).isEqualTo(Screen.PLAY);
      assertThat(trip.play.world().tick).isEqualTo(30);

      assertThat(List.of(Actions.RESTART, Actions.SELECT, Actions.GIVE_UP))
          .filteredOn(trip.play.game::showsPauseEntry)
          .containsExactly(Actions.GIVE_UP);
      trip.play.tap(0, Actions.GIVE_UP);
      trip.choose(GIVE_UP);
      assertThat(report(trip)).containsEntry("outcome", "lost");
    }
  }

  @Test
  void aSeedGivesOneChartWithTwoDifferentRoutesAtEveryTurn() {
    FolderContent content = Packs.base();
    try (Trip trip = Trip.launched(content, MAIDEN, 7)) {
      var charts = new ArrayList<List<List<VoyageState.Waypoint>>>();
      for (long seed : new long[] {7, 1, 2, 3, 4, 5, 6}) {
        var voyage = new Voyage(trip.voyage().content(), new VoyageState());
        voyage.state().seed = seed;
        Legs.start(voyage, trip.play.shiftState());
        List<List<VoyageState.Waypoint>> chart = voyage.state().chart;
        assertThat(chart)
            .hasSize(8)
            .allSatisfy(
                column ->
                    assertThat(column)
                        .extracting(VoyageState.Waypoint::route)
                        .doesNotHaveDuplicates()
                        .doesNotContain(""));
        charts.add(chart);
      }
      assertThat(charts).doesNotHaveDuplicates().first().isEqualTo(trip.state().chart);
    }
  }

  @Test
  void aDaysVoyageIsTheSameWhateverTheSeedAndThePacks() {
    var day = Map.of("date", "2027-01-31");
    FolderContent packed =
        Packs.base()
            .put(
                "more:codebread/a.toml",
                "[routes.a]\nbrief = \"-\"\nwhen = [\"first\"]\n[upgrades.a]\nbrief = \"-\"\nprice = 0\n");
    try (Trip one = Trip.launched(Packs.base(), day, 1);
        Trip other = Trip.launched(packed, day, 2)) {
      assertThat(report(one)).containsEntry("seed", 20270131L);
      one.flyToShop();
      other.flyToShop();
      assertThat(other.state().chart).isEqualTo(one.state().chart);
      assertThat(other.state().offers).isEqualTo(one.state().offers);
    }
  }

  @Test
  void legsFlownUnlockAVoyageAtOnceAndInALaterLaunch() {
    FolderContent content =
        Packs.base()
            .put(Play.FILE, Trip.SHORT)
            .put("test:codebread/sequel.toml", Trip.SHORT + "after = \"galley\"\nafter_legs = 1\n");
    String progress;
    try (Trip trip = Trip.launched(content, Trip.OPTIONS, 1)) {
      trip.flyToShop();
      assertThat(trip.play.context.notices()).containsExactly("A new voyage is unlocked: Sequel");
      progress = new String(trip.play.context.storage().read("voyages.json").orElseThrow(), UTF_8);
      trip.play.tap(0, Actions.SELECT);
      trip.choose(GIVE_UP);
      trip.play.idle(1);
      trip.play.tap(0, Action.BACK);
      assertThat(startsSequel(trip)).isTrue();
    }
    for (String stored : List.of("", "{damaged", progress)) {
      try (Trip trip =
          Trip.launched(
              content,
              Map.of(CodeBread.SELECT, CodeBread.VOYAGES, VoyageScores.OPTION, stored),
              1)) {
        assertThat(startsSequel(trip)).isEqualTo(stored.equals(progress));
      }
    }
  }

  @Test
  void anUnknownModeIsNamed() {
    assertThatThrownBy(() -> Trip.launched(Packs.base(), Map.of("mode", "cruise"), 1))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("cruise", "shift or voyage");
  }

  private static boolean startsSequel(Trip trip) {
    List<String> labels =
        trip.play.game.viewModel().list(Words.ENGLISH).items().stream()
            .map(item -> item.label())
            .toList();
    trip.play.tick(Inputs.click(Row.hitArea(labels.indexOf("Sequel"))));
    return trip.play.game.state().get("shift").equals("test:sequel");
  }

  @SuppressWarnings("unchecked")
  private static Map<String, Object> report(Trip trip) {
    return (Map<String, Object>) trip.play.game.state().get("voyage");
  }
}
