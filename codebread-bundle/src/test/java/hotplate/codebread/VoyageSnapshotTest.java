package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.codebread.save.VoyageScores;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A voyage can be saved, rewound and played online at any moment. */
class VoyageSnapshotTest {
  private static final String QUICK =
      Trip.voyage(1, "legs = 2\ncredits = 1000\nupgrades = [\"rain-maker\"]\n");

  @Test
  void aVoyageThatIsRestoredAtEveryTickKeepsItsDigestFromTheChartToTheEnding() {
    var inputs = new ArrayList<Input>();
    for (Action action :
        List.of(
            Action.UP,
            Action.USE,
            Action.USE,
            Action.DOWN,
            Action.DOWN,
            Action.USE,
            Action.BACK,
            Action.BACK)) {
      inputs.add(Inputs.tap(action));
    }
    inputs.addAll(Collections.nCopies(185, Inputs.tap(Action.USE)));
    FolderContent content = Packs.base().put(Play.FILE, QUICK);
    var launch = new Launch("codebread", Trip.OPTIONS, 1, 1, 3);
    try (Trip trip = new Trip(new Play(content, launch, new StillAir(), new MemoryStorage()))) {
      var stages = new HashSet<Stage>();
      inputs.forEach(
          input -> {
            trip.play.tick(input);
            stages.add(trip.state().stage);
          });
      assertThat(stages)
          .contains(Stage.FURNITURE, Stage.LEG, Stage.REPORT, Stage.SHOP, Stage.ENDING);
    }

    GameContract.assertRestoresAtEveryTick(
        new CodeBread(new PlainScheduler(), List.of()),
        () -> new TestContext(launch, content).withAir(new StillAir()),
        inputs);
  }

  @Test
  void aDamagedVoyageIsRefusedOrPlays() {
    try (Trip trip = Trip.of(Trip.SHORT + "upgrades = [\"rain-maker\"]\n")) {
      trip.flyToShop();
      GameContract.assertSurvivesDamage(
          new CodeBread(new PlainScheduler(), List.of()),
          () -> trip.play.context,
          trip.play.game.snapshot(),
          Collections.nCopies(6, Inputs.tap(Action.USE)),
          1,
          40);
    }
  }

  @Test
  void guestsShareTheDockAndOneWhoLeavesIsStoodInFor() {
    try (var session = new Machines(QUICK, Trip.OPTIONS, 2, 0)) {
      Machines.Machine host = session.add(0);
      session.pass(1);
      Machines.Machine guest = session.add(1);
      session.tap(1, Action.USE);
      session.endShift(50);
      Machines.Machine watcher = session.add();
      for (int seat = 0; host.game.voyage().state().upgrades.size() < 2; seat = 1 - seat) {
        session.tap(seat, Action.USE);
      }
      session.vacant(0, 1);
      while (host.game.voyage().state().outcome == VoyageState.Outcome.PLAYING) {
        session.pass(30);
        guest.restore(guest.game.snapshot());
      }

      assertThat(watcher.reads()).contains("You have reached Port!");
      assertThat(guest.context.storage().names("")).containsExactly("voyages.json");
      assertThat(watcher.context.storage().names("")).isEmpty();
    }
  }

  @Test
  void opensVoyageScoresOfVersion1() throws IOException {
    var storage = new MemoryStorage();
    storage.write("voyages.json", Fixtures.read("voyages-1.json"));

    var scores =
        new VoyageScores(new TestContext(Launch.of("codebread", Map.of()), Packs.base(), storage));

    assertThat(scores.of("codebread:maiden-voyage", "")).isEqualTo(new VoyageScores.Entry(8, 1420));
    assertThat(scores.of("", "2026-12-31")).isEqualTo(new VoyageScores.Entry(3, 0));
  }

  @Test
  void aVoyageOutlivesThePackOfAnUpgradeThatItBought() {
    try (Trip trip = Trip.of(Trip.SHORT)) {
      trip.play.content.put(
          "more:codebread/a.toml",
          "[props.urn]\n[upgrades.urn]\nbrief = \"-\"\nprice = 5\nprops = [\"urn\"]\n");
      trip.flyToShop("more:urn");
      trip.choose(new VoyageCommand.Buy(0));
      String digest = trip.play.game.snapshot().digest();

      trip.play.content.remove("more:");
      trip.play.reopen();
      trip.play.reopen();

      assertThat(trip.play.game.snapshot().digest()).isEqualTo(digest);
      assertThat(trip.play.<Prop>the("urn").kindId()).isEqualTo("more:urn");
      assertThat(trip.play.context.notices())
          .singleElement()
          .asString()
          .startsWith("The pack more is missing");
    }
  }

  @Test
  void aSnapshotOfFormatThreeOpensAndFliesOn() throws IOException {
    Snapshot snapshot =
        Snapshot.builder(3)
            .state("session", Fixtures.read("snapshot-3/session.json"))
            .state("voyage-state", Fixtures.read("snapshot-3/voyage-state.json"))
            .state("world", Fixtures.read("snapshot-3/world.json"))
            .state("air", Fixtures.read("snapshot-3/air.bin"))
            .aside("voyage", Fixtures.read("snapshot-3/voyage.json"))
            .build();
    try (var game = (CodeBreadGame) Fixtures.restore(snapshot)) {
      for (int press = 0; press < 4; press++) {
        game.tick(Inputs.tap(Action.USE));
      }

      assertThat(game.caption()).isEqualTo("Galley, leg 2 of 3");
      assertThat(game.state()).containsEntry("screen", "play");
      assertThat(game.shiftState().world().props)
          .filteredOn(prop -> prop.is(PropKind.Role.OVEN))
          .hasSize(2);
    }
  }
}
