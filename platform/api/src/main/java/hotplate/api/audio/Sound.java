package hotplate.api.audio;

import java.util.List;

/**
 * Something to hear. Equal sounds share one buffer, so keep them in constants and vary the {@link
 * Playback}.
 *
 * <pre>{@code
 * Sound bell = Sound.of(Tone.sine(1320, 1.2f), Tone.sine(3560, 0.4f).withGain(0.15f));
 * Sound wind = Sound.of(Tone.noise(900, 2).withEnvelope(Tone.Envelope.STEADY));
 * Sound meow = Sound.asset("winter:assets/meow.ogg");
 * }</pre>
 */
public sealed interface Sound {

  /** A sound made of tones, mixed. */
  static Sound of(Tone... tones) {
    return new Synth(List.of(tones));
  }

  /**
   * An Ogg Vorbis or WAV file, by content id. A missing or broken one is silent, and is named once.
   */
  static Sound asset(String id) {
    return new Asset(id);
  }

  /** A recipe of 1 to 64 tones. It lasts until the last of them ends. */
  record Synth(List<Tone> tones) implements Sound {
    /** Throws {@link IllegalArgumentException} for too few tones or too many. */
    public Synth {
      if (tones.isEmpty() || tones.size() > 64) {
        throw new IllegalArgumentException("a sound has 1 to 64 tones, not " + tones.size());
      }
      tones = List.copyOf(tones);
    }
  }

  /** A recording in a pack. */
  record Asset(String id) implements Sound {}
}
