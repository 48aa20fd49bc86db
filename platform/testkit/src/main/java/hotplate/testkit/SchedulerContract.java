package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every {@link Scheduler} must do. Extend it to test one. */
public abstract class SchedulerContract {
  private final List<String> log = new ArrayList<>();
  private float value = -1;

  /** A fresh scheduler. */
  protected abstract Scheduler scheduler();

  @ParameterizedTest
  @CsvSource({"LINEAR, 4, 12", "IN, 1, 9", "OUT, 7, 15", "IN_OUT, 2, 14"})
  void easesAreQuadratic(Ease ease, float atAQuarter, float atThreeQuarters) {
    Timeline timeline = scheduler().open(0);
    timeline.animate(new Span(10, 18, ease), 0, 16, v -> value = v);
    timeline.advanceTo(9);
    assertThat(value).as("before the start").isEqualTo(-1);
    timeline.advanceTo(12);
    assertThat(value).isEqualTo(atAQuarter);
    timeline.advanceTo(16);
    assertThat(value).isEqualTo(atThreeQuarters);
  }

  @Test
  void samplesBetweenTicksWithoutEndingAnything() {
    Timeline timeline = scheduler().open(0);
    timeline.animate(new Span(0, 2, Ease.LINEAR), 0, 8, v -> value = v);
    timeline.at(2, () -> log.add("end"));
    timeline.advanceTo(1);
    timeline.sample(0.5f);
    assertThat(value).isEqualTo(6);
    timeline.sample(1);
    assertThatThrownBy(() -> timeline.sample(1.5f)).isInstanceOf(IllegalArgumentException.class);
    assertThat(log).isEmpty();
    timeline.advanceTo(1);
    assertThat(value).isEqualTo(4);
  }

  @Test
  void rotatesAtConstantSpeedAlongTheShorterArc() {
    Timeline timeline = scheduler().open(0);
    Quaternionf turn = new Quaternionf();
    Quaternionf end = new Quaternionf().rotationY((float) Math.toRadians(240));
    timeline.animate(new Span(0, 4, Ease.LINEAR), new Quaternionf(), end, turn::set);
    timeline.advanceTo(1);
    assertThat(Math.toDegrees(turn.getEulerAnglesYXZ(new Vector3f()).y))
        .isCloseTo(-30, within(0.01));
    timeline.advanceTo(4);
    assertThat(turn).isEqualTo(end);
  }

  @Test
  void chainsEaseOutEaseInAndLinearIntoAJump() {
    Timeline timeline = scheduler().open(0);
    Vector3f place = new Vector3f();
    jump(timeline, place);
    for (int tick = 0; tick <= 20; tick++) {
      timeline.advanceTo(tick);
      float fromApex = (tick - 10) / 10f;
      assertThat(place.y).isCloseTo(1.7f * (1 - fromApex * fromApex), within(1e-5f));
      assertThat(place.x).isCloseTo(0.1f + 0.6f * tick / 20, within(1e-5f));
    }
    timeline.advanceTo(25);
    assertThat(place).isEqualTo(new Vector3f(1.3f, 0, 0));
    assertThat(timeline.pendingCount()).isZero();
  }

  @Test
  void oneLongStepLandsEveryLinkExactlyAndInOrder() {
    Timeline timeline = scheduler().open(0);
    Span first = new Span(1, 4, Ease.OUT);
    timeline.at(4, () -> log.add("between " + value));
    timeline.animate(first.then(3, Ease.IN), 0.3f, 1e-9f, v -> value = v);
    timeline.animate(first, 1e6f, 0.3f, v -> value = v);
    timeline.at(7, () -> log.add("after " + value));
    timeline.advanceTo(1000);
    assertThat(log).containsExactly("between 0.3", "after 1.0E-9");
  }

  @Test
  void aRestoredTimelineGoesOnAsTheFirstDid() {
    for (int savedAt = 0; savedAt <= 26; savedAt++) {
      Vector3f place = new Vector3f();
      Timeline first = scheduler().open(0);
      jump(first, place);
      first.advanceTo(savedAt);
      Vector3f restoredPlace = new Vector3f();
      Timeline restored = scheduler().open(savedAt);
      jump(restored, restoredPlace);
      assertThat(restoredPlace).as("at tick %d", savedAt).isEqualTo(place);
      assertThat(restored.locked("jump")).isEqualTo(first.locked("jump"));
      assertThat(restored.pendingCount()).isEqualTo(first.pendingCount());
    }
  }

  @Test
  void firesOnlyTheActionsStillDue() {
    Timeline timeline = scheduler().open(10);
    for (int tick = 9; tick <= 11; tick++) {
      timeline.at(tick, "tick " + tick, log::add);
    }
    timeline.advanceTo(20);
    assertThat(log).containsExactly("tick 11");
  }

  @Test
  void actionsMayScheduleMoreWithinTheSameStep() {
    Timeline timeline = scheduler().open(0);
    timeline.at(
        2,
        () -> {
          timeline.at(timeline.now(), () -> log.add("same " + timeline.now()));
          timeline.animate(Span.of(timeline.now(), 4, Ease.LINEAR), 0, 4, v -> value = v);
          timeline.at(5, () -> log.add("later " + value));
        });
    timeline.at(2, () -> log.add("second"));
    timeline.advanceTo(9);
    assertThat(log).containsExactly("second", "same 2", "later 3.0");
    assertThat(value).isEqualTo(4);
  }

  @Test
  void aLockIsHeldFromSchedulingToTheLastHoldersEnd() {
    Timeline timeline = scheduler().open(0);
    timeline.animate(new Span(5, 8, Ease.LINEAR), 0, 1, v -> value = v).holding("input");
    timeline.at(6, () -> {}).holding("input");
    assertThat(timeline.locked("input")).isTrue();
    assertThat(timeline.locked("camera")).isFalse();
    timeline.at(8, () -> log.add("locked " + timeline.locked("input")));
    timeline.advanceTo(7);
    assertThat(timeline.locked("input")).isTrue();
    timeline.advanceTo(8);
    assertThat(log).containsExactly("locked false");
  }

  @Test
  void cancellingLeavesTheTargetAndReleasesTheLock() {
    Timeline timeline = scheduler().open(0);
    Scheduled move =
        timeline.animate(new Span(0, 4, Ease.LINEAR), 0, 4, v -> value = v).holding("input");
    Scheduled action = timeline.at(3, () -> log.add("fired"));
    timeline.advanceTo(1);
    move.cancel();
    move.cancel();
    action.cancel();
    timeline.advanceTo(9);
    assertThat(value).isEqualTo(1);
    assertThat(log).isEmpty();
    assertThat(move.pending()).isFalse();
    assertThat(timeline.locked("input")).isFalse();
  }

  @Test
  void theLaterStartWinsWhileTwoRun() {
    Timeline timeline = scheduler().open(5);
    timeline.animate(new Span(4, 20, Ease.LINEAR), 2, 2, v -> value = v);
    timeline.animate(new Span(0, 20, Ease.LINEAR), 1, 1, v -> value = v);
    timeline.advanceTo(6);
    assertThat(value).isEqualTo(2);
  }

  @Test
  void animatesARegisteredType() {
    Timeline timeline = scheduler().open(0);
    Span span = new Span(0, 4, Ease.LINEAR);
    assertThatThrownBy(() -> timeline.animate(span, String.class, "", "qubi", log::add))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("String");
    timeline.register(String.class, (from, to, t) -> to.substring(0, (int) (t * to.length())));
    timeline.animate(span, String.class, "", "qubi", log::add);
    timeline.advanceTo(2);
    assertThat(log).endsWith("qu");
    timeline.advanceTo(4);
    assertThat(log).endsWith("qubi");
  }

  @Test
  void refusesToGoBackToNestOrToOutliveItsClose() {
    Timeline timeline = scheduler().open(5);
    assertThatThrownBy(() -> timeline.advanceTo(4)).isInstanceOf(IllegalArgumentException.class);
    timeline.at(6, () -> timeline.advanceTo(7));
    assertThatThrownBy(() -> timeline.advanceTo(6)).isInstanceOf(IllegalStateException.class);
    Scheduled later = timeline.at(9, () -> {});
    timeline.close();
    assertThat(later.pending()).isFalse();
    assertThatThrownBy(() -> timeline.at(9, () -> {})).isInstanceOf(IllegalStateException.class);
  }

  /** Up, down and a skid, with a steady run-up underneath. */
  private static void jump(Timeline timeline, Vector3f place) {
    Span rise = Span.of(0, 10, Ease.OUT);
    Span fall = rise.then(10, Ease.IN);
    Span skid = fall.then(5, Ease.LINEAR);
    timeline.animate(new Span(0, 20, Ease.LINEAR), 0.1f, 0.7f, x -> place.x = x);
    timeline.animate(rise, 0, 1.7f, y -> place.y = y);
    timeline.animate(fall, 1.7f, 0, y -> place.y = y);
    timeline
        .animate(skid, new Vector3f(0.7f, 0, 0), new Vector3f(1.3f, 0, 0), place::set)
        .holding("jump");
  }
}
