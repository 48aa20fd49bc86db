package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.scene.Viewport;
import hotplate.api.seat.Seats;
import hotplate.codebread.Machines.Machine;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.state.Person;
import hotplate.testkit.DrawingContract;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import hotplate.testkit.TestSeats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OnlineTest {
  @Test
  void eachMachineShowsItsOwnPlayersAndAWatcherTheWholeShip() {
    try (var session = new Machines(4, 0, "")) {
      Machine first = session.add(0);
      Machine second = session.add(1);
      Machine pair = session.add(2, 3);
      Machine watcher = session.add();
      session.hold(1, Action.RIGHT, 30);

      assertThat(first.frame().views())
          .extracting(RecordingScene.RecordedView::viewport)
          .containsExactly(Viewport.FULL);
      assertThat(cameraX(second)).isGreaterThan(cameraX(first) + 1);
      assertThat(pair.frame().views()).hasSize(1);
      assertThat(pair.frame().canvas().texts()).filteredOn("O₂"::equals).hasSize(2);
      assertThat(watcher.frame().views()).hasSize(1);
      assertThat(first.reads()).contains("O₂").doesNotContain("Join");
      assertThat(watcher.reads()).doesNotContain("O₂");
    }
  }

  @Test
  void eachMachineHearsFromWhereItsPlayerStands() {
    try (var session = new Machines(2, 0, "")) {
      Machine first = session.add(0);
      Machine second = session.add(1);
      session.hold(1, Action.RIGHT, 30);
      first.context.audio().clear();
      second.context.audio().clear();
      session.tap(1, Actions.MARKER);

      assertThat(first.context.audio().played().get(0).playback().pan()).isGreaterThan(0.2f);
      assertThat(second.context.audio().played().get(0).playback().pan()).isZero();

      first.context.audio().clear();
      second.context.audio().clear();
      session.tap(1, Action.USE);
      assertThat(first.context.audio().played()).isEmpty();
      assertThat(second.context.audio().played()).hasSize(1);
    }
  }

  @Test
  void theComputerStandsInForALeaverUntilTheyReturn() {
    try (var session = new Machines(2, 0, "")) {
      Machine host = session.add(0);
      Person olive = session.person(1);
      olive.inventory.add(host.game.shiftState().newItem("codebread:cheese", olive.x, olive.y));
      session.vacant(1);
      assertThat(olive.isComputer()).isTrue();
      assertThat(olive.inventory.items).hasSize(1);
      assertThat(host.reads()).contains("The computer stands in for Olive");

      Machine returning = session.add(1);
      returning.seats.vacant(1);
      session.pass(300);
      assertThat(olive.walkedMetres).isGreaterThan(2);

      session.vacant();
      float walked = olive.walkedMetres;
      session.pass(60);
      assertThat(olive.walkedMetres).isEqualTo(walked);
      assertThat(host.game.shiftState().world().crew).hasSize(2);
      assertThat(returning.reads()).contains("Olive (player 2) has come aboard", "O₂");
    }
  }

  @Test
  void newcomersTakeACrewmatesPlaceAndNeverALeavers() {
    try (var session = new Machines(0, 4, "")) {
      session.add();
      session.pass(30);
      session.seats = 1;
      session.add(0);
      session.pass(1);
      session.seats = 2;
      session.vacant(0);

      assertThat(List.of(0, 1, 2, 3))
          .extracting(index -> session.person(index).player)
          .containsExactly(0, 1, Person.COMPUTER, Person.COMPUTER);
      assertThat(session.person(0).isComputer()).isTrue();
      assertThat(session.person(1).isComputer()).isFalse();
    }
  }

  @Test
  void vacantSeatsThatNobodyHasHadBringNobodyAboard() {
    try (var session = new Machines(1, 0, "")) {
      Machine host = session.add(0);
      session.seats = 4;
      session.vacant(1, 2, 3);
      assertThat(host.game.shiftState().world().crew).hasSize(1);
    }
  }

  @Test
  void anOnlineSaveLeavesNobodyStandingWhenHostedWithFewerOrPlayedAtOneScreen() {
    try (var session = new Machines(3, 0, "")) {
      Machine host = session.add(0);
      session.pass(1);
      Snapshot saved = host.game.snapshot();

      session.seats = 2;
      session.pass(1);
      assertThat(computers(host)).containsExactly(false, false, true);

      host.context.withSeats(Seats.ONE_SCREEN);
      host.restore(saved);
      session.seats = 3;
      session.pass(1);
      assertThat(computers(host)).containsExactly(false, true, true);
      assertThat(host.frame().views()).hasSize(1);
      assertThat(host.reads()).doesNotContain("Resume");

      session.tap(1, Action.USE);
      session.pass(1);
      assertThat(computers(host)).containsExactly(false, false, true);
      session.tap(1, Actions.PAUSE);
      assertThat(host.game.viewModel().screen()).isEqualTo(Screen.PAUSE);

      host.context.withSeats(host.seats);
      session.pass(1);
      assertThat(host.game.viewModel().screen()).isEqualTo(Screen.PLAY);
    }
  }

  @Test
  void nobodyStopsTheShiftAndTheFlowPictureIsOnePlayersOwn() {
    try (var session = new Machines(2, 0, "")) {
      Machine first = session.add(0);
      Machine second = session.add(1);
      session.tap(1, Actions.FLOW, Actions.PAUSE);
      session.pass(10);
      session.hold(0, Action.DOWN, 10);

      assertThat(first.game.shiftState().world().tick).isEqualTo(22);
      assertThat(session.person(0).walkedMetres).isPositive();
      assertThat(session.person(1).walkedMetres).isZero();
      assertThat(first.reads()).doesNotContain("Resume");
      assertThat(second.reads()).doesNotContain("Resume");
      assertThat(first.game.viewModel().flow()).isFalse();
      assertThat(second.game.viewModel().flow()).isTrue();
    }
  }

  @Test
  void onlyTheFirstPlayerPresentRestarts() {
    try (var session = new Machines(2, 0, "")) {
      Machine first = session.add(0);
      Machine second = session.add(1);
      session.pass(2);
      session.tap(1, Actions.RESTART);
      assertThat(first.game.shiftState().world().tick).isEqualTo(3);
      assertThat(second.context.notices()).containsExactly("Only player 1 can end the shift.");
      assertThat(first.context.notices()).isEmpty();

      session.vacant(0);
      session.tap(1, Actions.RESTART);
      assertThat(first.game.shiftState().world().tick).isZero();
      assertThat(computers(first)).containsExactly(true, false);

      session.vacant();
      session.tap(0, Actions.SELECT);
      assertThat(second.game.viewModel().screen()).isEqualTo(Screen.SELECT);
    }
  }

  @Test
  void guestsOfADedicatedHostGoOnFromTheResults() {
    try (var session = new Machines(0, 1, "")) {
      Machine host = session.add();
      session.endShift(0);
      session.pass(300);
      assertThat(host.game.viewModel().screen()).isEqualTo(Screen.RESULTS);
      assertThat(host.game.finished()).isFalse();
      assertThat(host.game.idle()).isFalse();

      Machine first = session.add(0);
      Machine second = session.add(1);
      session.seats = 2;
      session.pass(1);
      session.click(1, Row.hitArea(1));
      assertThat(first.reads()).contains("You", "Player 2", "Computer");
      assertThat(second.reads()).contains("Player 1", "You");

      session.tap(1, Action.BACK);
      assertThat(second.context.hasLeft()).isTrue();
      assertThat(first.context.hasLeft()).isFalse();
      session.vacant(1);
      session.tap(0, Action.USE);
      assertThat(computers(host)).containsExactly(false, true);
    }
  }

  @Test
  void eachMachineKeepsItsOwnScores() {
    try (var session = new Machines(1, 0, "")) {
      Machine host = session.add(0);
      session.endShift(300);
      session.tap(0, Action.USE);
      session.seats = 2;
      Machine guest = session.add(1);
      Machine watcher = session.add();
      session.pass(1);
      session.endShift(100);
      guest.restore(guest.game.snapshot());

      assertThat(host.reads()).contains("Best 300");
      assertThat(guest.reads()).contains("A new best!").doesNotContain("Best 300");
      assertThat(watcher.reads()).doesNotContainIgnoringCase("best");
      assertThat(guest.context.storage().names("")).containsExactly("scores.json");
      assertThat(watcher.context.storage().names("")).isEmpty();
    }
  }

  @Test
  void overHereShowsForAMomentAndAtTheEdgeOfAViewThatMissesIt() {
    try (var session = new Machines(2, 0, "")) {
      Machine pair = session.add(0, 1);
      session.pass(1);
      session.person(1).place(13.5f, 4.5f);
      session.person(0).place(1.5f, 4.5f);
      session.tap(1, Actions.MARKER, Actions.MARKER);

      for (RecordingScene.RecordedView view : pair.frame().views()) {
        assertThat(view.canvas().marks(RecordingCanvas.Kind.TEXT))
            .filteredOn(mark -> mark.name().equals("Over here!"))
            .singleElement()
            .matches(mark -> mark.clip().contains(mark.box().x(), mark.box().y()));
      }
      session.pass(160);
      assertThat(pair.reads()).doesNotContain("Over here!");
    }
  }

  @Test
  @Tag("full")
  void aGameThatIsRestoredInEveryFrameLooksAndSoundsTheSame() {
    String shift =
        "seconds = 30\n"
            + Play.incident("fire", 0.1, "")
            + "[shift.tuning]\nmeteor_warning_seconds = 0.5\n"
            + Play.incident("meteor", 0.1, "");
    FolderContent content = Packs.base().put(Play.FILE, Play.GALLEY + shift);
    var launch = new Launch("codebread", Map.of("shift", "test:galley"), 2, 1, 1);
    var buttons = new ArrayList<>(Actions.CONTROLS.actions());
    buttons.removeAll(List.of(Action.BACK, Actions.PAUSE));
    var inputs = new ArrayList<>(Inputs.random(2, buttons, 2, 110));
    inputs.addAll(Inputs.random(3, buttons, 1, 20));
    inputs.addAll(List.of(Inputs.tap(Actions.SELECT), Inputs.tap(Action.DOWN), Inputs.IDLE));
    DrawingContract.assertSurvivesRestores(
        new CodeBread(new PlainScheduler(), List.of()),
        () ->
            new TestContext(launch, content).withAir(new StillAir()).withSeats(TestSeats.online(0)),
        inputs);
  }

  @Test
  void theStarsLeapAndTheShipIsNotBuiltAgainThoughTheResultsAreRestored() {
    try (var session = new Machines(2, 0, "")) {
      Machine host = session.add(0);
      Machine guest = session.add(1);
      session.endShift(5000);
      var meshes = new ArrayList<Object>();
      var stars = new ArrayList<List<RecordingCanvas.Mark>>();
      for (int tick = 0; tick < 12; tick++) {
        session.pass(1);
        guest.restore(guest.game.snapshot());
        RecordingScene frame = guest.frame();
        meshes.add(frame.placed(RecordingScene.Drawn.class).get(0).mesh());
        stars.add(frame.canvas().marks(RecordingCanvas.Kind.POLYGON));
        assertThat(stars.get(tick))
            .isEqualTo(host.frame().canvas().marks(RecordingCanvas.Kind.POLYGON));
      }
      assertThat(stars.get(0)).isNotEqualTo(stars.get(11));
      assertThat(meshes).containsOnly(meshes.get(0));
    }
  }

  @Test
  void aDamagedOnlineSnapshotIsRefusedOrPlays() {
    try (var session = new Machines(3, 0, "")) {
      Machine host = session.add(0);
      session.vacant(2);
      session.tap(0, Actions.MARKER, Actions.FLOW, Actions.PAUSE);
      GameContract.assertSurvivesDamage(
          host.provider,
          () -> host.context,
          host.game.snapshot(),
          Collections.nCopies(3, Input.of(PlayerInput.NONE, PlayerInput.NONE)),
          1,
          150);
    }
  }

  private static float cameraX(Machine machine) {
    return machine.frame().views().get(0).camera().target().x();
  }

  private static List<Boolean> computers(Machine machine) {
    return machine.game.shiftState().world().crew.stream().map(Person::isComputer).toList();
  }
}
