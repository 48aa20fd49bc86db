package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.InputDevices;
import hotplate.host.online.Session;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import hotplate.host.run.Swapper;
import hotplate.host.simulation.TickRecord;
import hotplate.host.time.TimeControl;
import hotplate.host.timeline.OldRun;
import hotplate.host.timeline.TimelineScreen;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One execution of {@code play}, {@code replay} or the menu: it feeds the engine a tick at a time,
 * and knows when it is over.
 */
public final class Run implements AutoCloseable {
  private static final long SETTLE_TICKS = 60L * Game.TICKS_PER_SECOND;
  private static final long LONGEST_UNBOUNDED_TICKS = 3600L * Game.TICKS_PER_SECOND;

  /**
   * What a run is to do.
   *
   * @param endTick the tick after which it stops, whatever else
   * @param attended whether a person or a console ends it; otherwise it ends by itself
   */
  public record Plan(
      Script script, OptionalLong endTick, Optional<ReplayInput> playback, boolean attended) {}

  private final class TimelineActions implements TimelineScreen.Actions {
    @Override
    public void step() {
      Run.this.step(1);
    }

    @Override
    public void record() {
      services.notices().tell(recorder.record(Optional.empty()));
    }

    @Override
    public void leave() {
      navigation.leave();
    }
  }

  private final HostServices services;
  private final Plan plan;
  private final Engine engine;
  private final Swapper swapper;
  private final Commands console;
  private final ScriptedInput scripted;
  private final ScriptCursor script;
  private final PauseScreen pauseScreen;
  private final LocalInput localInput;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final boolean headless;
  private final LiveInput live;
  private final RunOptions options;
  private final TimeControl time;
  private final TimelineScreen timeline;
  private final Recorder recorder;
  private final Navigation navigation;
  private final OnlinePlay online;

  private long ticks;
  private @Nullable Session counted;
  private long countedTicks;
  private volatile boolean quitting;

  public Run(HostServices services, RunOptions options, Plan plan) {
    this.services = services;
    this.plan = plan;
    headless = options.headless();
    engine = new Engine(services, options);
    swapper = new Swapper(services, Optional.of(engine.suspension()), this::later);
    scripted = new ScriptedInput(options.aspect());
    pauseScreen = new PauseScreen(services, !headless);
    localInput = new LocalInput(engine, pauseScreen, this::devices, () -> online().session());
    engine
        .pictures()
        .pauseMenu(pauseScreen::draw, () -> pauseScreen.isOpen() && online().session().isEmpty());
    console = new Commands(services, this, scripted, headless);
    this.options = options;
    live = new LiveInput(this::takeDeviceInput, scripted, engine.pictures()::hit, localInput);
    time =
        new TimeControl(
            services,
            engine,
            live,
            headless ? services.notices()::warn : LoggerFactory.getLogger(Run.class)::info);
    recorder = new Recorder(services, engine, time);
    navigation = new Navigation(services, this, options, plan);
    timeline =
        new TimelineScreen(
            time,
            services.games().words(),
            devices(),
            engine.pictures()::hit,
            new TimelineActions());
    engine.pictures().decorate(new OldRun(time)::draw, timeline::draw);
    online =
        new OnlinePlay(services, this, engine, headless, plan.endTick().orElse(Message.MAX_NUMBER));
    script = new ScriptCursor(plan.script(), plan.endTick().orElse(Long.MAX_VALUE));
    services.trials().forgetRecords();
  }

  public Engine engine() {
    return engine;
  }

  public Swapper swapper() {
    return swapper;
  }

  public Commands console() {
    return console;
  }

  public OnlinePlay online() {
    return online;
  }

  LocalInput localInput() {
    return localInput;
  }

  PauseScreen pauseScreen() {
    return pauseScreen;
  }

  public TimeControl time() {
    return time;
  }

  public Navigation navigation() {
    return navigation;
  }

  public Recorder recorder() {
    return recorder;
  }

  /** The timeline, shown or hidden as befits the game that is running. */
  TimelineScreen timeline() {
    timeline.enable(
        !headless && (options.timeline() || navigation.showsReplay()) && online.session().isEmpty(),
        swapper.offersRerun() ? Set.of(Key.F8) : Set.of());
    return timeline;
  }

  private Input takeDeviceInput() {
    return timeline.intercept(devices().takeInput());
  }

  /** How many ticks have been played, whichever they were. */
  public long ticks() {
    return ticks;
  }

  /** Whether ticks must keep to the clock even while the game is idle. */
  boolean timed() {
    return !script.isEmpty()
        || online.session().isPresent()
        || pauseScreen.isOpen()
        || time.mode() == TimeControl.Mode.RECORDED
        || (time.mode() == TimeControl.Mode.LIVE
            && (scripted.pending() || plan.endTick().isPresent()));
  }

  /**
   * Queues work for the frame thread, between two ticks. Any thread may call it. A problem becomes
   * a notice.
   */
  public void later(Runnable task) {
    tasks.add(task);
  }

  /** Ends the run before its next tick. Any thread may call it. */
  public void quit() {
    quitting = true;
  }

  /** Opens a game or the menu in place of what is open. No earlier press reaches it. */
  public void open(GameStart start) {
    navigation.switchTo(start);
    live.forget();
    localInput.reset();
    if (start.state().isEmpty()) {
      scripted.releaseAll();
    }
  }

  /** Does what is queued and what the script has due; true if there was anything. */
  public boolean betweenTicks() {
    boolean any = !tasks.isEmpty();
    for (Runnable task; (task = tasks.poll()) != null; ) {
      try {
        task.run();
      } catch (ProblemException e) {
        services.notices().warn(String.valueOf(e.getMessage()));
      }
    }
    navigation.observe();
    any |= carryOutDue(verb -> true);
    navigation.observe();
    boolean isLive = time.mode() == TimeControl.Mode.LIVE;
    if (!isLive) {
      pauseScreen.dismiss();
    }
    if (!headless) {
      devices().useMode(isLive ? localInput.mode() : InputMode.MENU);
    }
    return any;
  }

  private boolean carryOutDue(Predicate<Verb> wanted) {
    boolean any = false;
    for (Optional<Script.Line> due = takeDue(wanted);
        due.isPresent() && !quitting;
        due = takeDue(wanted)) {
      any = true;
      Script.Line line = due.get();
      try {
        ConsoleCommand command = line.command();
        String answer = console.prepare(command).get();
        if (command.verb().isQuestion()) {
          System.out.println(answer);
        }
      } catch (ProblemException e) {
        throw Script.at(plan.script().file(), line.number(), e);
      }
    }
    return any;
  }

  private Optional<Script.Line> takeDue(Predicate<Verb> wanted) {
    return isJoining() ? Optional.empty() : script.takeDue(ticks, standsStill(), wanted);
  }

  private boolean standsStill() {
    return engine.halt().isPresent() || time.mode() == TimeControl.Mode.PAUSED;
  }

  /** Pauses, and plays some ticks at once, with the script's input for them. */
  void step(long count) {
    time.pause();
    long last = Math.min(ticks + count, plan.endTick().orElse(Long.MAX_VALUE));
    while (ticks < last) {
      carryOutDue(Verb::isInput);
      if (scripted.pending() && !navigation.showsReplay() && time.loop().isEmpty()) {
        // A press that is given now is meant for the next tick, in place of what was recorded.
        time.dropFuture();
      }
      if (!time.step()) {
        break;
      }
      ticks++;
      script.stepped();
    }
  }

  /** Plays one tick, or waits for one. */
  public void advance() {
    boolean inSession = online.isPlaying();
    long played = inSession ? playOnline() : playTick() && !isJoining() ? 1 : 0;
    if (!standsStill()) {
      ticks += played;
      script.pass(false);
    } else if (online.joined().isEmpty()) {
      ticks += played;
      script.pass(true);
      if (!plan.attended() && !script.hasCommands()) {
        quit();
      }
    }
    if (!inSession) {
      engine.deliverCopied(!navigation.showsReplay());
    }
    if (!inSession && engine.takeLeaving() && !navigation.showsReplay()) {
      navigation.leave();
    }
  }

  /** A guest's time, and its script, begin once it is in the game. */
  private boolean isJoining() {
    return online.session().filter(session -> session.ticks() < 0).isPresent();
  }

  /** Returns how many ticks have passed: a guest's clock may stand still, or catch up. */
  private long playOnline() {
    TickRecord next = live.next();
    live.forget();
    online.advance(next.input());
    Session session = online.session().orElseThrow();
    long before = session.equals(counted) ? countedTicks : 0;
    counted = session;
    countedTicks = Math.max(0, session.ticks());
    return countedTicks - before;
  }

  private boolean playTick() {
    if (engine.halt().isPresent() && !pauseScreen.isOpen()) {
      if (!headless
          && !engine.inMenu()
          && !timeline.hasDevices()
          && takeDeviceInput().players().stream()
              .anyMatch(player -> player.wasPressed(Action.BACK))) {
        navigation.leave();
      }
      return false;
    }
    if (time.mode() == TimeControl.Mode.LIVE && live.isWithheld()) {
      // The game stands still under the pause menu, and a script's time runs on.
      live.forget();
      return true;
    }
    return time.advance();
  }

  private InputDevices devices() {
    return services.registry().resident(InputDevices.class);
  }

  /** Whether the run has reached its end. Call {@link #betweenTicks} first. */
  public boolean over() {
    if (online.joined().isPresent()) {
      // Its session counts the confirmed ticks, and quits when they are up.
      return quitting;
    }
    if (quitting || ticks >= plan.endTick().orElse(Long.MAX_VALUE)) {
      return true;
    }
    if (navigation.showsReplay()) {
      // Whoever has used the timeline may want to go back.
      return navigation.showsPlannedReplay()
          && time.playhead().atEnd()
          && time.loop().isEmpty()
          && !timeline.wasUsed();
    }
    if (plan.attended() || plan.endTick().isPresent()) {
      return false;
    }
    if (plan.script().lines().isEmpty()) {
      return online.session().isEmpty()
          && (ticks >= LONGEST_UNBOUNDED_TICKS
              || engine.ask(game -> game.finished() || game.idle()).orElse(false));
    }
    return script.isEmpty()
        && !scripted.pending()
        && (ticks >= script.lastLineTick() + SETTLE_TICKS || !engine.ask(Game::busy).orElse(false));
  }

  /** Where the game stands or, in the menu, where the last game stood. */
  public Result result() {
    return navigation.result();
  }

  @Override
  public void close() {
    try (engine;
        pauseScreen) {
      navigation.keepLastMinute();
      online.close();
    }
  }
}
