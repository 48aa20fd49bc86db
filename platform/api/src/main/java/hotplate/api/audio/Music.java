package hotplate.api.audio;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A piece of music and how to play it, for {@link Audio#music}. Immutable. Two with the same sound
 * are one piece, so changing the gain does not start it again.
 *
 * @since 1.1
 */
public final class Music {
  private final Sound sound;
  private final float gain;
  private final float fadeSeconds;
  private final float loopStartSeconds;
  private final boolean loops;

  private Music(Sound sound, float gain, float fadeSeconds, float loopStartSeconds, boolean loops) {
    this.sound = Objects.requireNonNull(sound);
    this.gain = gain;
    this.fadeSeconds = fadeSeconds;
    this.loopStartSeconds = loopStartSeconds;
    this.loops = loops;
  }

  /** An Ogg Vorbis or WAV file, by content id, that repeats with no gap. */
  public static Music asset(String id) {
    return of(Sound.asset(id));
  }

  /** Any sound, repeating with no gap. */
  public static Music of(Sound sound) {
    return new Music(sound, 1, 1.5f, 0, true);
  }

  /** The same at another gain, which is clamped to 0 to 1. */
  public Music withGain(float gain) {
    float clamped = Playback.PLAIN.withGain(gain).gain();
    return new Music(sound, clamped, fadeSeconds, loopStartSeconds, loops);
  }

  /**
   * The same with another length, in place of 1.5 seconds, for the cross-fade to it, and for its
   * fading out when no music follows.
   *
   * @throws IllegalArgumentException outside 0 to 60
   */
  public Music withFade(float seconds) {
    return new Music(sound, gain, require("fade", seconds, 60), loopStartSeconds, loops);
  }

  /**
   * The same with an introduction of this length, which is played only the first time round.
   *
   * @throws IllegalArgumentException outside 0 to 7,200
   */
  public Music loopingFrom(float seconds) {
    return new Music(sound, gain, fadeSeconds, require("loop's start", seconds, 7200), true);
  }

  /** The same, played to its end and no further. */
  public Music once() {
    return new Music(sound, gain, fadeSeconds, 0, false);
  }

  /** What is played. */
  public Sound sound() {
    return sound;
  }

  /** From 0 to 1. */
  public float gain() {
    return gain;
  }

  /** See {@link #withFade}. */
  public float fadeSeconds() {
    return fadeSeconds;
  }

  /** See {@link #loopingFrom}. */
  public float loopStartSeconds() {
    return loopStartSeconds;
  }

  /** False after {@link #once}. */
  public boolean loops() {
    return loops;
  }

  private static float require(String name, float seconds, float most) {
    if (!(seconds >= 0 && seconds <= most)) {
      throw new IllegalArgumentException(
          "music's " + name + " must be from 0 to " + most + " seconds, not " + seconds);
    }
    return seconds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Music that
        && sound.equals(that.sound)
        && Float.compare(gain, that.gain) == 0
        && Float.compare(fadeSeconds, that.fadeSeconds) == 0
        && Float.compare(loopStartSeconds, that.loopStartSeconds) == 0
        && loops == that.loops;
  }

  @Override
  public int hashCode() {
    return Objects.hash(sound, gain, fadeSeconds, loopStartSeconds, loops);
  }

  @Override
  public String toString() {
    return "Music[" + sound + ", gain " + gain + "]";
  }
}
