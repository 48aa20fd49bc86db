package hotplate.codebread.view.sound;

import hotplate.api.audio.Music;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.Mood;
import java.util.List;

/** Chooses the music. The scores are in {@code src/main/music}. */
final class Soundtrack {
  static final Music GALLEY = Music.asset("codebread:assets/galley.ogg").withFade(3);
  static final Music WALTZ = Music.asset("codebread:assets/waltz.ogg").withFade(3);
  static final Music UNEASY = Music.asset("codebread:assets/uneasy.ogg").withFade(2);
  static final Music DANGER = Music.asset("codebread:assets/tarantella.ogg").withFade(0.7f);

  /** Twice round the longer calm piece, and nearly three times round the shorter. */
  private static final int TURN_TICKS = Tuning.ticks(206);

  /** How long the music takes to come back after a blowout. */
  private static final int HUSH_TICKS = Tuning.ticks(3.5f);

  private Soundtrack() {}

  /** The piece for the danger. A blowout hushes it, and it thins with the listeners' air. */
  static Music of(ShiftState state, AnimationState memory, List<Person> listeners) {
    Mood mood = memory.mood();
    int tick = state.world().tick;
    // The calm pieces take turns, and after a scare the other one comes.
    Music piece =
        switch (mood.level()) {
          case CALM -> (mood.scares() + tick / TURN_TICKS) % 2 == 0 ? GALLEY : WALTZ;
          case UNEASY -> UNEASY;
          case DANGER -> DANGER;
        };
    float air = listeners.isEmpty() ? 1 : 0;
    for (Person person : listeners) {
      air = Math.max(air, Math.min(1, person.air.density() / 0.6f));
    }
    float hush = 1;
    for (AnimationState.Blowout blowout : memory.blowouts()) {
      float back = Math.min(1, (tick - blowout.tick()) / (float) HUSH_TICKS);
      hush = Math.min(hush, 1 - blowout.flow().strength() * (1 - back * back));
    }
    return piece.withGain(hush * (0.2f + 0.8f * air));
  }
}
