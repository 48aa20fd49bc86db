package hotplate.host.run;

import hotplate.api.game.Game;
import java.util.concurrent.Executor;

/** Decides when the running game gets a keyframe, an autosave and a test of its restoring. */
final class Checkpoints {
  private static final int INTERVAL_TICKS = 5 * Game.TICKS_PER_SECOND;

  private final Engine engine;
  private final RestoreCheck restoreCheck;
  private final Autosaver autosaver;
  private boolean restoreTested;

  Checkpoints(Engine engine, HostServices services, Executor writer) {
    this.engine = engine;
    restoreCheck = new RestoreCheck(services.trials(), services.notices());
    autosaver = new Autosaver(services.saves(), services.notices(), writer);
  }

  /** Takes up a game that was just started or loaded. */
  void begin(RunningGame game) {
    restoreTested = false;
    autosaver.begin(game);
  }

  /** Takes a checkpoint if one is due, or if a trial wants the game restored and compared. */
  void afterTick(boolean comparing) {
    restoreTested &= !comparing;
    if (comparing || engine.current().saveStatus().ticksSinceCheckpoint() >= INTERVAL_TICKS) {
      take();
    } else if (engine.current().isKeyframeDue()) {
      engine.tell(engine.current()::keyframe);
    }
  }

  /** Takes a keyframe if there has been play since the last, and autosaves it. */
  void take() {
    if (engine.current().saveStatus().ticksSinceCheckpoint() > 0) {
      testRestoreOnce();
      engine.tell(engine.current()::checkpoint);
      autosave();
    }
  }

  void testRestoreOnce() {
    if (!restoreTested && !engine.inMenu() && engine.halt().isEmpty()) {
      restoreTested = true;
      engine.tell(() -> restoreCheck.run(engine.current()));
    }
  }

  void autosave() {
    RunOptions options = engine.options();
    if (!options.headless()
        && options.storing() != RunOptions.Storing.NOTHING
        && !engine.current().isFollowing()) {
      autosaver.keep(engine.current());
    }
  }

  /** Waits until the last autosave is on disk. */
  void awaitAutosave() {
    autosaver.flush();
  }
}
