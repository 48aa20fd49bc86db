package hotplate.host.run;

import hotplate.api.audio.AudioOutput;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.online.Clipboard;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Storage;
import hotplate.api.words.Words;
import hotplate.gpu.InputDevices;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Registry;
import hotplate.host.simulation.Effect;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.Preferences;
import hotplate.host.simulation.SolverPool;
import hotplate.host.store.BackgroundStorage;
import hotplate.host.store.DiskStorage;
import hotplate.host.store.MemoryStorage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** All that one running game has round its simulation: its storage, its solvers and its effects. */
final class Surroundings implements AutoCloseable {
  private final Registry registry;
  private final BackgroundStorage storage;
  private final SolverPool pool;
  private final Consumer<Object> lossListener;
  private final Environment environment;
  private final Effects effects;
  private final Supplier<Presence> presence;

  Surroundings(
      HostServices services,
      RunOptions options,
      Launch launch,
      Solvers solvers,
      Executor writer,
      Supplier<Presence> presence) {
    this.presence = presence;
    registry = services.registry();
    Notices notices = services.notices();
    storage =
        new BackgroundStorage(
            storageOf(services, options, launch),
            options.storing() == RunOptions.Storing.NOTHING ? Runnable::run : writer,
            notices::warn);
    pool = new SolverPool(solvers, solvers);
    lossListener = service -> Supervisor.failureOf(() -> pool.forget(service));
    registry.onLoss(lossListener);
    Preferences preferences = services.games().preferences(launch.game());
    environment =
        new Environment(
            launch,
            storage,
            new SeatPrompts(
                registry.resident(InputDevices.class),
                presence,
                Thread.currentThread(),
                preferences.words()),
            () -> registry.resident(Settings.class).get(Setting.REDUCED_MOTION),
            seat -> presence.get().playerAt(seat).isPresent(),
            Optional.of(pool),
            preferences);
    effects =
        new Effects(
            () -> options.headless() ? Optional.empty() : registry.find(AudioOutput.class),
            // With no window, standard error is the only place where a notice would be seen.
            sentence -> {
              if (options.headless()) {
                notices.warn(sentence, preferences.words());
              } else {
                notices.tell(sentence, preferences.words());
              }
            },
            effect -> {
              if (presence.get().stores(effect)) {
                storage.apply(effect);
              }
            });
  }

  /**
   * A game names a player by seat, and the devices by their place at this machine. They answer only
   * on the frame thread; a game that is being swapped in draws nothing that is seen.
   */
  private record SeatPrompts(
      Prompts devices, Supplier<Presence> presence, Thread frameThread, Words words)
      implements Prompts {
    @Override
    public String label(int seat, Action action) {
      return elsewhere()
          ? action.id()
          : words.trKey(devices.label(presence.get().playerAt(seat).orElse(0), action));
    }

    @Override
    public String gamepadLabel(Action action) {
      return elsewhere() ? action.id() : words.trKey(devices.gamepadLabel(action));
    }

    private boolean elsewhere() {
      return !frameThread.equals(Thread.currentThread());
    }

    @Override
    public String composition() {
      return devices.composition();
    }

    @Override
    public void showCaret(float x, float top, float height) {
      devices.showCaret(x, top, height);
    }
  }

  /** Queues those effects of a tick that have not happened yet. */
  void confirm(long tick, List<Effect> all) {
    effects.confirm(tick, presence.get().outstanding(all));
  }

  /** Puts what the game has copied on the clipboard, or drops it. */
  void deliverCopied(boolean wanted) {
    effects
        .takeCopied()
        .filter(text -> wanted)
        .ifPresent(text -> registry.find(Clipboard.class).ifPresent(to -> to.copy(text)));
  }

  Environment environment() {
    return environment;
  }

  Effects effects() {
    return effects;
  }

  SolverPool pool() {
    return pool;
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

  /** A game's own files; in a run that stores nothing, there are none. */
  static Storage storageOf(HostServices services, RunOptions options, Launch launch) {
    return options.storing() == RunOptions.Storing.NOTHING
        ? new MemoryStorage()
        : new DiskStorage(services.folders().saves().resolve(launch.game()).resolve("data"));
  }
}
