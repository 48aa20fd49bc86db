package hotplate.scheduler;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.FloatSetter;
import hotplate.api.schedule.Interpolator;
import hotplate.api.schedule.Span;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A value on its way. Floats and vectors keep their ends inline, to be read from one object. */
abstract sealed class Animation extends Entry {
  final long startTick;
  final long endTick;
  private final float progressPerTick;
  private final Ease ease;

  Animation(TickTimeline timeline, Span span) {
    super(timeline);
    startTick = span.startTick();
    endTick = span.endTick();
    progressPerTick = 1f / (float) Math.max(1, endTick - startTick);
    ease = span.ease();
  }

  /** Sets the target to its value a fraction {@code alpha} of a tick after {@code tick}. */
  final void show(long tick, float alpha) {
    blend(ease.apply(((float) (tick - startTick) + alpha) * progressPerTick));
  }

  abstract void blend(float progress);

  /** Sets the target to the end value itself, which a blend at 1 may miss by a rounding. */
  abstract void land();

  @Override
  final long rank() {
    return startTick;
  }

  static final class OfFloat extends Animation {
    private final float from;
    private final float to;
    private final FloatSetter target;

    OfFloat(TickTimeline timeline, Span span, float from, float to, FloatSetter target) {
      super(timeline, span);
      this.from = from;
      this.to = to;
      this.target = target;
    }

    @Override
    void blend(float progress) {
      target.set(from + (to - from) * progress);
    }

    @Override
    void land() {
      target.set(to);
    }
  }

  static final class OfVector extends Animation {
    private final float fromX;
    private final float fromY;
    private final float fromZ;
    private final float toX;
    private final float toY;
    private final float toZ;
    private final Vector3f scratch;
    private final Consumer<? super Vector3fc> target;

    OfVector(
        TickTimeline timeline,
        Span span,
        Vector3fc from,
        Vector3fc to,
        Vector3f scratch,
        Consumer<? super Vector3fc> target) {
      super(timeline, span);
      fromX = from.x();
      fromY = from.y();
      fromZ = from.z();
      toX = to.x();
      toY = to.y();
      toZ = to.z();
      this.scratch = scratch;
      this.target = target;
    }

    @Override
    void blend(float progress) {
      target.accept(
          scratch.set(
              fromX + (toX - fromX) * progress,
              fromY + (toY - fromY) * progress,
              fromZ + (toZ - fromZ) * progress));
    }

    @Override
    void land() {
      target.accept(scratch.set(toX, toY, toZ));
    }
  }

  static final class OfObject<T> extends Animation {
    private final T from;
    private final T to;
    private final Interpolator<T> interpolator;
    private final Consumer<? super T> target;

    OfObject(
        TickTimeline timeline,
        Span span,
        T from,
        T to,
        Interpolator<T> interpolator,
        Consumer<? super T> target) {
      super(timeline, span);
      this.from = from;
      this.to = to;
      this.interpolator = interpolator;
      this.target = target;
    }

    @Override
    void blend(float progress) {
      target.accept(interpolator.between(from, to, progress));
    }

    @Override
    void land() {
      target.accept(to);
    }
  }
}
