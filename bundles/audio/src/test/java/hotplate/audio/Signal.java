package hotplate.audio;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Samples of one channel at the synthesiser's rate, and what can be measured of them. */
final class Signal {
  private final double[] samples;

  Signal(double[] samples) {
    this.samples = samples;
  }

  static Signal of(Clip clip) {
    short[] samples = clip.samples();
    return new Signal(
        IntStream.range(0, samples.length).mapToDouble(i -> samples[i] / 32767.0).toArray());
  }

  Signal part(double fromSeconds, double toSeconds) {
    return new Signal(
        Arrays.copyOfRange(
            samples,
            (int) (fromSeconds * Synthesiser.HERTZ),
            (int) (toSeconds * Synthesiser.HERTZ)));
  }

  double peak() {
    return Arrays.stream(samples).map(Math::abs).max().orElseThrow();
  }

  double rms() {
    return Math.sqrt(Arrays.stream(samples).map(s -> s * s).average().orElseThrow());
  }

  /** By upward crossings of zero. */
  double hertz() {
    long crossings =
        IntStream.range(1, samples.length)
            .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
            .count();
    return (double) crossings * Synthesiser.HERTZ / samples.length;
  }

  double largestStep() {
    return IntStream.range(1, samples.length)
        .mapToDouble(i -> Math.abs(samples[i] - samples[i - 1]))
        .max()
        .orElseThrow();
  }

  double stepFromEndToStart() {
    return Math.abs(samples[0] - samples[samples.length - 1]);
  }
}
