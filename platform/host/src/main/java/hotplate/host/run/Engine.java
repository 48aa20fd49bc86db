package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.InputDevices;
import hotplate.host.bundle.Jar;
import hotplate.host.history.BundleId;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import hotplate.host.store.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one game at a time, and opens it again from its history whenever it has been closed. */
public final class Engine implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);

  private final HostServices services;
  private RunOptions options;
  private final SwapTrials trials;
  private final Recovery recovery;
  private final Supervisor supervisor;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "hotplate-writer"));
  private final Solvers solvers;
  private final ScreenOwner screens;
  private final Pictures pictures;
  private final Checkpoints checkpoints;
  private final Suspension suspension;
  private final List<Replay.Take> takes = new ArrayList<>();
  private volatile @Nullable RunningGame running;
  private Presence presence = Presence.OFFLINE;

  /** The rewrites of all games that have ended. */
  private long pastEpochs;

  public Engine(HostServices services, RunOptions options) {
    this.services = services;
    this.options = options;
    trials = services.trials();
    solvers = new Solvers(services.registry(), options, services.notices()::warn);
    screens = new ScreenOwner(services, options);
    pictures = new Pictures(this, screens, new Overlay(services));
    recovery = new Recovery(services, this, screens, solvers);
    supervisor = new Supervisor(failure -> recovery.afterFailure(current(), failure));
    checkpoints = new Checkpoints(this, services, writer);
    suspension = new Suspension(this, services, supervisor, screens, solvers);
  }

  /** The game, as a swap sees it. */
  public Suspension suspension() {
    return suspension;
  }

  Checkpoints checkpoints() {
    return checkpoints;
  }

  RunOptions options() {
    return options;
  }

  /** Changes what the games keep from now on. No game may be open. */
  public void use(RunOptions next) {
    options = next;
  }

  /** The way into the running game's past; empty in the menu. */
  public Optional<TimeTravel> travel() {
    RunningGame now = running;
    return now == null
        ? Optional.empty()
        : now.history().map(history -> new TimeTravel(services, this, supervisor, now, history));
  }

  public Pictures pictures() {
    return pictures;
  }

  /** Why no tick can be played, if none can. */
  public Optional<String> halt() {
    return supervisor.halt();
  }

  public boolean isOpen() {
    return running != null;
  }

  public boolean inMenu() {
    return running != null && running.isMenu();
  }

  public Launch launch() {
    return current().start().launch();
  }

  public String title() {
    return current().title();
  }

  /** What the game listens to. */
  public Controls controls() {
    return current().controls();
  }

  /** What the devices listen for: that, and what a session adds. */
  public Controls deviceControls() {
    return presence.controls(controls());
  }

  public PinnedContent content() {
    return current().content();
  }

  public List<BundleId> rules() {
    return current().rules();
  }

  public Fork fork() {
    return current().fork();
  }

  /** A number that changes whenever the state stops following from the ticks played so far. */
  public long epoch() {
    return pastEpochs + (running == null ? 0 : running.rewrites());
  }

  /** Gives this machine another part in the game. */
  public void present(Presence next) {
    presence = next;
    if (running != null && !running.isMenu()) {
      startDevices();
    }
  }

  private void startDevices() {
    devices().start(launch().game(), deviceControls(), presence.devicePlayers(launch()));
  }

  private void resumeDevices() {
    devices().resume(deviceControls(), presence.devicePlayers(launch()));
  }

  /** Whether the game has asked to leave since the last call. */
  public boolean takeLeaving() {
    return current().surroundings().effects().takeLeaving();
  }

  /** Puts what the game has copied on the clipboard, if this machine's player asked for it. */
  public void deliverCopied(boolean wanted) {
    current().surroundings().deliverCopied(wanted);
  }

  /**
   * Starts a game, or goes on from a state. The running game is replaced only once that has worked.
   *
   * @throws ProblemException if it does not
   */
  public void open(GameStart asked) {
    services.installation().background().settle();
    if (running != null) {
      running.surroundings().flush();
    }
    GameStart start = asked.withStored(Surroundings.storageOf(services, options, asked.launch()));
    Launch launch = start.launch();
    while (true) {
      Games.Entry entry = services.games().require(launch.game());
      var next =
          new RunningGame(
              start,
              entry,
              new Surroundings(services, options, launch, solvers, writer, () -> presence),
              services.registry().resident(Content.class),
              options.limits());
      Optional<Throwable> failure = Supervisor.failureOf(() -> open(next, entry));
      if (failure.isEmpty()) {
        boolean goesOn = running != null && running.isFollowing() && next.isFollowing();
        end();
        running = next;
        supervisor.enter(new Supervisor.Running());
        checkpoints.begin(next);
        if (goesOn) {
          resumeDevices();
        } else {
          startDevices();
        }
        LOG.info("Playing {} {}", launch.game(), launch.options());
        releaseEffects();
        return;
      }
      next.abandon();
      next.surroundings().close();
      recovery.afterFailedStart(entry, failure.get());
    }
  }

  private Simulation open(RunningGame game, Games.Entry entry) {
    return open(game, entry.bundle(), rules -> game.open(entry.provider(), rules));
  }

  /** Plays on in a standby, whose bundles have just become the installed ones. */
  void adopt(Standby standby) {
    RunningGame now = current();
    open(now, now.bundle(), rules -> now.adopt(standby, rules));
    resumeDevices();
  }

  private Simulation open(
      RunningGame game, String bundle, Function<List<BundleId>, Simulation> opening) {
    List<Jar> rules = game.isMenu() ? List.of() : services.installation().wiredTo(bundle);
    Simulation opened = opening.apply(rules.stream().map(Jar::id).toList());
    rules.forEach(services.recordedJars()::hold);
    game.history()
        .filter(unused -> game.equals(running))
        .ifPresent(history -> services.recordedJars().holdOnly(history.builds()));
    if (game.isRecording()) {
      rules.forEach(services.recordedJars()::keep);
    }
    if (screens.wanted()) {
      screens.screen();
    }
    return opened;
  }

  /** Plays one tick, and returns it as it turned out; empty if the game is halted. */
  public Optional<TickRecord> tick(TickRecord next) {
    Optional<TickRecord> played =
        supervisor.attempt(
            () -> {
              reopen();
              recovery.checkHeap(current());
              return current().tick(next);
            });
    releaseEffects();
    if (played.isPresent()) {
      checkpoints.afterTick(trials.ticked(current().bundle(), inMenu()));
    }
    return played;
  }

  /** Takes a keyframe if there has been play since the last, and autosaves it. */
  public void checkpoint() {
    checkpoints.take();
  }

  /** Asks the game something, even while it is paused; empty if it cannot answer. */
  public <T> Optional<T> ask(Function<Game, T> question) {
    return inspect(simulation -> question.apply(simulation.game()));
  }

  /** The same, for what only the simulation knows. */
  public <T> Optional<T> inspect(Function<Simulation, T> question) {
    Optional<T> answer;
    if (halt().isEmpty()) {
      answer = supervisor.attempt(() -> question.apply(reopen()));
    } else {
      var outcome = Supervisor.call(() -> current().simulation().map(question));
      outcome.failure().ifPresent(again -> current().abandon());
      answer = outcome.value().flatMap(Function.identity());
    }
    releaseEffects();
    return answer;
  }

  /** The game as it is now; empty if it is halted and cannot say. */
  public Optional<Save> save() {
    return inspect(
        simulation -> current().saveStatus().save(simulation.game().caption(), simulation.state()));
  }

  /** Calls into a bundle other than the game, even while the game is halted. */
  public void guard(Runnable work) {
    supervisor.guard(work);
  }

  void tell(Runnable work) {
    inspect(
        simulation -> {
          work.run();
          return simulation;
        });
  }

  private void releaseEffects() {
    current().collectEffects();
    guard(current().surroundings().effects()::release);
  }

  /** Moves the air to the provider of this name, or back if that fails. */
  public void useFluid(String name) {
    suspension.useFluid(name);
  }

  /** Moves everything to a fresh Vulkan device, if the settings now name another. */
  public void followDevice() {
    suspension.followDevice();
  }

  /** The open simulation, which is brought back from the history if there is none. */
  Simulation reopen() {
    RunningGame now = current();
    if (now.simulation().isPresent()) {
      return now.simulation().get();
    }
    String id = launch().game();
    Games.Entry entry = services.games().find(id).orElseThrow(() -> recovery.providerAway(now, id));
    Simulation opened = open(now, entry);
    resumeDevices();
    return opened;
  }

  /** Undoes the game's latest swap if that is still on trial; the reason is a sentence. */
  public boolean undoSwap(String reason) {
    return suspension.undoSwap(reason);
  }

  /** Saves and closes the running game, if there is one. */
  public void end() {
    services.installation().background().settle();
    RunningGame now = running;
    if (now == null) {
      return;
    }
    if (!now.isMenu()) {
      if (trials.concern(now.bundle())) {
        checkpoints.testRestoreOnce();
      }
      tell(now::checkpoint);
      tell(now::checkLastTick);
      takes.addAll(now.takes());
      checkpoints.autosave();
    }
    screens.finish();
    running = null;
    pastEpochs += now.rewrites();
    now.end();
    checkpoints.awaitAutosave();
  }

  /** What was recorded; whole once this is closed. */
  public List<Replay.Take> takes() {
    return List.copyOf(takes);
  }

  Optional<RunningGame> running() {
    return Optional.ofNullable(running);
  }

  RunningGame current() {
    return requireNonNull(running, "no game is open");
  }

  private InputDevices devices() {
    return services.registry().resident(InputDevices.class);
  }

  @Override
  public void close() {
    try (screens) {
      end();
    } finally {
      writer.shutdown();
    }
  }
}
