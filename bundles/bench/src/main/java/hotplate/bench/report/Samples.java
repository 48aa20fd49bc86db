package hotplate.bench.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Measurements of one quantity. Every statistic but the mean is one of the measurements. */
public final class Samples {
  private final double[] sorted;

  private Samples(DoubleStream values) {
    sorted = values.sorted().toArray();
    if (sorted.length == 0) {
      throw new IllegalArgumentException("statistics need at least one sample");
    }
  }

  /** One value from each item. */
  public static <T> Samples of(Collection<T> items, ToDoubleFunction<T> value) {
    return new Samples(items.stream().mapToDouble(value));
  }

  /** Measures {@code count} times, on the calling thread. */
  public static Samples take(int count, DoubleSupplier measurement) {
    return new Samples(DoubleStream.generate(measurement).limit(count));
  }

  /** How long some work takes, in milliseconds. */
  public static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  public double median() {
    return percentile(50);
  }

  /** The sample that this percentage of the samples lie below; 100 gives the greatest. */
  public double percentile(int percent) {
    return sorted[(int) Math.min(sorted.length - 1, (long) sorted.length * percent / 100)];
  }

  public double mean() {
    return Arrays.stream(sorted).sum() / sorted.length;
  }
}
