package hotplate.api.schedule;

import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Animations and timed actions on game ticks. The scheduler bundle implements it; use it on the
 * frame thread. Call {@link #advanceTo} in each tick and {@link #sample} before drawing.
 *
 * <p>A timeline is never saved. A game saves what it scheduled and when, and on restore schedules
 * it again with the same ticks, each chain in order: an animation that has begun takes up its value
 * at once, one that has ended sets its end value at once, and an action whose tick has been played
 * is dropped.
 *
 * <p>Within one tick, animations end in the order of their starts, and then actions fire in the
 * order of scheduling. While two animations run on one target, the one that started last wins.
 * Setters get reused objects, which they copy, and must not call the timeline. Scheduling on a
 * closed timeline, or moving it, throws {@link IllegalStateException}.
 */
@ProviderType
public interface Timeline extends AutoCloseable {

  /** The last tick played; inside an action, that action's tick. */
  long now();

  /** Animates a number. */
  Scheduled animate(Span span, float from, float to, FloatSetter target);

  /** Animates a vector along a straight line. The ends are copied. */
  Scheduled animate(Span span, Vector3fc from, Vector3fc to, Consumer<? super Vector3fc> target);

  /** Animates a rotation along the shorter arc (spherically). The ends are copied. */
  Scheduled animate(
      Span span, Quaternionfc from, Quaternionfc to, Consumer<? super Quaternionfc> target);

  /**
   * Animates a value of a registered type. The ends are not copied.
   *
   * @throws IllegalArgumentException if the type was not registered
   */
  <T> Scheduled animate(Span span, Class<T> type, T from, T to, Consumer<? super T> target);

  /** Lets this timeline animate a further type. */
  <T> void register(Class<T> type, Interpolator<T> interpolator);

  /**
   * Runs an action when {@code tick} is played. If that is not after {@link #now} the action is
   * dropped, except that a running action may schedule another for its own tick.
   */
  Scheduled at(long tick, Runnable action);

  /** As {@link #at(long, Runnable)}, handing the action a parameter. */
  default <P> Scheduled at(long tick, P parameter, Consumer<? super P> action) {
    return at(tick, () -> action.accept(parameter));
  }

  /** Whether any pending entry is {@linkplain Scheduled#holding holding} this lock. */
  boolean locked(String lock);

  /**
   * Plays every tick up to this one. However long the step, animations land exactly on their end
   * values and actions fire, all in order, and an action sees every target as it is at its tick.
   *
   * @throws IllegalArgumentException if the tick is before {@link #now}
   * @throws IllegalStateException if called from an action
   */
  void advanceTo(long tick);

  /**
   * Sets the running animations' targets to their values a fraction {@code alpha}, 0 to 1, of a
   * tick after {@link #now}, for drawing. Nothing ends and nothing fires, and the next {@link
   * #advanceTo} overwrites these values. This looks ahead: what a game blends from the tick before
   * last is drawn one tick behind it.
   *
   * @throws IllegalArgumentException if {@code alpha} is out of range
   */
  void sample(float alpha);

  /** How many entries are pending: at 0, nothing moves. */
  int pendingCount();

  /** Cancels every entry. */
  void clear();

  /** Cancels every entry for good. */
  @Override
  void close();
}
