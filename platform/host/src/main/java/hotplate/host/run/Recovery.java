package hotplate.host.run;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.gpu.Adapter;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.Gpu;
import hotplate.gpu.PresentException;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Installation;
import hotplate.host.store.Save;
import hotplate.host.watchdog.HeapGuard;
import hotplate.host.watchdog.Stopped;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What an engine does about a failure: it waits, replaces the GPU, rolls a swap back, moves the air
 * to the CPU, or pauses.
 */
final class Recovery {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);
  private static final int DEVICE_RECOVERIES = 3;

  /** The save of a game that had to be stopped. */
  static final String RESCUED = "rescued";

  private final HostServices services;
  private final Engine engine;
  private final ScreenOwner screens;
  private final Solvers solvers;
  private final HeapGuard heap = new HeapGuard(this::gameClasses);
  private int deviceLosses;

  Recovery(HostServices services, Engine engine, ScreenOwner screens, Solvers solvers) {
    this.solvers = solvers;
    this.services = services;
    this.engine = engine;
    this.screens = screens;
  }

  /** Throws if the game is about to fill the heap. Between two ticks its state is still whole. */
  void checkHeap(RunningGame game) {
    Optional<Stopped> full = heap.check();
    if (full.isPresent()) {
      game.checkpoint();
      throw full.get();
    }
  }

  private Stream<Class<?>> gameClasses() {
    Installation installation = services.installation();
    return engine.running().stream()
        .flatMap(game -> installation.wiredTo(game.bundle()).stream())
        .flatMap(jar -> installation.find(jar.name()).stream())
        .flatMap(Candidate::classes);
  }

  /** Closes a game that has failed, mends what can be, and returns the state that follows. */
  Supervisor.State afterFailure(RunningGame game, Throwable thrown) {
    Throwable failure = thrown instanceof OutOfMemoryError full ? heap.explain(full) : thrown;
    if (thrown instanceof Stopped) {
      // An endless loop may have been filling a list all the while.
      heap.check().ifPresent(also -> LOG.info("Besides, {}", also.getMessage()));
    }
    // The watchdog interrupts a game that is stuck in a wait.
    var unused = Thread.interrupted();
    services.installation().background().settle();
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
    if (rollBack(failure, game.bundle()) || solvers.moveAfter(failure)) {
      return new Supervisor.Running();
    }
    if (failure instanceof PresentException unseen) {
      moveToNextGpu(unseen);
      return new Supervisor.Running();
    }
    // The state just before the tick that failed is the one to keep.
    Supervisor.failureOf(
            () -> {
              engine.reopen();
              game.checkpoint();
            })
        .ifPresent(again -> game.abandon());
    engine.checkpoints().autosave();
    boolean saved = false;
    if (failure instanceof Stopped stopped) {
      saved = rescue(game);
      if (stopped.wasDrawing()) {
        game.abandon();
      }
    }
    String why =
        (saved
                ? Text.format("{0}, so the game is paused and saved as '{1}'", blame, RESCUED)
                : Text.format("{0}, so the game is paused", blame))
            + "; "
            + Text.format(
                "swap in a mended version to go on. The details are in {0}.", services.log());
    LOG.warn(why, failure);
    return new Supervisor.Crashed(why);
  }

  /** Saves a game that would have frozen or ended the program, even one with no autosave. */
  private boolean rescue(RunningGame game) {
    if (engine.options().storing() == RunOptions.Storing.NOTHING || game.isFollowing()) {
      return false;
    }
    Optional<Save> last =
        game.lastGood()
            .or(
                () ->
                    game.history()
                        .map(kept -> game.saveStatus().save(game.title(), kept.latest().state())));
    try {
      last.ifPresent(save -> services.saves().write(RESCUED, save));
      return last.isPresent();
    } catch (ProblemException e) {
      services.notices().warn(String.valueOf(e.getMessage()));
      return false;
    }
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
  ServiceAway providerAway(RunningGame game, String id) {
    return new ServiceAway(
        Text.mark("The game is waiting"),
        services
            .installation()
            .find(game.bundle())
            .flatMap(found -> services.diagnosis().trouble(found.bundle()))
            .map(Problem::sentence)
            .orElse(
                game.bundle()
                    + " offers no game with the id '"
                    + id
                    + "'; if that id has changed, start Hotplate again."));
  }

  private boolean rollBack(Throwable failure, String gameBundle) {
    OptionalLong undone = services.trials().rollBack(failure, gameBundle);
    undone.ifPresent(engine.suspension()::undoTrial);
    return undone.isPresent();
  }

  /** A game that nobody can see is not worth pausing: it would be a process with no window. */
  private void moveToNextGpu(PresentException failure) {
    LOG.info("Presenting has failed", failure);
    engine.checkpoints().autosave();
    engine.checkpoints().awaitAutosave();
    Optional<Adapter> next = services.registry().resident(Gpu.class).rejectAdapter();
    engine.suspension().closeDevice();
    if (next.isEmpty()) {
      throw new ProblemException(
          String.valueOf(failure.getMessage()),
          "update its driver or, on Wayland, unset WAYLAND_DISPLAY to go through X11");
    }
    services.notices().warn(failure.getMessage() + ", so " + next.get().name() + " takes over.");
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
    services.notices().warn(Text.mark("The GPU was lost; the game is saved, and goes on."));
  }
}
