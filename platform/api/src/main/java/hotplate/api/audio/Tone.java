package hotplate.api.audio;

/**
 * One voice of a synthesised sound. Start from a factory, which gives a plucked tone at half gain.
 *
 * @param startHertz the pitch at its start, 1 to 20,000
 * @param endHertz the pitch that it has glided to by its end
 * @param delaySeconds the silence before it, up to 30
 * @param seconds its length, up to 30
 * @param gain 0 to 1; a sum of tones above 1 is squeezed, never clipped
 * @param tremoloHertz how often its loudness pulses, or 0 for never
 */
public record Tone(
    Wave wave,
    float startHertz,
    float endHertz,
    float delaySeconds,
    float seconds,
    float gain,
    Envelope envelope,
    float tremoloHertz) {

  /** What a tone is made of. */
  public enum Wave {
    /** Pure: bells and thumps. */
    SINE,
    /** Soft and hollow: tunes and clicks. */
    TRIANGLE,
    /** Hard: alarms. */
    SQUARE,
    /** Buzzing: motors. */
    SAW,
    /** Noise in a wide band round the pitch: a rumble when low, a hiss when high. */
    NOISE,
    /** Pops at random, as many a second as the pitch says: fire. */
    CRACKLE
  }

  /** How a tone's loudness runs. */
  public enum Envelope {
    /** Starts at once and dies away. */
    PLUCK,
    /** Rises to its middle and sinks again. */
    SWELL,
    /** Stays level: for beeps, and for loops, which then repeat with no seam. */
    STEADY
  }

  /** Throws {@link IllegalArgumentException} for a value outside its range. */
  public Tone {
    require("startHertz", startHertz, 1, 20_000);
    require("endHertz", endHertz, 1, 20_000);
    require("delaySeconds", delaySeconds, 0, 30);
    require("seconds", seconds, 0.001f, 30);
    require("gain", gain, 0, 1);
    require("tremoloHertz", tremoloHertz, 0, 1000);
  }

  /** A plucked tone of any wave. */
  public static Tone of(Wave wave, float hertz, float seconds) {
    return new Tone(wave, hertz, hertz, 0, seconds, 0.5f, Envelope.PLUCK, 0);
  }

  /** A plucked sine. */
  public static Tone sine(float hertz, float seconds) {
    return of(Wave.SINE, hertz, seconds);
  }

  /** A burst of noise round a pitch. */
  public static Tone noise(float hertz, float seconds) {
    return of(Wave.NOISE, hertz, seconds);
  }

  /** The same, gliding to another pitch. */
  public Tone glidingTo(float hertz) {
    return new Tone(wave, startHertz, hertz, delaySeconds, seconds, gain, envelope, tremoloHertz);
  }

  /** The same, starting later. */
  public Tone after(float delaySeconds) {
    return new Tone(
        wave, startHertz, endHertz, delaySeconds, seconds, gain, envelope, tremoloHertz);
  }

  /** The same at another gain. */
  public Tone withGain(float gain) {
    return new Tone(
        wave, startHertz, endHertz, delaySeconds, seconds, gain, envelope, tremoloHertz);
  }

  /** The same with another envelope. */
  public Tone withEnvelope(Envelope envelope) {
    return new Tone(
        wave, startHertz, endHertz, delaySeconds, seconds, gain, envelope, tremoloHertz);
  }

  /** The same, pulsing. */
  public Tone withTremolo(float hertz) {
    return new Tone(wave, startHertz, endHertz, delaySeconds, seconds, gain, envelope, hertz);
  }

  private static void require(String name, float value, float least, float most) {
    if (!(value >= least && value <= most)) {
      throw new IllegalArgumentException(
          "a tone's " + name + " must be from " + least + " to " + most + ", not " + value);
    }
  }
}
