package hotplate.host.drive;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.Online;
import hotplate.api.pack.Packs;
import hotplate.api.pause.PausedGame;
import hotplate.api.problem.ProblemException;
import hotplate.api.replay.Replays;
import hotplate.gpu.Window;
import hotplate.host.bundle.SwapWarmUp;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.run.DetachedGame;
import hotplate.host.run.GameStart;
import hotplate.host.run.Games;
import hotplate.host.run.HostServices;
import hotplate.host.run.Swapper;
import hotplate.host.store.ReplayFolder;
import hotplate.host.store.Save;
import hotplate.host.store.StartMarker;
import hotplate.host.watchdog.Watchdog;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/**
 * The {@link Host} service: the way in for menus, consoles and commands, whichever run is under
 * way.
 */
public final class RunningHost implements Host, AutoCloseable {
  private static final long SCAN_MILLIS = 400;

  private final BundleContext context;
  private final HostServices services;
  private final UserBundles userBundles;
  private final Swapper idleSwapper;
  private final Watchdog watchdog;
  private final StartMarker marker;
  private final SignalGuard signals = new SignalGuard();
  private final Thread frameThread = Thread.currentThread();
  private final ScheduledExecutorService worker =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            var thread = new Thread(work, "hotplate-worker");
            thread.setDaemon(true);
            return thread;
          });

  private volatile @Nullable Run run;
  private volatile Runnable wake = () -> LockSupport.unpark(frameThread);
  private volatile boolean safeMode;
  private @Nullable Launch requested;
  private boolean builtInStarted;
  private boolean usersLoaded;

  public RunningHost(BundleContext context, HostServices services) {
    this.context = context;
    this.services = services;
    idleSwapper = new Swapper(services);
    watchdog = new Watchdog(context, services.installation()::sourceOf, services.notices()::warn);
    userBundles = new UserBundles(services, this::swapper, this::betweenTicks);
    marker = new StartMarker(services.folders().data());
    context.registerService(Host.class, this, null);
    context.registerService(Offscreen.class, new OffscreenRuns(services, signals), null);
    context.registerService(
        Online.class, new OnlineService(services, () -> Optional.ofNullable(run)), null);
    context.registerService(
        Replays.class,
        new ReplayService(
            new ReplayFolder(services.folders()), () -> requireNonNull(run, "no game is running")),
        null);
    context.registerService(
        PausedGame.class, new PausedGameService(services, () -> Optional.ofNullable(run)), null);
    context.registerService(Bundles.class, userBundles, null);
  }

  public HostServices services() {
    return services;
  }

  public Watchdog watchdog() {
    return watchdog;
  }

  public SignalGuard signals() {
    return signals;
  }

  public UserBundles userBundles() {
    return userBundles;
  }

  /** What a subcommand asked to play. */
  public Optional<Launch> requested() {
    return Optional.ofNullable(requested);
  }

  public Swapper swapper() {
    Run now = run;
    return now == null ? idleSwapper : now.swapper();
  }

  /** Starts the bundles that ship with Hotplate, if they have not been. */
  public void startBuiltIn() {
    if (!builtInStarted) {
      builtInStarted = true;
      services
          .installation()
          .startBuiltIn(Path.of(context.getProperty("hotplate.install"), "bundles"));
    }
  }

  /** Starts the bundles that only add commands, which playing does without. Call it first. */
  public void startCommands() {
    Path commands = Path.of(context.getProperty("hotplate.install"), "commands");
    // An exported game has none.
    if (Files.isDirectory(commands)) {
      services.installation().startBuiltIn(commands);
    }
  }

  /** Starts the built-in bundles and then the user's, and reads their packs. */
  public void startAll() {
    startBuiltIn();
    if (!usersLoaded && !safeMode) {
      usersLoaded = true;
      userBundles.load();
      services.registry().resident(Packs.class).loadInstalled();
    }
  }

  /**
   * Holds back the user's packs and bundles if the last start did not finish, and marks this one as
   * under way.
   */
  public void guardStart() {
    safeMode = marker.takeUnfinished();
    marker.set();
  }

  /** Plays a run as fast as it goes, and draws every so many ticks; with 0, none. */
  public void simulate(Run simulated, int drawTicks) {
    run = simulated;
    SimulatedClock.play(simulated, services.notices(), drawTicks);
  }

  /** Plays a run in real time, with the console's commands and the user's bundles folder live. */
  public void attend(Run attended, Optional<Window> window, Supplier<Closeable> console) {
    run = attended;
    attended.swapper().reachFrameThreadBy(this::betweenTicks);
    window.ifPresent(open -> wake = open::wake);

    Future<?> scans =
        worker.scheduleWithFixedDelay(
            () -> {
              if (!safeMode) {
                userBundles.scan();
              }
            },
            SCAN_MILLIS,
            SCAN_MILLIS,
            TimeUnit.MILLISECONDS);
    try (Closeable unused = console.get()) {
      new FrameLoop(services, attended, window).play(marker::close);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      scans.cancel(false);
      wake = () -> {};
    }
  }

  /** Readies the way of a swap for a game's bundle, in the background. */
  public void warmUpSwaps(String game) {
    services
        .installation()
        .find(services.games().require(game).bundle())
        .ifPresent(
            running ->
                worker.execute(
                    () -> SwapWarmUp.on(running, services.installation(), services.jars())));
  }

  private void betweenTicks(Runnable work) {
    Run now = run;
    if (now == null) {
      work.run();
    } else {
      now.later(work);
      wake.run();
    }
  }

  @Override
  public List<GameInfo> games() {
    return services.games().playable().stream().map(Games.Entry::info).toList();
  }

  @Override
  public void start(Launch launch) {
    Run now = run;
    if (now == null) {
      requested = launch;
    } else {
      now.later(() -> now.open(GameStart.anew(launch)));
    }
  }

  @Override
  public void quit() {
    Run now = run;
    if (now != null) {
      now.quit();
      wake.run();
    }
  }

  @Override
  public List<SaveInfo> saves() {
    return services.saves().list();
  }

  @Override
  public void load(SaveInfo info) {
    Run now = requireNonNull(run, "no game is running");
    now.later(
        () -> {
          Save save = services.saves().read(info.game(), info.name(), info.previous());
          now.open(GameStart.from(save));
        });
  }

  @Override
  public void delete(SaveInfo save) {
    services.saves().delete(save.game(), save.name());
  }

  @Override
  public CompletableFuture<String> submit(List<String> words) {
    return CompletableFuture.supplyAsync(
            () -> {
              Run now = run;
              if (now == null) {
                throw new ProblemException("no game is running", "start one first");
              }
              return now.console().prepare(ConsoleCommand.of(words));
            },
            worker)
        .thenApplyAsync(Supplier::get, this::betweenTicks);
  }

  @Override
  public Map<String, String> commands() {
    return Verb.help();
  }

  @Override
  public void notice(String sentence) {
    services.notices().tell(sentence);
    wake.run();
  }

  @Override
  public void pin(String text) {
    services.notices().pin(text);
    wake.run();
  }

  @Override
  public boolean safeMode() {
    return safeMode;
  }

  @Override
  public void leaveSafeMode() {
    betweenTicks(
        () -> {
          // Cleared after the next frame, so that a pack that crashes this start too is noticed.
          marker.set();
          safeMode = false;
          startAll();
        });
  }

  @Override
  public Game openDetached(Launch launch, String fluid) {
    return DetachedGame.open(services, launch, fluid);
  }

  /** Notes that the program has ended in good order. */
  public void ended() {
    marker.close();
  }

  @Override
  public void close() {
    try (signals) {
      worker.shutdownNow();
      services.installation().background().settle();
      watchdog.close();
    }
  }
}
