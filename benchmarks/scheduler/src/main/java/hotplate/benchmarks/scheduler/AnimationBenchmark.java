package hotplate.benchmarks.scheduler;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import hotplate.allocator.BucketAllocator;
import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.scheduler.TickScheduler;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * One frame of 100,000 live animations. On both sides each moves an object of its own from one
 * point to another, the four eases take turns, and none ends while it is measured.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class AnimationBenchmark {
  private static final int ANIMATIONS = 100_000;
  private static final int LENGTH_TICKS = 200_000;
  private static final float TICK_SECONDS = 1f / 60;

  @Benchmark
  public void hotplate(Scheduled state) {
    state.timeline.advanceTo(state.timeline.now() + 1);
  }

  @Benchmark
  public void libgdx(Acted state) {
    for (Actor actor : state.actors) {
      actor.act(TICK_SECONDS);
    }
  }

  /** Vectors on a timeline. */
  @State(Scope.Thread)
  public static class Scheduled {
    final Timeline timeline = new TickScheduler(new BucketAllocator()).open(0);
    final Vector3f[] positions = new Vector3f[ANIMATIONS];

    public Scheduled() {
      List<Ease> eases = List.of(Ease.LINEAR, Ease.IN, Ease.OUT, Ease.IN_OUT);
      for (int i = 0; i < ANIMATIONS; i++) {
        positions[i] = new Vector3f();
        Span span = Span.of(0, LENGTH_TICKS + i, eases.get(i % 4));
        timeline.animate(span, positions[i], new Vector3f(i + 1, 100, 0), positions[i]::set);
      }
    }

    @TearDown
    public void requireAllUnderWay() {
      for (Vector3f position : positions) {
        requireUnderWay(position.y);
      }
    }
  }

  /** Actors with a move each, called directly so that no stage or group is paid for. */
  @State(Scope.Thread)
  public static class Acted {
    final Actor[] actors = new Actor[ANIMATIONS];

    public Acted() {
      List<Interpolation> eases =
          List.of(
              Interpolation.linear,
              Interpolation.pow2In,
              Interpolation.pow2Out,
              Interpolation.pow2);
      for (int i = 0; i < ANIMATIONS; i++) {
        actors[i] = new Actor();
        float seconds = (LENGTH_TICKS + i) * TICK_SECONDS;
        actors[i].addAction(Actions.moveTo(i + 1, 100, seconds, eases.get(i % 4)));
      }
    }

    @TearDown
    public void requireAllUnderWay() {
      for (Actor actor : actors) {
        requireUnderWay(actor.getY());
      }
    }
  }

  private static void requireUnderWay(float y) {
    if (!(y > 0 && y < 100)) {
      throw new IllegalStateException("an animation from 0 to 100 stands at " + y);
    }
  }
}
