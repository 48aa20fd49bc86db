package hotplate.host.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.input.Input;
import hotplate.host.Tally;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Rig;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryTest {
  private static final long PLENTY = 1L << 40;

  private final Rig rig = new Rig();
  private final List<String> digests = new ArrayList<>();

  /** Plays with a keyframe every ten ticks and an edit at tick 25, and notes each tick's digest. */
  private History play(History.Limits limits, int ticks) {
    try (Simulation simulation = rig.start()) {
      var history = new History(Rig.keyframe(simulation), limits);
      var random = new SplittableRandom(7);
      digests.add(simulation.digest());
      while (simulation.tick() < ticks) {
        TickRecord next = random.nextInt(5) == 0 ? Rig.PRESS : Rig.IDLE;
        if (simulation.tick() == 25) {
          rig.installed.put(Tally.STEP_FILE, "70");
          next = next.withReload(simulation.content().refreshed());
        }
        history.append(simulation.step(next));
        digests.add(simulation.digest());
        if (simulation.tick() % 10 == 0) {
          history.keep(Rig.keyframe(simulation));
        }
      }
      return history;
    }
  }

  @Test
  void anyTickComesBackAsItWasInAnyOrderAndWithNoEffects() {
    History history = play(History.Limits.PLAY, 64);

    new SplittableRandom(1)
        .ints(80, 0, 65)
        .forEach(
            tick -> {
              try (Simulation then = history.stateAt(tick, rig::restore)) {
                assertThat(then.digest()).as("tick %d", tick).isEqualTo(digests.get(tick));
                assertThat(then.takeEffects()).isEmpty();
              }
            });
  }

  @Test
  void playGoesOnFromATickThatWasCutBackTo() {
    History history = play(History.Limits.PLAY, 64);
    List<TickRecord> future = history.records(33, 64);

    history.truncate(33);

    try (Simulation simulation = history.stateAt(history.lastTick(), rig::restore)) {
      future.forEach(record -> history.append(simulation.step(TickRecord.live(record.input()))));
      assertThat(history.latest().tick()).isEqualTo(30);
      assertThat(simulation.digest()).isEqualTo(digests.get(64));
    }
  }

  @Test
  void onlyTheLimitsWorthOfTicksIsKept() {
    History history = play(new History.Limits(25, 10, PLENTY, false), 100);

    assertThat(history.firstTick()).isEqualTo(70);
    assertThat(history.stateAt(71, rig::restore).digest()).isEqualTo(digests.get(71));
    assertThatThrownBy(() -> history.stateAt(69, rig::restore))
        .hasMessage("the history has ticks 70 to 100, not 69");
  }

  @Test
  void theCapOnMemoryLeavesTheLatestKeyframeAtLeast() {
    long one = Rig.keyframe(rig.start()).state().byteCount();

    History thinned = play(new History.Limits(PLENTY, 10, 4 * one, false), 100);

    assertThat(thinned.firstTick()).as("gaps widen before the reach shortens").isZero();
    assertThat(keyframesOf(thinned)).hasSizeBetween(2, 4).endsWith(100L);
    assertThat(thinned.stateAt(77, rig::restore).digest()).isEqualTo(digests.get(77));
    assertThat(play(new History.Limits(PLENTY, 10, 1, false), 105).firstTick()).isEqualTo(100);
  }

  @Test
  void aRecordingKeepsEveryTickAndIsCutWhereTheRulesChange() {
    History history = play(new History.Limits(5, 10, 1, true), 50);
    Keyframe last = history.latest();
    history.keep(
        new Keyframe(50, last.state(), last.content(), List.of(new BundleId("b", "2", ""))));
    history.append(Rig.IDLE);

    assertThat(history.stretches())
        .extracting(stretch -> stretch.start().tick() + "+" + stretch.records().size())
        .containsExactly("0+50", "50+1");
    assertThat(history.stateAt(37, rig::restore).digest()).isEqualTo(digests.get(37));
  }

  @Test
  void aRecordingIsCutBeforeAStretchOutgrowsAFile() {
    History history = play(History.Limits.RECORDING, 0);
    Keyframe first = history.latest();
    for (int hour = 0; hour < 3; hour++) {
      Collections.nCopies(216_001, Rig.IDLE).forEach(history::append);
      history.keep(new Keyframe(history.lastTick(), first.state(), first.content(), List.of()));
    }

    assertThat(history.stretches())
        .extracting(stretch -> stretch.records().size())
        .containsExactly(216_001, 216_001, 216_001, 0);
  }

  private static List<Long> keyframesOf(History history) {
    return Stream.iterate(
            Optional.of(history.keyframeFor(history.firstTick())),
            Optional::isPresent,
            each -> history.keyframeAfter(each.orElseThrow().tick()))
        .map(each -> each.orElseThrow().tick())
        .toList();
  }

  @Test
  void anHourHasCloseKeyframesOnlyAtItsEndAndGivesEveryRecordBack() {
    Keyframe first = Rig.keyframe(rig.start());
    var history = new History(first, History.Limits.TIMELINE);
    PinnedContent edit = first.content();
    LongFunction<TickRecord> recordAt =
        tick -> tick % 1009 == 0 ? Rig.PRESS.withReload(edit) : Rig.IDLE;
    long end = 62 * 3600;
    for (long tick = 0; tick < end; tick++) {
      history.append(recordAt.apply(tick));
      if (history.lastTick() % (tick < end - 10_000 ? 300 : 30) == 0) {
        history.keep(new Keyframe(history.lastTick(), first.state(), edit, List.of()));
      }
    }

    List<Long> kept = keyframesOf(history);
    assertThat(history.firstTick()).isBetween(2 * 3600L - 900, 2 * 3600L);
    assertThat(kept).hasSizeLessThan(500);
    for (int at = 1; at < kept.size(); at++) {
      assertThat(kept.get(at) - kept.get(at - 1))
          .isLessThanOrEqualTo(kept.get(at) > end - 7200 ? 30 : 900);
    }
    assertThat(history.records(8000, 20_000))
        .isEqualTo(LongStream.range(8000, 20_000).mapToObj(recordAt).toList());
  }

  @Test
  void theFutureStaysWhileItIsFollowedAndLeavesItsInputWhenItIsNot() {
    History history = play(History.Limits.PLAY, 64);
    history.moveTo(33);

    try (Simulation simulation = history.stateAt(33, rig::restore)) {
      history.append(simulation.step(history.next().orElseThrow()));
      assertThat(history.knownTick()).isEqualTo(64);
      assertThat(history.stateAt(64, rig::restore).digest()).isEqualTo(digests.get(64));
      List<Input> input = history.records(35, 64).stream().map(TickRecord::input).toList();

      history.append(
          simulation.step(history.next().orElseThrow()).withReload(simulation.content()));
      assertThat(history.knownTick()).isEqualTo(35);
      assertThat(keyframesOf(history)).endsWith(30L);
      for (Input each : input) {
        assertThat(history.next()).contains(TickRecord.live(each));
        history.append(simulation.step(history.next().orElseThrow()));
      }
      assertThat(history.next()).isEmpty();
      assertThat(simulation.digest()).isEqualTo(digests.get(64));
    }
  }

  @Test
  void ticksThatAreDoneAgainUnderOtherContentReplaceTheirRecords() {
    History history = play(History.Limits.PLAY, 40);
    history.dropKeyframesAfter(20);

    Simulation redone =
        history.redo(rig.restore(history.latest()), played -> TickRecord.live(played.input()));

    assertThat(redone.digest()).isNotEqualTo(digests.get(40));
    assertThat(history.stateAt(40, rig::restore).digest()).isEqualTo(redone.digest());
  }
}
