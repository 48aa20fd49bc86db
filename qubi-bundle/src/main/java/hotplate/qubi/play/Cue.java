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
  GATE,
  SPLASH,
  CRUNCH,
  RISE,
  SPIN,
  DOORS,
  KNOCK,
  SINK,
  UNDO,
  RESTART,
  HINT,
  WRONG_COLOUR,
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
      case GATE ->
          Sound.of(
              Tone.sine(1047, 0.35f).withGain(0.16f),
              Tone.sine(1568, 0.5f).after(0.04f).withGain(0.1f));
      case SPLASH ->
          Sound.of(
              Tone.noise(1800, 0.18f).glidingTo(600).withGain(0.22f),
              Tone.sine(260, 0.09f).glidingTo(720).withGain(0.3f),
              Tone.sine(420, 0.07f).glidingTo(980).after(0.08f).withGain(0.18f));
      case CRUNCH ->
          Sound.of(
              Tone.noise(3000, 0.16f).glidingTo(1500).withTremolo(45).withGain(0.24f),
              Tone.noise(900, 0.1f).withGain(0.12f));
      case RISE ->
          Sound.of(
              Tone.noise(320, 0.2f).glidingTo(620).withEnvelope(Envelope.SWELL).withGain(0.3f),
              Tone.sine(150, 0.14f).glidingTo(95).after(0.18f).withGain(0.4f));
      case SPIN ->
          Sound.of(
              Tone.of(Wave.TRIANGLE, 330, 0.22f).glidingTo(520).withTremolo(24).withGain(0.26f));
      case DOORS ->
          Sound.of(
              Tone.of(Wave.SQUARE, 1250, 0.03f).withGain(0.1f),
              Tone.of(Wave.SAW, 82, 0.2f)
                  .glidingTo(124)
                  .withEnvelope(Envelope.SWELL)
                  .withGain(0.12f),
              Tone.of(Wave.TRIANGLE, 196, 0.16f).after(0.2f).withGain(0.34f));
      case KNOCK ->
          Sound.of(
              Tone.of(Wave.TRIANGLE, 540, 0.06f).glidingTo(380).withGain(0.45f),
              Tone.sine(210, 0.09f).withGain(0.35f),
              Tone.noise(1300, 0.28f).withEnvelope(Envelope.SWELL).withGain(0.13f));
      case SINK ->
          Sound.of(
              Tone.of(Wave.TRIANGLE, 330, 0.22f).glidingTo(150).withGain(0.25f),
              Tone.sine(110, 0.2f).glidingTo(70).after(0.24f).withGain(0.5f));
      case UNDO -> Sound.of(Tone.of(Wave.TRIANGLE, 620, 0.12f).glidingTo(410).withGain(0.25f));
      case RESTART -> tune(0.05f, 0.12f, 659, 523, 392);
      case HINT -> tune(0.07f, 0.3f, 1175, 1568);
      case WRONG_COLOUR -> tune(0.13f, 0.22f, 392, 370);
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
