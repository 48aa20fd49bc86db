package hotplate.qubi.play;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.audio.Tone.Envelope;
import hotplate.api.audio.Tone.Wave;

/** Something that the player should hear. Each sound is made of tones. */
public enum Cue {
  SLIDE,
  FLIP,
  BUMP,
  BLOCKED,
  JUMP,
  FALL,
  UNDO,
  RESTART,
  HINT,
  WIN,
  WIN_AT_PAR,
  CURSOR,
  PAINT,
  SAVED;

  public Sound sound() {
    return switch (this) {
      case SLIDE ->
          Sound.of(
              Tone.noise(5200, 0.28f).glidingTo(2600).withEnvelope(Envelope.SWELL).withGain(0.16f));
      case FLIP ->
          Sound.of(
              Tone.noise(700, 0.16f).withEnvelope(Envelope.SWELL).withGain(0.08f),
              Tone.sine(190, 0.12f).glidingTo(110).after(0.2f),
              Tone.noise(1100, 0.05f).after(0.2f).withGain(0.2f));
      case BUMP ->
          Sound.of(Tone.sine(320, 0.1f).glidingTo(170), Tone.noise(2400, 0.03f).withGain(0.25f));
      case BLOCKED -> Sound.of(Tone.sine(130, 0.07f).withGain(0.3f));
      case JUMP -> Sound.of(Tone.sine(400, 0.33f).glidingTo(1600).withTremolo(30).withGain(0.3f));
      case FALL -> Sound.of(Tone.of(Wave.TRIANGLE, 700, 0.5f).glidingTo(120).withGain(0.35f));
      case UNDO -> Sound.of(Tone.of(Wave.TRIANGLE, 620, 0.12f).glidingTo(410).withGain(0.25f));
      case RESTART -> tune(0.05f, 0.12f, 659, 523, 392);
      case HINT -> tune(0.07f, 0.3f, 1175, 1568);
      case WIN -> tune(0.1f, 0.5f, 523, 659, 784);
      case WIN_AT_PAR -> tune(0.09f, 0.7f, 523, 659, 784, 1047, 1319);
      case CURSOR -> Sound.of(Tone.of(Wave.TRIANGLE, 880, 0.04f).withGain(0.15f));
      case PAINT -> Sound.of(Tone.sine(440, 0.07f).glidingTo(660).withGain(0.25f));
      case SAVED -> tune(0.08f, 0.25f, 784, 1047);
    };
  }

  private static Sound tune(float gapSeconds, float noteSeconds, float... hertz) {
    var notes = new Tone[hertz.length];
    for (int i = 0; i < notes.length; i++) {
      notes[i] =
          Tone.of(Wave.TRIANGLE, hertz[i], noteSeconds).after(i * gapSeconds).withGain(0.28f);
    }
    return Sound.of(notes);
  }
}
