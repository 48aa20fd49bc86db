package hotplate.audio;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import java.util.SplittableRandom;

/** Turns a recipe into samples, the same ones each time. */
final class Synthesiser {
  static final int HERTZ = 48_000;

  /** A tone that started or stopped faster than this would click. */
  private static final double EDGE_SECONDS = 0.004;

  /** A sum of tones passes unchanged up to here, and is bent toward 1 above. */
  private static final double KNEE = 0.8;

  private static final double POP_SECONDS = 0.004;

  private Synthesiser() {}

  /** With {@code looping}, a steady tone that fills the whole sound joins up with its own start. */
  static Clip render(Sound.Synth sound, boolean looping) {
    int length = 0;
    for (Tone tone : sound.tones()) {
      length = Math.max(length, samples(tone.delaySeconds()) + samples(tone.seconds()));
    }
    float[] mix = new float[length];
    SplittableRandom random = new SplittableRandom(1);
    for (Tone tone : sound.tones()) {
      boolean seamless =
          looping && tone.envelope() == Tone.Envelope.STEADY && samples(tone.seconds()) == length;
      float[] wave = wave(tone, seamless, random);
      int start = samples(tone.delaySeconds());
      double pulses = tone.tremoloHertz() * tone.seconds();
      pulses = seamless ? Math.ceil(pulses) : pulses;
      for (int i = 0; i < wave.length; i++) {
        double progress = (double) i / wave.length;
        double level = seamless ? 1 : envelope(tone, progress);
        if (pulses > 0) {
          level *= 0.6 + 0.4 * Math.cos(2 * Math.PI * pulses * progress);
        }
        mix[start + i] += (float) (wave[i] * level * tone.gain());
      }
    }
    short[] samples = new short[length];
    for (int i = 0; i < length; i++) {
      samples[i] = (short) Math.round(squeeze(mix[i]) * Short.MAX_VALUE);
    }
    return new Clip(samples, 1, HERTZ);
  }

  private static int samples(float seconds) {
    return Math.round(seconds * HERTZ);
  }

  private static double envelope(Tone tone, double progress) {
    double edge = Math.min(1, Math.min(progress, 1 - progress) * tone.seconds() / EDGE_SECONDS);
    return edge
        * switch (tone.envelope()) {
          case PLUCK -> Math.exp(-3 * progress) * (1 - progress);
          case SWELL -> Math.sin(Math.PI * progress);
          case STEADY -> 1;
        };
  }

  private static double squeeze(double sample) {
    double over = Math.abs(sample) - KNEE;
    return over <= 0
        ? sample
        : Math.copySign(KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)), sample);
  }

  private static float[] wave(Tone tone, boolean seamless, SplittableRandom random) {
    double[] steps = cyclesPerSample(tone);
    return switch (tone.wave()) {
      case NOISE -> noise(steps, random);
      case CRACKLE -> crackle(steps, random);
      case SINE, TRIANGLE, SQUARE, SAW -> periodic(tone.wave(), steps, seamless);
    };
  }

  /** The glide is even in octaves, as the ear hears it. */
  private static double[] cyclesPerSample(Tone tone) {
    double[] steps = new double[samples(tone.seconds())];
    double growth = Math.pow((double) tone.endHertz() / tone.startHertz(), 1.0 / steps.length);
    double step = (double) tone.startHertz() / HERTZ;
    for (int i = 0; i < steps.length; i++) {
      steps[i] = step;
      step *= growth;
    }
    return steps;
  }

  private static float[] periodic(Tone.Wave shape, double[] steps, boolean seamless) {
    double cycles = 0;
    for (double step : steps) {
      cycles += step;
    }
    double retune = seamless ? Math.max(1, Math.rint(cycles)) / cycles : 1;
    float[] wave = new float[steps.length];
    double phase = 0;
    for (int i = 0; i < wave.length; i++) {
      double step = steps[i] * retune;
      double opposite = (phase + 0.5) % 1;
      wave[i] =
          (float)
              switch (shape) {
                case TRIANGLE -> 4 * Math.abs((phase + 0.75) % 1 - 0.5) - 1;
                // Halved, to sound about as loud as the soft waves.
                case SQUARE ->
                    ((phase < 0.5 ? 1 : -1) + rounding(phase, step) - rounding(opposite, step)) / 2;
                case SAW -> (2 * phase - 1 - rounding(phase, step)) * 0.7;
                default -> Math.sin(2 * Math.PI * phase);
              };
      phase = (phase + step) % 1;
    }
    return wave;
  }

  /** Rounds off a jump at phase 0 (a polynomial band-limited step), which would otherwise alias. */
  private static double rounding(double phase, double step) {
    if (phase < step) {
      double near = 1 - phase / step;
      return -near * near;
    }
    double near = Math.max(0, 1 - (1 - phase) / step);
    return near * near;
  }

  /** Filters the same noise twice round, so that the filters end as they began. */
  private static float[] noise(double[] steps, SplittableRandom random) {
    double[] white = random.doubles(steps.length, -1, 1).toArray();
    float[] wave = new float[steps.length];
    double first = 0;
    double second = 0;
    double below = 0;
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < wave.length; i++) {
        double upper = 1 - Math.exp(-2 * Math.PI * steps[i] * 1.5);
        first += upper * (white[i] - first);
        second += upper * (first - second);
        below += upper / 5 * (second - below);
        // A narrower band holds less of the power, so it is raised to match.
        wave[i] = (float) ((second - below) * 1.4 * Math.sqrt(1 / upper - 0.75));
      }
    }
    return wave;
  }

  private static float[] crackle(double[] steps, SplittableRandom random) {
    float[] wave = new float[steps.length];
    double decay = Math.exp(-1 / (POP_SECONDS * HERTZ));
    double pop = 0;
    double smooth = 0;
    for (int i = 0; i < wave.length; i++) {
      pop *= decay;
      if (random.nextDouble() < steps[i]) {
        pop = Math.max(pop, random.nextDouble(0.3, 1));
      }
      smooth += 0.5 * (random.nextDouble(-1, 1) - smooth);
      wave[i] = (float) (1.5 * pop * smooth);
    }
    return wave;
  }
}
