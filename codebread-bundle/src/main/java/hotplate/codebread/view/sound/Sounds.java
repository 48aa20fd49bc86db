package hotplate.codebread.view.sound;

import static hotplate.api.audio.Tone.noise;
import static hotplate.api.audio.Tone.sine;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.audio.Tone.Envelope;
import hotplate.api.audio.Tone.Wave;
import hotplate.codebread.rules.state.Event;
import org.jspecify.annotations.Nullable;

/** The recipe of each sound. Tunes keep to C major, so that any two go together. */
final class Sounds {
  static final Sound ENGINES = Sound.of(steady(Wave.NOISE, 90, 0.3f), steady(Wave.SINE, 55, 0.15f));
  static final Sound FIRE = Sound.of(steady(Wave.CRACKLE, 28, 0.5f), steady(Wave.NOISE, 260, 0.3f));
  static final Sound LEAK = Sound.of(steady(Wave.NOISE, 2600, 0.4f), steady(Wave.NOISE, 500, 0.4f));
  static final Sound REFILL = Sound.of(steady(Wave.NOISE, 5000, 0.2f));
  static final Sound ALARM = Sound.of(beep(660, 0.3f, 0), beep(523, 0.3f, 0.35f));
  static final Sound GASP = Sound.of(beep(1175, 0.07f, 0), beep(1175, 0.07f, 0.14f));
  static final Sound TICK = Sound.of(note(1568, 0, 0.06f));

  private static final float C = 523.3f;
  private static final float D = 587.3f;
  private static final float E = 659.3f;
  private static final float G = 784;

  private Sounds() {}

  /** The sound of something that happens at a place aboard, or null. */
  static @Nullable Sound aboard(Event.Kind kind) {
    return switch (kind) {
      case PICKED_UP, TOOK, TOOK_PIZZA -> Sound.of(sine(420, 0.1f).glidingTo(840));
      case DROPPED -> Sound.of(sine(220, 0.12f).glidingTo(110), noise(500, 0.05f).withGain(0.2f));
      case THREW_AWAY, CLEARED_POT -> Sound.of(noise(700, 0.2f), sine(130, 0.2f).after(0.08f));
      case DOOR_OPENING -> Sound.of(swish(700, 1800, 0.3f));
      case DOOR_CLOSING ->
          Sound.of(swish(1600, 600, 0.28f), sine(90, 0.12f).after(0.25f).withGain(0.3f));
      case DOOR_SET -> Sound.of(noise(2500, 0.03f), sine(160, 0.1f).after(0.06f));
      case SOWED -> Sound.of(noise(900, 0.07f), noise(600, 0.09f).after(0.1f));
      case WATERED -> Sound.of(swish(3500, 2500, 0.4f), bubble(700, 0.1f), bubble(950, 0.22f));
      case FILLED ->
          Sound.of(swish(1200, 3000, 0.5f), bubble(350, 0), bubble(470, 0.15f), bubble(620, 0.3f));
      case RIPENED, SPROUTED -> Sound.of(bubble(G, 0));
      case HARVESTED -> Sound.of(noise(3000, 0.05f), note(E, 0.03f, 0.12f), note(G, 0.1f, 0.15f));
      case BAKE_STARTED -> Sound.of(sine(110, 0.15f), swish(200, 700, 0.6f));
      case BURNT ->
          Sound.of(swish(4500, 2500, 0.8f), note(C / 2, 0, 0.25f), note(G / 4, 0.2f, 0.5f));
      case IGNITED -> Sound.of(swish(150, 900, 0.6f).withGain(0.7f));
      case SPRAYED -> Sound.of(swish(4000, 5500, 0.7f).withGain(0.5f));
      case FIRE_OUT, BURNT_UP -> Sound.of(noise(3500, 0.6f).glidingTo(900).withGain(0.3f));
      case BROKE ->
          Sound.of(noise(1400, 0.25f), Tone.of(Wave.SAW, 160, 0.5f).glidingTo(40).withGain(0.25f));
      case PATCHED, REPAIRED ->
          Sound.of(noise(1800, 0.05f), noise(1800, 0.05f).after(0.12f), note(G, 0.25f, 0.4f));
      case LOST_TO_SPACE -> Sound.of(sine(1200, 0.5f).glidingTo(200).withGain(0.25f));
      case PETTED -> Sound.of(meow(620, 900, 0), meow(900, 560, 0.14f));
      default -> null;
    };
  }

  /** The sound of what a headset tells, which no thin air muffles; or null. */
  static @Nullable Sound told(Event.Kind kind) {
    return switch (kind) {
      case MENU_MOVED, SELECTED -> Sound.of(note(G, 0, 0.05f));
      case MENU_OPENED, MENU_CHOSE -> Sound.of(note(C, 0, 0.07f), note(G, 0.05f, 0.1f));
      case MENU_CLOSED -> Sound.of(note(G, 0, 0.07f), note(C, 0.05f, 0.1f));
      case REFUSED -> Sound.of(beep(147, 0.07f, 0), beep(131, 0.1f, 0.1f));
      case ORDERED -> Sound.of(note(2 * E, 0, 0.2f), note(2 * C, 0.13f, 0.35f));
      case DELIVERED ->
          Sound.of(
              note(C, 0, 0.2f),
              note(E, 0.08f, 0.2f),
              note(G, 0.16f, 0.2f),
              note(2 * C, 0.24f, 0.6f));
      case MISSED, TANK_EMPTY, DIED ->
          Sound.of(note(E / 2, 0, 0.25f), note(D / 2, 0.2f, 0.25f), note(G / 4, 0.4f, 0.6f));
      case STAR_EARNED ->
          Sound.of(note(2 * C, 0.5f, 0.3f), note(2 * G, 0.6f, 0.3f), note(4 * C, 0.7f, 0.8f));
      case JOINED, REVIVED, LESSON_DONE, REFILLED ->
          Sound.of(note(G, 0, 0.15f), note(2 * C, 0.1f, 0.4f));
      case LEFT -> Sound.of(note(2 * C, 0, 0.15f), note(G, 0.1f, 0.4f));
      case FAINTED -> Sound.of(Tone.of(Wave.TRIANGLE, C, 0.8f).glidingTo(C / 4));
      case METEOR_ANNOUNCED ->
          Sound.of(
              Tone.of(Wave.SAW, 300, 1.2f)
                  .glidingTo(800)
                  .withGain(0.2f)
                  .withEnvelope(Envelope.SWELL));
      case SHIFT_ENDED ->
          Sound.of(
              note(G / 2, 0, 0.2f),
              note(C, 0.16f, 0.2f),
              note(E, 0.32f, 0.2f),
              note(G, 0.48f, 1.2f),
              note(E, 0.48f, 1.2f),
              note(C / 2, 0.48f, 1.2f));
      default -> null;
    };
  }

  /** The sound of what is heard all over the ship, or null. */
  static @Nullable Sound loud(Event.Kind kind) {
    return switch (kind) {
      case MARKED ->
          Sound.of(
              sine(2 * C, 0.12f).glidingTo(2 * G).withGain(0.3f),
              sine(2 * G, 0.25f).glidingTo(2 * E).after(0.15f).withGain(0.3f));
      case BAKED -> Sound.of(sine(4 * C, 1.3f), sine(11 * C, 0.4f).withGain(0.12f));
      case METEOR_HIT ->
          Sound.of(
              noise(400, 1.4f).glidingTo(60).withGain(1),
              sine(80, 0.9f).glidingTo(30).withGain(0.9f),
              noise(3000, 0.2f));
      default -> null;
    };
  }

  private static Tone note(float hertz, float delaySeconds, float seconds) {
    return Tone.of(Wave.TRIANGLE, hertz, seconds).after(delaySeconds).withGain(0.32f);
  }

  private static Tone beep(float hertz, float seconds, float delaySeconds) {
    return Tone.of(Wave.SQUARE, hertz, seconds)
        .after(delaySeconds)
        .withGain(0.1f)
        .withEnvelope(Envelope.STEADY);
  }

  private static Tone swish(float fromHertz, float toHertz, float seconds) {
    return noise(fromHertz, seconds)
        .glidingTo(toHertz)
        .withGain(0.25f)
        .withEnvelope(Envelope.SWELL);
  }

  private static Tone bubble(float hertz, float delaySeconds) {
    return sine(hertz, 0.09f).glidingTo(hertz * 1.7f).after(delaySeconds).withGain(0.25f);
  }

  private static Tone meow(float fromHertz, float toHertz, float delaySeconds) {
    return Tone.of(Wave.SAW, fromHertz, 0.3f)
        .glidingTo(toHertz)
        .after(delaySeconds)
        .withGain(0.1f)
        .withEnvelope(Envelope.SWELL);
  }

  private static Tone steady(Wave wave, float hertz, float gain) {
    return Tone.of(wave, hertz, 2).withGain(gain).withEnvelope(Envelope.STEADY);
  }
}
