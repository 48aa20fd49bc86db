package hotplate.host.drive;

import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.RecordedRules;
import hotplate.host.run.RunOptions;
import hotplate.host.time.TimeControl;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows a replay in a run's engine, and afterwards puts back the bundles that it displaced. */
final class ReplayViewer {
  private final Engine engine;
  private final TimeControl time;
  private final RunOptions options;
  private final RecordedRules rules;
  private @Nullable ReplayInput shown;

  ReplayViewer(HostServices services, Engine engine, TimeControl time, RunOptions options) {
    this.engine = engine;
    this.time = time;
    this.options = options;
    rules = new RecordedRules(services);
  }

  Optional<ReplayInput> shown() {
    return Optional.ofNullable(shown);
  }

  /**
   * Ends the running game, and plays a replay from a tick on.
   *
   * @throws ProblemException if it cannot be opened; no game may then be open
   */
  void show(ReplayInput replay, long fromTick) {
    close();
    shown = replay;
    replay.begin(
        (file, take, start) -> {
          engine.end();
          engine.use(options.watching());
          if (replay.rules() == ReplayInput.Rules.RECORDED) {
            rules.install(file, take);
          }
          engine.open(start);
        },
        fromTick);
    time.begin(Optional.of(replay));
    time.seek(fromTick);
    time.resume();
  }

  /** Ends the replay, if there is one; no game is then open. Returns whether there was. */
  boolean close() {
    if (shown == null) {
      return false;
    }
    shown = null;
    engine.end();
    rules.restore();
    engine.use(options);
    time.begin(Optional.empty());
    return true;
  }
}
