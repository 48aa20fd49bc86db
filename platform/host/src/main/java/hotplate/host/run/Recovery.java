package hotplate.host.run;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.Gpu;
import hotplate.host.bundle.Failures;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What an engine does about a failure: it waits, replaces the GPU, rolls a swap back, or pauses.
 */
final class Recovery {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);
  private static final int DEVICE_RECOVERIES = 3;

  private final HostServices services;
  private final Engine engine;
  private final ScreenOwner screens;
  private int deviceLosses;

  Recovery(HostServices services, Engine engine, ScreenOwner screens) {
    this.services = services;
    this.engine = engine;
    this.screens = screens;
  }

  /** Closes a game that has failed, mends what can be, and returns the state that follows. */
  Supervisor.State afterFailure(RunningGame game, Throwable failure) {
    String blame = services.installation().blame(failure);
    screens.finish();
    game.abandon();
    if (failure instanceof ServiceAway) {
      LOG.warn(failure.getMessage());
      return new Supervisor.Waiting(String.valueOf(failure.getMessage()));
    }
    if (services.registry().resident(Gpu.class).deviceOutdated()
        || Failures.chain(failure).anyMatch(DeviceLostException.class::isInstance)) {
      replaceLostDevice();
      return new Supervisor.Running();
    }
    if (rollBack(failure, game.bundle())) {
      return new Supervisor.Running();
    }
    String why =
        blame
            + ", so the game is paused; swap in a mended version to go on. The details are in "
            + services.log()
            + ".";
    LOG.warn(why, failure);
    // The state just before the tick that failed is the one to keep.
    Supervisor.failureOf(
            () -> {
              engine.reopen();
              game.checkpoint();
            })
        .ifPresent(again -> game.abandon());
    engine.checkpoints().autosave();
    return new Supervisor.Crashed(why);
  }

  /**
   * Returns only if a swap was undone, so that a game which did not start is worth another try.
   *
   * @throws ProblemException otherwise
   */
  void afterFailedStart(Games.Entry entry, Throwable failure) {
    if (failure instanceof ProblemException problem) {
      throw problem;
    }
    if (failure instanceof ServiceAway) {
      throw new ProblemException(Failures.clause(failure), "");
    }
    String blame = services.installation().blame(failure);
    engine.suspension().suspend();
    if (!rollBack(failure, entry.bundle())) {
      LOG.info("{} did not start", entry.info().id(), failure);
      throw new ProblemException(blame, "the details are in " + services.log());
    }
  }

  /** Says why a game's provider is not registered. */
  ServiceAway providerAway(RunningGame game) {
    return new ServiceAway(
        "The game is waiting: "
            + services
                .installation()
                .find(game.bundle())
                .flatMap(found -> services.diagnosis().trouble(found.bundle()))
                .map(Problem::sentence)
                .orElse(game.bundle() + " does not offer " + game.title() + "."));
  }

  private boolean rollBack(Throwable failure, String gameBundle) {
    OptionalLong undone = services.trials().rollBack(failure, gameBundle);
    undone.ifPresent(engine.suspension()::undoTrial);
    return undone.isPresent();
  }

  private void replaceLostDevice() {
    engine.checkpoints().autosave();
    engine.checkpoints().awaitAutosave();
    engine.suspension().closeDevice();
    if (++deviceLosses > DEVICE_RECOVERIES) {
      throw new ProblemException(
          "the GPU has been lost " + deviceLosses + " times, and the game is saved",
          "update its driver, or choose another GPU in the settings");
    }
    services.notices().warn("The GPU was lost; the game is saved, and goes on.");
  }
}
