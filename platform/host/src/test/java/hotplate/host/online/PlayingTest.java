package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.online.Participant;
import hotplate.host.BareHost;
import hotplate.host.online.SimulatedLink.Quality;
import hotplate.host.run.GameStart;
import hotplate.host.run.RunOptions;
import hotplate.host.simulation.Simulation;
import hotplate.host.store.Replay;
import hotplate.host.store.ReplayFiles;
import hotplate.testkit.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.BundleException;

class PlayingTest extends SessionFixture {
  @Test
  void ownInputShowsInTheNextFrameAndReachesTheHostInItsOwnTick() {
    Machine host = host(RELAY);
    Machine guest = joined("Ann", 1, new Quality(75, 20, 0, 0));
    session.run(5000);
    long rollbacks = guest.session.report().rollbacks();

    for (int presses = 1; presses <= 10; presses++) {
      guest.press();
      int made = presses;
      session.runUntil(() -> guest.pressesMade == made);
      assertThat(guest.shown("m1")).isEqualTo(presses);
      assertThat(host.confirmed("m1")).isEqualTo(presses - 1);
      session.run(300);
    }

    assertThat(guest.session.report().rollbacks()).isEqualTo(rollbacks);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.02, 0.02})
  void aClockThatDriftsIsStretchedAndNeverJumps(double drift) {
    Machine host = host(RELAY);
    Machine guest = session.join("Ann", 1, Quality.USUAL);
    guest.drift = drift;
    session.run(4000);

    for (int frame = 0; frame < 1500; frame++) {
      long before = guest.session.ticks();
      session.run(16);
      assertThat(guest.session.ticks() - before).isBetween(0L, 2L);
      assertThat(guest.shown("ticks") - host.confirmed("ticks")).isBetween(3, 14);
    }
  }

  @Test
  void aGuestThatDrawsThreeFramesASecondStillCatchesUpAndIsSeated() {
    host(RELAY);
    Machine guest = session.join("Ann", 1, Quality.USUAL);
    guest.frameNanos = 333 * SimulatedLink.MILLISECOND;

    assertThat(session.runUntil(() -> session.isIn(guest))).isLessThan(5000);
    assertThat(guest.session.report().seats()).containsExactly(2);
  }

  @Test
  void theFirstTickWaitsForTheGuestsAndThenNothingWaits() {
    Machine host =
        host(1, RELAY, new HostSession.Options("Hal", 1, 2, false), RunOptions.Storing.NOTHING);
    Machine first = joined("Ann", 1, Quality.USUAL);
    session.run(2000);
    assertThat(host.confirmed("ticks")).isZero();
    assertThat(first.status().trouble()).isEqualTo("Waiting for 1 more guest.");

    joined("Bo", 0, Quality.USUAL);
    first.session.close();
    session.run(1000);

    assertThat(host.confirmed("ticks")).isGreaterThanOrEqualTo(60);
    session.endInAgreement();
  }

  @Test
  void fourPlayInAnyMixEightWatchAndTheNextAreToldWhy() {
    host(RELAY);
    Machine pair = joined("Ann", 2, Quality.PERFECT);
    Machine tooMany = joined("Bo", 2, Quality.PERFECT);
    Machine last = joined("Cy", 1, Quality.PERFECT);
    List<Machine> watchers =
        IntStream.range(0, 9).mapToObj(each -> joined("W" + each, 0, Quality.PERFECT)).toList();
    pair.plan(Inputs.tap(1, Action.UP));
    watchers.get(0).press();
    session.run(500);

    assertThat(tooMany.ending()).contains("room for 1 more", "--watch");
    assertThat(watchers.get(8).ending()).contains("8 watchers");
    assertThat(List.of(pair, last, watchers.get(0)))
        .extracting(machine -> machine.session.report().seats())
        .containsExactly(List.of(2, 3), List.of(4), List.of());
    assertThat(IntStream.range(0, 4).map(seat -> session.host.confirmed("seat" + seat)))
        .containsExactly(0, 0, 1, 0);
    session.endInAgreement();
  }

  @Test
  void aSeatIsKeptForWhoeverLeftItAndGoesToAnotherOnlyWhenNoneIsFree() {
    host(RELAY);
    joined("Ann", 1, Quality.PERFECT).session.close();
    Machine bo = joined("Bo", 1, Quality.PERFECT);
    Machine ann = joined("Ann", 1, Quality.PERFECT);
    assertThat(bo.session.report().seats()).containsExactly(3);
    assertThat(ann.session.report().seats()).containsExactly(2);

    // Her machine crashes, and is back before the host has noticed.
    session.stall(ann, 60_000);
    session.run(3000);
    Machine again = session.join("Ann", 1, Quality.PERFECT);
    session.runUntil(() -> session.isIn(again));
    assertThat(again.session.report().seats()).containsExactly(2);

    bo.session.close();
    Machine pair = session.join("Cy", 2, Quality.PERFECT);
    session.runUntil(() -> session.isIn(pair));
    assertThat(pair.session.report().seats()).containsExactly(4, 3);
  }

  @Test
  void someoneAtAGuestsScreenJoinsByPressingAButton() {
    host(RELAY);
    Machine guest = joined("Ann", 1, Quality.USUAL);

    guest.plan(Inputs.tap(1, Action.USE));
    session.run(1000);

    assertThat(guest.session.report().seats()).containsExactly(2, 3);
  }

  @Test
  void inAGameForOneAllTakeTurnsInItsSeat() {
    Machine host = host(Launch.of("solo", Map.of()));
    Machine guest = joined("Ann", 1, Quality.USUAL);

    host.press();
    guest.press();
    session.run(1000);

    assertThat(guest.session.report().seats()).containsExactly(1);
    assertThat(guest.confirmed("seat0")).isEqualTo(2);
  }

  @Test
  void leavingTheGameTakesOutOnlyTheMachineThatAsked() {
    Machine host = host(RELAY);
    Machine leaver = joined("Ann", 1, Quality.USUAL);
    Machine other = joined("Bo", 1, Quality.USUAL);

    leaver.plan(Inputs.tap(Action.BACK));
    session.run(1500);
    assertThat(session.present()).containsExactly(host, other);

    host.plan(Inputs.tap(Action.BACK));
    session.run(1500);
    assertThat(other.ending()).startsWith("The host has ended the game.");
  }

  @Test
  void anEditReachesAGuestWithOtherFilesAtTheSameTick() throws BundleException {
    content(bare).put(Relay.STEP_FILE, "1");
    Machine host = host(RELAY);
    try (BareHost elsewhere = platform("elsewhere")) {
      content(elsewhere).put(Relay.STEP_FILE, "777");
      Machine guest =
          session.join(session.hello("Ann", 1), Quality.USUAL, elsewhere.host().services());
      session.run(2000);

      content(bare).put(Relay.STEP_FILE, "1000");
      content(elsewhere).put(Relay.STEP_FILE, "555");
      session.run(2000);

      session.endInAgreement();
      assertThat(guest.session.report().desyncs()).isZero();
      assertThat(host.confirmed("sum")).isBetween(119_000, 122_000);
      shutDown();
    }
  }

  @Test
  void guestsFollowTheHostToAnotherGame() {
    Machine host = host(RELAY);
    Machine guest = joined("Ann", 1, Quality.USUAL);

    host.engine.open(GameStart.anew(Launch.of("solo", Map.of())));
    session.run(2000);

    assertThat(guest.engine.launch().game()).isEqualTo("solo");
    assertThat(guest.session.report().seats()).containsExactly(1);
    session.endInAgreement();
  }

  @Test
  void eachPlayerKeepsScoresAndOnlyTheHostWritesANamedFile() {
    Path exported = folder.resolve("exported");
    Machine host =
        host(
            1,
            Launch.of("relay", Map.of("export", exported.toString())),
            ONE_PLAYER,
            RunOptions.Storing.PROGRESS);
    Machine guest = joined("Ann", 1, Quality.USUAL);
    Machine watcher = joined("Bo", 0, Quality.USUAL);
    host.plan(Inputs.tap(Action.USE));
    session.run(1000);

    session.endInAgreement();
    shutDown();

    assertThat(List.of(host, guest, watcher))
        .extracting(
            machine -> Files.exists(machine.services.folders().saves().resolve("relay/data/score")))
        .containsExactly(true, true, false);
    assertThat(folder.toFile().list((parent, name) -> name.startsWith("exported")))
        .containsExactly("exported-true");
  }

  @Test
  void theHostsRecordingOfASessionPlaysBack() {
    Machine host = host(1, RELAY, ONE_PLAYER, RunOptions.Storing.RECORDING);
    Machine guest = joined("Ann", 1, Quality.USUAL);
    guest.plan(new Input(Inputs.IDLE.players(), Inputs.click("tile").pointer(), "abc"));
    session.run(1000);
    guest.session.close();
    session.run(1000);
    String check = host.session.report().check();
    host.engine.end();
    Path file = folder.resolve("session.replay");
    new ReplayFiles().write(new Replay(Map.of(), host.engine.takes()), file);

    Replay.Take take =
        new ReplayFiles().read(file, content(bare)).get().orElseThrow().takes().get(0);
    host.engine.open(GameStart.from(take));
    take.records().forEach(host.engine::tick);

    assertThat(host.engine.inspect(Simulation::check)).contains(check);
  }

  @Test
  void namesPingsMarkersAndABadConnectionShow() {
    Machine host = host(RELAY);
    Machine near = joined("hal", 1, Quality.USUAL);
    Machine far = joined("Bo\u001b[2J", 0, Quality.POOR);
    IntStream.range(0, 9).forEach(each -> near.session.mark(0.25f, 0.5f));
    session.run(3000);

    List<Participant> seen = far.status().participants();

    assertThat(seen).extracting(Participant::name).containsExactly("Hal", "hal 2", "Bo [2J");
    assertThat(seen)
        .extracting(Participant::link)
        .containsExactly(Participant.Link.GOOD, Participant.Link.GOOD, Participant.Link.BAD);
    assertThat(seen.get(1).pingMillis()).isBetween(150, 220);
    assertThat(far.markers).isEqualTo(host.markers).containsOnly("hal 2 at 0.25").hasSize(3);
  }

  @Test
  void onlyTheHostsSilenceIsBlamedOnTheHost() {
    host(RELAY);
    Machine guest = joined("Ann", 1, Quality.USUAL);
    guest.frameNanos = 3000 * SimulatedLink.MILLISECOND;
    session.run(5000);
    assertThat(guest.status().trouble()).isEmpty();

    guest.link.cut(9000);
    session.run(8000);

    assertThat(guest.status().trouble()).contains("Nothing comes from the host");
  }

  @Test
  void aSoundPlaysOnceAtOnceHoweverItsTickIsCorrected() {
    var ledger = new SoundLedger();
    ledger.beginPrediction();
    assertThat(ledger.predict(10, Relay.DING)).isTrue();

    // A correction moves it, and reveals someone else's.
    ledger.beginPrediction();
    assertThat(List.of(ledger.predict(12, Relay.DING), ledger.predict(13, Relay.DING)))
        .containsExactly(false, true);

    assertThat(LongStream.of(12, 13, 14).mapToObj(tick -> ledger.confirm(tick, Relay.DING)))
        .containsExactly(false, false, true);
  }
}
