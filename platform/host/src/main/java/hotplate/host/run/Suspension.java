package hotplate.host.run;

import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.Gpu;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Failures;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/**
 * Closes the engine's game so that its bundles, its solver or its GPU can change, and reopens it.
 */
public final class Suspension {
  private final Engine engine;
  private final HostServices services;
  private final Supervisor supervisor;
  private final ScreenOwner screens;
  private final Solvers solvers;

  Suspension(
      Engine engine,
      HostServices services,
      Supervisor supervisor,
      ScreenOwner screens,
      Solvers solvers) {
    this.engine = engine;
    this.services = services;
    this.supervisor = supervisor;
    this.screens = screens;
    this.solvers = solvers;
  }

  Handover handover(Candidate candidate, FrameThread frameThread) {
    return new Handover(engine, services, screens, solvers, frameThread, candidate);
  }

  Optional<RunningGame> game() {
    return engine.running();
  }

  /** Whether the game is open, and neither waits nor has been closed by a failure. */
  boolean isPlaying() {
    return engine.running().flatMap(RunningGame::simulation).isPresent();
  }

  /** Waits for the GPU, takes a keyframe and closes the game. */
  public void suspend() {
    services.installation().background().settle();
    if (!engine.isOpen()) {
      return;
    }
    RunningGame now = engine.current();
    screens.finish();
    Supervisor.failureOf(now::suspend)
        .ifPresent(
            failure -> {
              LoggerFactory.getLogger(Suspension.class)
                  .warn(
                      "{}, so play goes on from its last keyframe.",
                      services.installation().blame(failure),
                      failure);
              now.abandon();
            });
    if (supervisor.state() instanceof Supervisor.Waiting) {
      supervisor.enter(new Supervisor.Running());
    }
  }

  /** Reopens and draws the game. If something stops that, it returns it, with the game closed. */
  public Optional<Throwable> resume() {
    return resume(true);
  }

  /** The same, but from the game's start. If that fails, its history is as it was. */
  Optional<Throwable> resumeFromStart() {
    Runnable undo = engine.current().startOver();
    Optional<Throwable> failure = resume();
    failure.ifPresent(unused -> undo.run());
    return failure;
  }

  Optional<Throwable> resume(boolean drawing) {
    if (!engine.isOpen()) {
      return Optional.empty();
    }
    Supervisor.State before = supervisor.state();
    Optional<Throwable> failure =
        Supervisor.failureOf(
            () -> {
              Game game = engine.reopen().game();
              supervisor.enter(new Supervisor.Running());
              if (drawing && screens.wanted()) {
                engine.pictures().paint(scene -> game.describe(scene, 1)).end();
              }
            });
    if (failure.isPresent()) {
      supervisor.enter(before);
      screens.finish();
      engine.current().abandon();
    }
    return failure;
  }

  /** Notes that the trial with this number begins after the last keyframe. */
  void beginTrial(long number) {
    engine.running().ifPresent(now -> now.beginTrial(number));
  }

  /** Takes the running game back to before a swap that has been rolled back. */
  void undoTrial(long number) {
    if (engine.isOpen()) {
      engine.current().undoTrial(number);
      // The autosave may be in a format that only the version that has gone can read.
      engine.checkpoints().autosave();
    }
  }

  boolean undoSwap(String reason) {
    String bundle = engine.current().bundle();
    if (!services.trials().canGoBack(bundle)) {
      return false;
    }
    suspend();
    services.trials().rollBack(reason, bundle).ifPresent(this::undoTrial);
    engine.tell(() -> {});
    return true;
  }

  void useFluid(String name) {
    suspend();
    String before = solvers.want(name);
    Optional<Throwable> failure = resume();
    if (failure.isPresent()) {
      solvers.want(before);
      throw new ProblemException(Failures.clause(failure.get()), "");
    }
  }

  void followDevice() {
    if (gpu().deviceOutdated()) {
      suspend();
      closeDevice();
    }
  }

  void closeDevice() {
    services.installation().background().settle();
    engine.current().surroundings().closeSpareSolver();
    screens.closeScreen();
    gpu().closeDevice();
  }

  private Gpu gpu() {
    return services.registry().resident(Gpu.class);
  }
}
