package hotplate.audio;

import java.util.Arrays;
import java.util.List;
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

  static Signal joined(List<Signal> stretches) {
    return new Signal(
        stretches.stream().flatMapToDouble(each -> Arrays.stream(each.samples)).toArray());
  }

  /** The amplitude of one pitch in it. */
  double strengthAt(double hertz) {
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < samples.length; i++) {
      double phase = 2 * Math.PI * hertz * i / Synthesiser.HERTZ;
      sine += samples[i] * Math.sin(phase);
      cosine += samples[i] * Math.cos(phase);
    }
    return 2 * Math.hypot(sine, cosine) / samples.length;
  }

  double largestDifference(Signal other) {
    return IntStream.range(0, Math.min(samples.length, other.samples.length))
        .mapToDouble(i -> Math.abs(samples[i] - other.samples[i]))
        .max()
        .orElseThrow();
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
