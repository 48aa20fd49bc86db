package hotplate.host.drive;

import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import hotplate.host.online.Session;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.Games;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import hotplate.host.run.SwapRecord;
import hotplate.host.simulation.Simulation;
import hotplate.host.time.TimeControl;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Takes a run from one game, replay or menu to the next, and keeps what is to outlast each. */
public final class Navigation {
  private final HostServices services;
  private final Run run;
  private final RunOptions options;
  private final Run.Plan plan;
  private final Engine engine;
  private final TimeControl time;
  private final Recorder recorder;
  private final ReplayViewer viewer;

  /** Where the last game stood when it was left for the menu. */
  private @Nullable Result left;

  /** Takes a run that has its engine, its time control and its recorder. */
  Navigation(HostServices services, Run run, RunOptions options, Run.Plan plan) {
    this.services = services;
    this.run = run;
    this.options = options;
    this.plan = plan;
    engine = run.engine();
    time = run.time();
    recorder = run.recorder();
    viewer = new ReplayViewer(services, engine, time, options);
  }

  boolean showsReplay() {
    return viewer.shown().isPresent();
  }

  /** Opens the replay that the plan holds, at a tick; one that is to go on live, at its end. */
  public void openReplay(long fromTick) {
    ReplayInput replay = plan.playback().orElseThrow();
    if (replay.rules() == ReplayInput.Rules.LIVE) {
      replay.beginNearEnd((file, take, start) -> engine.open(start));
      time.takeOver(replay);
    } else {
      viewer.show(replay, fromTick);
    }
  }

  /** Leaves the game or the menu for a replay. */
  void watch(Path file) {
    ReplayInput replay = ReplayInput.of(services, file, ReplayInput.Rules.RECORDED);
    keepLastMinute();
    run.online().finish();
    left = null;
    try {
      viewer.show(replay, 0);
    } catch (ProblemException e) {
      openMenu();
      throw e;
    }
  }

  /** Whether this is a player's own game, of which replays are kept unasked. */
  private boolean keepsReplays() {
    return options.storing() != RunOptions.Storing.NOTHING
        && !options.timeline()
        && viewer.shown().isEmpty()
        && run.online().joined().isEmpty();
  }

  void keepLastMinute() {
    if (!options.headless() && keepsReplays()) {
      recorder.keepLeft();
    }
  }

  /** Lets the time control notice a crash, and keeps the minute before it. */
  void observe() {
    if (time.observe() && keepsReplays()) {
      recorder.keepCrash();
    }
  }

  /** The part of {@link Run#open} that ends what was open, and opens the next. */
  void switchTo(GameStart start) {
    Launch launch = start.launch();
    boolean toMenu = services.games().require(launch.game()).provider().isMenu();
    Result before = toMenu && engine.isOpen() ? result() : null;
    if (toMenu) {
      keepLastMinute();
    }
    // A host takes its guests along to another game.
    if (toMenu || run.online().joined().isPresent()) {
      run.online().finish();
    }
    boolean watched = viewer.close();
    try {
      engine.open(start);
    } catch (ProblemException e) {
      if (watched && !toMenu) {
        openMenu();
      }
      throw e;
    }
    time.begin(Optional.empty());
    left = before;
  }

  /** An exported game has no menu, and opens itself instead. */
  public void openMenu() {
    Product.game()
        .ifPresentOrElse(
            id -> DirectStart.open(run, services, id),
            () -> run.open(GameStart.anew(menuLaunch(Map.of()))));
  }

  Launch menuLaunch(Map<String, String> options) {
    Games.Entry menu =
        services
            .games()
            .menu()
            .or(() -> options.isEmpty() ? Optional.empty() : services.games().pauseMenu())
            .orElseThrow(
                () ->
                    new ProblemException(
                        "the menu's bundle is not running",
                        "see 'hotplate bundles', or start a game with 'hotplate play'"));
    return Launch.of(menu.info().id(), options);
  }

  boolean showsPlannedReplay() {
    return viewer.shown().isPresent() && viewer.shown().equals(plan.playback());
  }

  /** Goes to the menu, or ends the run where there is none to go to. */
  void leave() {
    boolean toDesktop = engine.inMenu() || (Product.game().isPresent() && viewer.shown().isEmpty());
    if (toDesktop || (options.headless() && !plan.attended()) || showsPlannedReplay()) {
      run.quit();
    } else {
      run.later(this::openMenu);
    }
  }

  Result result() {
    List<SwapRecord> swaps = services.trials().records();
    if (left != null && !run.online().isPlaying()) {
      return new Result(
          left.game(), left.ticks(), left.digest(), left.state(), swaps, null, left.online());
    }
    Optional<Session.Report> report = run.online().session().map(Session::report);
    String digest = engine.inspect(Simulation::digest).orElse("");
    Map<String, Object> state = engine.ask(Result::stateOf).orElse(Map.of());
    OptionalLong diverged = plan.playback().map(ReplayInput::diverged).orElse(OptionalLong.empty());
    return new Result(
        engine.launch().game(),
        report.map(Session.Report::tick).orElse(run.ticks()),
        digest,
        state,
        // Read again, since a game that fails just now has its swap rolled back.
        services.trials().records(),
        diverged.isPresent() ? diverged.getAsLong() : null,
        report.orElse(null));
  }
}
