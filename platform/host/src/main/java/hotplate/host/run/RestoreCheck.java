package hotplate.host.run;

import hotplate.api.game.Snapshot;
import hotplate.host.bundle.Failures;
import hotplate.host.simulation.Simulation;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/**
 * Finds out early whether a game's saves will open whole, by restoring it beside itself and
 * comparing. A version on trial that cannot restore its own snapshot fails, and so is rolled back;
 * any other game plays on, with a warning.
 */
record RestoreCheck(SwapTrials trials, Notices notices) {
  void run(RunningGame game) {
    if (trials.canGoBack(game.bundle())) {
      compareWithRestored(game).ifPresent(field -> warnOfDifference(game, field));
      return;
    }
    var outcome = Supervisor.call(() -> compareWithRestored(game));
    outcome.value().flatMap(Function.identity()).ifPresent(field -> warnOfDifference(game, field));
    outcome.failure().ifPresent(failure -> warnOfFailure(game, failure));
  }

  /**
   * Restores the present in a second simulation, and says where that differs from the running one.
   * It throws what the game throws.
   */
  private static Optional<String> compareWithRestored(RunningGame game) {
    Snapshot own = game.simulation().orElseThrow().stateWithoutSolver().snapshot();
    Simulation copy = game.copy().orElseThrow();
    try {
      return own.firstDifference(copy.stateWithoutSolver().snapshot());
    } finally {
      // A game that throws as it closes has lost nothing.
      Supervisor.failureOf(copy::discard);
    }
  }

  private void warnOfDifference(RunningGame game, String field) {
    notices.warn(
        game.title()
            + " does not restore its own snapshot faithfully, so swaps and saves will change it;"
            + " the first difference is in "
            + field
            + ".");
  }

  private void warnOfFailure(RunningGame game, Throwable failure) {
    LoggerFactory.getLogger(RestoreCheck.class)
        .info("{} cannot restore its own snapshot", game.title(), failure);
    notices.warn(
        game.title()
            + " cannot restore its own snapshot, so its saves will not open ("
            + Failures.describe(failure)
            + ").");
  }
}
