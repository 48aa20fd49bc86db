package hotplate.host.run;

import hotplate.api.audio.AudioOutput;
import hotplate.api.game.Launch;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.gpu.InputDevices;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Registry;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.SolverPool;
import hotplate.host.store.BackgroundStorage;
import hotplate.host.store.DiskStorage;
import hotplate.host.store.MemoryStorage;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** All that one running game has round its simulation: its storage, its solvers and its effects. */
final class Surroundings implements AutoCloseable {
  private final Registry registry;
  private final BackgroundStorage storage;
  private final SolverPool pool;
  private final Consumer<Object> lossListener;
  private final Environment environment;
  private final Effects effects;

  Surroundings(
      HostServices services, RunOptions options, Launch launch, Solvers solvers, Executor writer) {
    registry = services.registry();
    Notices notices = services.notices();
    storage =
        options.storing() == RunOptions.Storing.NOTHING
            ? new BackgroundStorage(new MemoryStorage(), Runnable::run, notices::warn)
            : new BackgroundStorage(
                new DiskStorage(services.folders().saves().resolve(launch.game()).resolve("data")),
                writer,
                notices::warn);
    pool = new SolverPool(solvers);
    lossListener = service -> Supervisor.failureOf(() -> pool.forget(service));
    registry.onLoss(lossListener);
    environment =
        new Environment(
            launch,
            storage,
            registry.resident(InputDevices.class),
            () -> registry.resident(Settings.class).get(Setting.REDUCED_MOTION),
            Optional.of(pool));
    effects =
        new Effects(
            () -> options.headless() ? Optional.empty() : registry.find(AudioOutput.class),
            // With no window, standard error is the only place where a notice would be seen.
            options.headless() ? notices::warn : notices::tell,
            storage::apply);
  }

  Environment environment() {
    return environment;
  }

  Effects effects() {
    return effects;
  }

  /** Closes the solver that a closed simulation has left, whatever it throws. */
  void closeSpareSolver() {
    Supervisor.failureOf(pool::close)
        .ifPresent(
            failure ->
                LoggerFactory.getLogger(Surroundings.class)
                    .warn(
                        "The solver failed while closing ({}).",
                        Failures.describe(failure),
                        failure));
  }

  /** Waits until the game's files are on disk. */
  void flush() {
    storage.flush();
  }

  @Override
  public void close() {
    closeSpareSolver();
    registry.forget(lossListener);
    flush();
  }
}
