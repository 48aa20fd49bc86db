package hotplate.api.audio;

/**
 * How a sound is played. Values outside their ranges are clamped, since games compute them.
 *
 * @param gain 0 to 1
 * @param pitch a factor of speed, from 0.25 to 4
 * @param pan -1 for the left, 1 for the right
 * @param air the density of the air that carries it, from 0 to 1: in thin air a sound is fainter
 *     and duller, and in a vacuum it is silent
 */
public record Playback(float gain, float pitch, float pan, float air) {
  /** Full gain, its own pitch, in the middle, in normal air. */
  public static final Playback PLAIN = new Playback(1, 1, 0, 1);

  /** Throws {@link IllegalArgumentException} for a value that is not a number. */
  public Playback {
    gain = clamp("gain", gain, 0, 1);
    pitch = clamp("pitch", pitch, 0.25f, 4);
    pan = clamp("pan", pan, -1, 1);
    air = clamp("air", air, 0, 1);
  }

  /** The same at another gain. */
  public Playback withGain(float gain) {
    return new Playback(gain, pitch, pan, air);
  }

  /** The same at another pitch. */
  public Playback withPitch(float pitch) {
    return new Playback(gain, pitch, pan, air);
  }

  /** The same from another side. */
  public Playback withPan(float pan) {
    return new Playback(gain, pitch, pan, air);
  }

  /** The same in air of another density. */
  public Playback withAir(float air) {
    return new Playback(gain, pitch, pan, air);
  }

  private static float clamp(String name, float value, float least, float most) {
    if (Float.isNaN(value)) {
      throw new IllegalArgumentException("a sound's " + name + " must be a number, not NaN");
    }
    return Math.max(least, Math.min(most, value));
  }
}
