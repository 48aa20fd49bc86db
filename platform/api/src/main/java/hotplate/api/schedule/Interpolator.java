package hotplate.api.schedule;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Teaches a timeline a further type. A game implements it; it is called on the frame thread.
 *
 * @param <T> the type that it blends
 */
@ConsumerType
@FunctionalInterface
public interface Interpolator<T> {

  /**
   * The value a fraction {@code t} of the way. It may return one reused object each time, but must
   * not change {@code from} or {@code to}.
   */
  T between(T from, T to, float t);
}
