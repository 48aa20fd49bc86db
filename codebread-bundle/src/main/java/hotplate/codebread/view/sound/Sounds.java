package hotplate.codebread.view.sound;

import static hotplate.api.audio.Tone.noise;
import static hotplate.api.audio.Tone.sine;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.audio.Tone.Envelope;
import hotplate.api.audio.Tone.Wave;
import hotplate.codebread.rules.state.Event;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The recipe of each sound. Tunes keep to C major, so that any two go together. */
final class Sounds {
  static final Sound ENGINES = Sound.of(steady(Wave.NOISE, 90, 0.3f), steady(Wave.SINE, 55, 0.15f));
  static final Sound FIRE = mix(steady(Wave.CRACKLE, 28, 0.4f), steady(Wave.NOISE, 260, 0.22f));

  static final Sound REFILL = mix(steady(Wave.NOISE, 5000, 0.1f));
  static final Sound ALARM = mix(beep(660, 0.3f, 0), beep(523, 0.3f, 0.35f));
  static final Sound GASP = mix(beep(1175, 0.07f, 0), beep(1175, 0.07f, 0.14f));
  static final Sound GALE =
      mix(
          steady(Wave.NOISE, 160, 0.3f),
          steady(Wave.NOISE, 700, 0.28f).withTremolo(1.5f),
          steady(Wave.NOISE, 2800, 0.16f),
          steady(Wave.SINE, 880, 0.02f).withTremolo(5));
  static final Sound FAN =
      mix(steady(Wave.NOISE, 420, 0.1f).withTremolo(22), steady(Wave.SINE, 131, 0.03f));
  static final Sound OVEN = mix(steady(Wave.NOISE, 140, 0.12f), steady(Wave.CRACKLE, 9, 0.12f));
  static final Sound HEARTBEAT =
      mix(sine(75, 0.16f).glidingTo(45), sine(68, 0.2f).glidingTo(40).after(0.2f).withGain(0.38f));

  /** A crack, a thump in the chest, and a roar that falls away. */
  static final Sound BLOWOUT =
      Sound.of(
          noise(4000, 0.09f).withGain(0.7f),
          sine(110, 0.8f).glidingTo(28).withGain(0.85f),
          noise(2400, 1.9f).glidingTo(180).withGain(0.8f),
          noise(220, 2.4f).glidingTo(70).withGain(0.6f),
          sine(1900, 1.6f)
              .glidingTo(520)
              .after(0.15f)
              .withGain(0.07f)
              .withEnvelope(Envelope.SWELL));

  static final Sound TICK = mix(note(1568, 0, 0.06f));

  /** Brings the recipes to a level at which they stand out over the music. */
  private static final float GAIN = 1.8f;

  private static final float C = 523.3f;
  private static final float D = 587.3f;
  private static final float E = 659.3f;
  private static final float G = 784;

  private Sounds() {}

  /** The sound of something that happens at a place aboard, or null. */
  static @Nullable Sound aboard(Event.Kind kind) {
    return switch (kind) {
      case PICKED_UP, TOOK, TOOK_PIZZA -> mix(sine(420, 0.1f).glidingTo(840));
      case DROPPED -> mix(sine(220, 0.12f).glidingTo(110), noise(500, 0.05f).withGain(0.2f));
      case THREW_AWAY, CLEARED_POT -> mix(noise(700, 0.2f), sine(130, 0.2f).after(0.08f));
      case DOOR_OPENING -> mix(swish(700, 1800, 0.3f));
      case DOOR_CLOSING ->
          mix(swish(1600, 600, 0.28f), sine(90, 0.12f).after(0.25f).withGain(0.3f));
      case DOOR_SET -> mix(noise(2500, 0.03f), sine(160, 0.1f).after(0.06f));
      case SOWED -> mix(noise(900, 0.07f), noise(600, 0.09f).after(0.1f));
      case WATERED -> mix(swish(3500, 2500, 0.4f), bubble(700, 0.1f), bubble(950, 0.22f));
      case FILLED ->
          mix(swish(1200, 3000, 0.5f), bubble(350, 0), bubble(470, 0.15f), bubble(620, 0.3f));
      case RIPENED, SPROUTED -> mix(bubble(G, 0));
      case HARVESTED -> mix(noise(3000, 0.05f), note(E, 0.03f, 0.12f), note(G, 0.1f, 0.15f));
      case BAKE_STARTED -> mix(sine(110, 0.15f), swish(200, 700, 0.6f));
      case BURNT -> mix(swish(4500, 2500, 0.8f), note(C / 2, 0, 0.25f), note(G / 4, 0.2f, 0.5f));
      case IGNITED -> mix(swish(150, 900, 0.6f).withGain(0.7f));
      case SPRAYED -> mix(swish(4000, 5500, 0.7f).withGain(0.5f));
      case FIRE_OUT, BURNT_UP -> mix(noise(3500, 0.6f).glidingTo(900).withGain(0.3f));
      case BROKE ->
          mix(noise(1400, 0.25f), Tone.of(Wave.SAW, 160, 0.5f).glidingTo(40).withGain(0.25f));
      case PATCHED, REPAIRED ->
          mix(noise(1800, 0.05f), noise(1800, 0.05f).after(0.12f), note(G, 0.25f, 0.4f));
      case LOST_TO_SPACE -> mix(sine(1200, 0.5f).glidingTo(200).withGain(0.25f));
      case PUT_DOWN -> mix(sine(300, 0.08f).glidingTo(190), noise(1400, 0.03f).withGain(0.25f));
      case THROWN -> mix(swish(500, 2600, 0.22f).withGain(0.4f));
      case CAUGHT -> mix(noise(1100, 0.04f), note(G, 0.02f, 0.08f), note(2 * C, 0.08f, 0.14f));
      case LANDED ->
          mix(sine(170, 0.1f).glidingTo(80), sine(190, 0.06f).after(0.2f).withGain(0.2f));
      case KNEADING ->
          mix(
              pat(0),
              pat(0.33f),
              pat(0.66f),
              pat(1),
              noise(900, 1.2f).withGain(0.05f).withTremolo(3).withEnvelope(Envelope.STEADY));
      case KNEADED -> mix(pat(0), bubble(C, 0.05f));
      case TOPPED -> mix(noise(1300, 0.07f).glidingTo(500), note(E, 0.04f, 0.12f));
      case RISEN ->
          mix(
              sine(C / 2, 0.35f).glidingTo(C).withGain(0.25f).withEnvelope(Envelope.SWELL),
              note(2 * C, 0.3f, 0.25f));
      case CHOKING ->
          mix(noise(650, 0.12f).glidingTo(300), noise(600, 0.16f).glidingTo(260).after(0.2f));
      case VENT_SET -> mix(noise(2500, 0.03f), swish(300, 1100, 0.5f));
      case PETTED -> mix(meow(620, 900, 0), meow(900, 560, 0.14f));
      default -> null;
    };
  }

  /** The sound of what a headset tells, which no thin air muffles; or null. */
  static @Nullable Sound told(Event.Kind kind) {
    return switch (kind) {
      case DUTY_SET -> mix(beep(G, 0.06f, 0), beep(2 * C, 0.06f, 0.08f), beep(2 * E, 0.1f, 0.16f));
      case DRIED -> mix(note(4 * C, 0, 0.12f), note(4 * E, 0.06f, 0.12f), note(4 * G, 0.12f, 0.3f));
      case MENU_MOVED, SELECTED -> mix(note(G, 0, 0.05f));
      case MENU_OPENED, MENU_CHOSE -> mix(note(C, 0, 0.07f), note(G, 0.05f, 0.1f));
      case MENU_CLOSED -> mix(note(G, 0, 0.07f), note(C, 0.05f, 0.1f));
      case REFUSED -> mix(beep(147, 0.07f, 0), beep(131, 0.1f, 0.1f));
      case ORDERED -> mix(note(2 * E, 0, 0.2f), note(2 * C, 0.13f, 0.35f));
      case DELIVERED ->
          mix(
              note(C, 0, 0.2f),
              note(E, 0.08f, 0.2f),
              note(G, 0.16f, 0.2f),
              note(2 * C, 0.24f, 0.6f));
      case MISSED, TANK_EMPTY, DIED ->
          mix(note(E / 2, 0, 0.25f), note(D / 2, 0.2f, 0.25f), note(G / 4, 0.4f, 0.6f));
      case STAR_EARNED ->
          mix(note(2 * C, 0.5f, 0.3f), note(2 * G, 0.6f, 0.3f), note(4 * C, 0.7f, 0.8f));
      case JOINED, REVIVED, LESSON_DONE, REFILLED ->
          mix(note(G, 0, 0.15f), note(2 * C, 0.1f, 0.4f));
      case LEFT -> mix(note(2 * C, 0, 0.15f), note(G, 0.1f, 0.4f));
      case FAINTED -> mix(Tone.of(Wave.TRIANGLE, C, 0.8f).glidingTo(C / 4));
      case METEOR_ANNOUNCED ->
          mix(
              Tone.of(Wave.SAW, 300, 1.2f)
                  .glidingTo(800)
                  .withGain(0.2f)
                  .withEnvelope(Envelope.SWELL));
      case SHIFT_ENDED ->
          mix(
              note(G / 2, 0, 0.2f),
              note(C, 0.16f, 0.2f),
              note(E, 0.32f, 0.2f),
              note(G, 0.48f, 1.2f).withGain(0.18f),
              note(E, 0.48f, 1.2f).withGain(0.15f),
              note(C / 2, 0.48f, 1.2f).withGain(0.18f));
      default -> null;
    };
  }

  /** The sound of what is heard all over the ship, or null. */
  static @Nullable Sound loud(Event.Kind kind) {
    return switch (kind) {
      case MARKED ->
          mix(
              sine(2 * C, 0.12f).glidingTo(2 * G).withGain(0.3f),
              sine(2 * G, 0.25f).glidingTo(2 * E).after(0.15f).withGain(0.3f));
      case AIRLOCK_WARNING -> mix(whoop(0), whoop(0.6f), whoop(1.2f));
      case AIRLOCK_OPENED, AIRLOCK_CLOSED -> mix(sine(95, 0.3f).glidingTo(50), noise(900, 0.12f));
      case BAKED -> mix(sine(4 * C, 1.3f).withGain(0.3f), sine(11 * C, 0.4f).withGain(0.07f));
      case METEOR_HIT ->
          Sound.of(
              noise(400, 1.4f).glidingTo(60).withGain(1),
              sine(80, 0.9f).glidingTo(30).withGain(0.9f),
              noise(3000, 0.2f));
      default -> null;
    };
  }

  private static Sound mix(Tone... tones) {
    return new Sound.Synth(
        Stream.of(tones).map(tone -> tone.withGain(Math.min(1, tone.gain() * GAIN))).toList());
  }

  private static Tone pat(float delaySeconds) {
    return sine(150, 0.12f).glidingTo(85).after(delaySeconds).withGain(0.4f);
  }

  private static Tone whoop(float delaySeconds) {
    return Tone.of(Wave.SAW, 330, 0.45f)
        .glidingTo(660)
        .after(delaySeconds)
        .withGain(0.14f)
        .withEnvelope(Envelope.STEADY);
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
