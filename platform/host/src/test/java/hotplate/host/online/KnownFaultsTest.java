package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.online.Participant;
import hotplate.host.online.SimulatedLink.Quality;
import hotplate.host.online.wire.InputChange;
import hotplate.host.online.wire.SeatInput;
import hotplate.host.online.wire.SeatInputs;
import hotplate.host.run.GameStart;
import hotplate.host.run.RunOptions;
import hotplate.host.store.Save;
import hotplate.testkit.Inputs;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Faults that other games' netcode has had, each as a kind. */
class KnownFaultsTest extends SessionFixture {
  @Test
  void aCorrectionAtTheLimitOfPredictionIsNotLostWithThreePlayers() {
    host(RELAY);
    Machine cutOff = joined("Ann", 1, Quality.USUAL);
    Machine other = joined("Bo", 1, Quality.USUAL);

    cutOff.link.cut(3000);
    session.run(2000);
    assertThat(cutOff.shown("ticks") - cutOff.confirmed("ticks")).isEqualTo(Prediction.MOST_TICKS);
    other.press();
    cutOff.press();
    session.run(3000);

    assertThat(List.of(cutOff.shown("m1"), cutOff.shown("m2"))).containsExactly(1, 1);
    session.endInAgreement();
  }

  @Test
  void wrongGuessesRaiseNoDesync() {
    Machine host = host(Launch.of("relay", Map.of("air", "")));
    Machine guest = joined("Ann", 1, Quality.POOR);
    host.habit = () -> Inputs.tap(Relay.actionOf(0));

    session.run(4000);

    assertThat(guest.session.report().rollbacks()).isGreaterThan(30);
    assertThat(guest.session.report().desyncs()).isZero();
    session.endInAgreement();
  }

  @Test
  void aPlayerWhoHasCaughtUpLeavesAndAWatcherVanishesAndTheRestPlayOn() {
    Machine host = host(RELAY);
    Machine leaver = joined("Ann", 1, Quality.USUAL);
    Machine watcher = joined("Bo", 0, Quality.USUAL);
    joined("Cy", 1, Quality.USUAL);
    session.stall(leaver, 1000);
    session.run(3000);

    leaver.session.close();
    watcher.link.cut(60_000);
    session.run(11_000);

    assertThat(host.status().participants())
        .extracting(Participant::name)
        .containsExactly("Hal", "Cy");
    assertThat(host.confirmed("vacant")).isEqualTo(0b10);
    session.endInAgreement();
  }

  @Test
  void aWindowThatDrewNothingForSecondsCatchesUpAndItsInputIsOnTimeAgain() {
    Machine host = host(RELAY);
    Machine guest = joined("Ann", 1, Quality.USUAL);

    session.stall(guest, 8000);
    session.run(13_000);

    assertThat(guest.shown("ticks") - host.confirmed("ticks")).isBetween(4, 14);
    assertThat(host.confirmed("ticks") - guest.confirmed("ticks")).isLessThan(30);
    session.endInAgreement();
  }

  @Test
  void aMachineThatDrawsFourFramesASecondStillCatchesUpAndJoins() {
    Machine host = host(RELAY);
    Machine slow = session.join("Ann", 1, Quality.USUAL);
    session.runUntil(() -> host.status().participants().size() == 2);
    session.stall(slow, 1000);
    slow.frameNanos = 240 * SimulatedLink.MILLISECOND;

    assertThat(session.runUntil(() -> session.isIn(slow))).isLessThan(4000);
  }

  @Test
  void veryOldInputTakesEffectNowAndRollsNothingBack() {
    Machine host = host(RELAY);
    Machine other = joined("Bo", 1, Quality.PERFECT);
    Machine late = joined("Ann", 1, Quality.PERFECT);
    late.link.cut(8000);
    late.press();
    session.run(7900);
    long rollbacks = other.session.report().rollbacks();

    session.run(1000);

    assertThat(host.confirmed("m2")).isEqualTo(1);
    assertThat(host.session.report().rollbacks()).isZero();
    assertThat(other.session.report().rollbacks() - rollbacks).isBetween(1L, 3L);
    assertThat(other.shown("ticks") - other.confirmed("ticks")).isLessThan(10);
  }

  @Test
  void stateOutsideTheSnapshotIsNamedOnALateJoinerWhoThenRecovers() {
    host(Launch.of("relay", Map.of("hidden", "")));
    Machine early = joined("Ann", 1, Quality.PERFECT);
    session.run(2000);
    Machine late = joined("Bo", 1, Quality.USUAL);

    session.run(5000);

    assertThat(early.session.report().desyncs()).isZero();
    assertThat(late.session.report().desyncs()).isEqualTo(1);
    assertThat(late.notices())
        .singleElement()
        .asString()
        .contains("tick 240", "relay.remembered (1 against 2)");
    assertThat(late.services.folders().logs().resolve("desync-relay-1").toFile().list())
        .containsOnly("guest.zip", "host.zip");
    session.endInAgreement();
  }

  @Test
  void aJoinerWhoQuitsOrHangsInMidDownloadHoldsNobodyUp() {
    Machine host = host(RELAY);
    Machine quitter = session.join("Ann", 1, Quality.POOR);
    Machine hanger = session.join("Bo", 1, Quality.POOR);
    session.runUntil(() -> host.status().participants().size() == 3);
    session.run(200);
    assertThat(List.of(quitter, hanger)).noneMatch(machine -> machine.session.isPlaying());
    quitter.session.close();
    session.stall(hanger, 40_000);
    int before = host.confirmed("ticks");

    Machine third = session.join("Cy", 1, Quality.USUAL);
    long millis = session.runUntil(() -> session.isIn(third));

    assertThat(millis).isLessThan(2000);
    assertThat(host.confirmed("ticks") - before).isCloseTo((int) (millis * 60 / 1000), within(2));
    session.run(41_000);
    assertThat(hanger.ending()).contains("stopped answering");
    session.endInAgreement();
  }

  @Test
  void aLongBacklogOfInputGoesInSmallDatagrams() {
    Machine host = host(RELAY);
    Machine guest = joined("Ann", 1, Quality.USUAL);
    guest.habit =
        () ->
            new Input(
                Inputs.tap(Relay.actionOf(1)).players(),
                Inputs.click("x".repeat(64)).pointer(),
                "y".repeat(32));

    // The simulated link refuses a datagram over the transport's limit.
    guest.link.cut(2000);
    session.run(2000);
    guest.habit = () -> Inputs.IDLE;
    session.runUntil(() -> host.confirmed("m1") == guest.pressesMade);

    assertThat(guest.pressesMade).isGreaterThan(100);
    session.endInAgreement();
  }

  @Test
  void inputThatComesEarlyWaitsForItsTick() {
    var queue = new InputQueue();
    queue.add(new InputChange(1, 30, SeatInput.of(Inputs.tap(Action.USE), Relay.FOUR)));

    assertThat(
            LongStream.range(0, 60).filter(tick -> SeatInputs.at(queue.take(tick), 0).hasPresses()))
        .containsExactly(30L);
  }

  @Test
  void whenTheHostVanishesAGuestHasTheGameSavedAndHostsItOn() {
    host(1, RELAY, ONE_PLAYER, RunOptions.Storing.PROGRESS);
    Machine guest = joined("Ann", 1, Quality.USUAL);
    guest.press();
    session.run(2000);

    guest.link.cut(60_000);
    session.run(11_000);

    assertThat(guest.ending()).contains("connection to the host is lost", "saved as 'online'");
    Save save = guest.services.saves().read("relay", GuestSession.SAVE);
    assertThat(save.local()).isFalse();
    Machine next = host(RELAY);
    next.engine.open(GameStart.from(save));
    assertThat(joined("Bo", 1, Quality.USUAL).confirmed("m1")).isEqualTo(1);
    session.endInAgreement();
  }
}
