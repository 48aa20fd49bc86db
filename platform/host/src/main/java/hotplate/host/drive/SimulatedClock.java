package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.host.run.Notices;

/** Drives a headless run as fast as it goes. */
final class SimulatedClock {
  private SimulatedClock() {}

  /** Plays to the end, drawing every so many ticks, or with 0 only when a picture is taken. */
  static void play(Run run, Notices notices, int drawEveryTicks) {
    for (run.betweenTicks(); !run.over(); run.betweenTicks()) {
      run.advance();
      notices.age(Game.TICK_SECONDS);
      if (drawEveryTicks > 0 && run.ticks() % drawEveryTicks == 0) {
        run.engine().pictures().draw(1);
      }
    }
  }
}
