package hotplate.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import hotplate.allocator.BucketAllocator;
import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.testkit.PlainAllocator;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.SchedulerContract;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TickSchedulerTest extends SchedulerContract {
  @Override
  protected Scheduler scheduler() {
    return new TickScheduler(new BucketAllocator());
  }

  @Test
  void entriesLiveInThePoolAndGoWithTheirBundle() {
    PlainAllocator allocator = new PlainAllocator();
    TickScheduler scheduler = new TickScheduler(allocator);
    Timeline timeline = scheduler.open(0);
    Scheduled action = timeline.at(5, () -> {}).holding("input");
    timeline.animate(new Span(0, 9, Ease.IN), 0, 1, v -> {});
    assertThat(allocator.liveCount("scheduled entry")).isEqualTo(2);
    scheduler.closeTimelines();
    assertThat(allocator.liveCount("scheduled entry")).isZero();
    assertThat(action.pending()).isFalse();
    assertThat(timeline.locked("input")).isFalse();
  }

  @Test
  void agreesWithPlayingOneTickAtATime() {
    for (int seed = 0; seed < 20; seed++) {
      assertThat(randomRun(scheduler(), seed))
          .as("seed %d", seed)
          .hasSizeGreaterThan(200)
          .isEqualTo(randomRun(new PlainScheduler(), seed));
    }
  }

  @Test
  void framesAllocateNothingEvenAsAnimationsEnd() {
    Timeline timeline = scheduler().open(0);
    Vector3f place = new Vector3f();
    Quaternionf turn = new Quaternionf();
    for (int i = 0; i < 500; i++) {
      Span span = Span.of(0, 1 + i, Ease.IN_OUT);
      timeline.animate(span, 0, 1, x -> place.x = x);
      timeline.animate(span, new Vector3f(), new Vector3f(1), place::set);
      timeline.animate(span, new Quaternionf(), new Quaternionf().rotateX(1), turn::set);
    }
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int framesThatAllocated = 0;
    for (int tick = 1; tick <= 400; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      timeline.advanceTo(tick);
      timeline.sample(0.5f);
      framesThatAllocated += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }
    assertThat(timeline.pendingCount()).isEqualTo(300);
    assertThat(framesThatAllocated).as("only class loading and compiling may").isLessThan(20);
  }

  /** Lengths are powers of two, so that both ways of dividing round alike. */
  private static List<Float> randomRun(Scheduler scheduler, int seed) {
    Random random = new Random(seed);
    Timeline timeline = scheduler.open(0);
    List<Float> seen = new ArrayList<>();
    List<Scheduled> entries = new ArrayList<>(List.of(timeline.at(1, () -> {})));
    float[] targets = new float[200];
    for (int step = 0; step < targets.length; step++) {
      int own = step;
      int watched = Math.max(0, step - random.nextInt(6));
      long tick = timeline.now() + random.nextInt(40) - 8;
      Span span =
          Span.of(
              tick, (1 << random.nextInt(7)) / 2, List.of(Ease.values()).get(random.nextInt(4)));
      entries.add(timeline.animate(span, 1, 2 + step, v -> targets[own] = v).holding("lock"));
      entries.add(timeline.at(tick + 2, () -> seen.add(targets[watched])));
      entries.get(entries.size() - 1 - random.nextInt(Math.min(entries.size(), 30))).cancel();
      timeline.advanceTo(timeline.now() + random.nextInt(6));
      seen.add((float) timeline.pendingCount() + (timeline.locked("lock") ? 0.5f : 0));
    }
    for (float target : targets) {
      seen.add(target);
    }
    return seen;
  }
}
