package hotplate.api.fluid;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What rules may know of one {@link Quantity}, taken at the same sync as the {@link Readings}. An
 * amount is density times square metres.
 *
 * @param total the amount aboard, that in shut doors included
 * @param vented all that has been lost to space
 * @param samples the mean density in each probe's air cells, by the probe's id
 * @since 1.1
 */
public record QuantityReadings(double total, double vented, SortedMap<Integer, Float> samples) {
  /** Nothing aboard, and no samples. */
  public static final QuantityReadings NONE = new QuantityReadings(0, 0, new TreeMap<>());

  /** Copies the samples. */
  public QuantityReadings {
    samples = Collections.unmodifiableSortedMap(new TreeMap<>(samples));
  }

  /** What a probe found; empty if none with this id was asked for before that sync. */
  public Optional<Float> sample(int id) {
    return Optional.ofNullable(samples.get(id));
  }
}
