package hotplate.host.online;

import hotplate.api.audio.Sound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Makes each sound play once, at once, although its tick is predicted many times and then
 * confirmed. A sound counts as heard if the same one was played for about that tick.
 */
final class SoundLedger {
  /** How far a correction may move a sound and leave it the same one. */
  private static final int SLACK_TICKS = 12;

  private static final class Heard {
    final Sound sound;
    long tick;
    long prediction;

    Heard(Sound sound, long tick, long prediction) {
      this.sound = sound;
      this.tick = tick;
      this.prediction = prediction;
    }
  }

  /** Those that have been played on a guess, and not confirmed yet. */
  private final List<Heard> heard = new ArrayList<>();

  private long prediction;

  /** Notes that the ticks after the confirmed one are about to be predicted again. */
  void beginPrediction() {
    prediction++;
  }

  /** Whether a sound of a predicted tick is new. */
  boolean predict(long tick, Sound sound) {
    Optional<Heard> same = nearest(tick, sound, each -> each.prediction != prediction);
    same.ifPresentOrElse(
        each -> {
          each.prediction = prediction;
          each.tick = tick;
        },
        () -> heard.add(new Heard(sound, tick, prediction)));
    return same.isEmpty();
  }

  /** Whether a sound of a confirmed tick is new. */
  boolean confirm(long tick, Sound sound) {
    Optional<Heard> same = nearest(tick, sound, each -> true);
    same.ifPresent(heard::remove);
    return same.isEmpty();
  }

  /** Forgets the guesses that can no longer be confirmed. */
  void forgetBefore(long confirmedTick) {
    heard.removeIf(each -> each.tick < confirmedTick - SLACK_TICKS);
  }

  private Optional<Heard> nearest(long tick, Sound sound, Predicate<Heard> free) {
    return heard.stream()
        .filter(
            each ->
                Math.abs(each.tick - tick) <= SLACK_TICKS
                    && free.test(each)
                    && each.sound.equals(sound))
        .min(Comparator.comparingLong(each -> Math.abs(each.tick - tick)));
  }
}
