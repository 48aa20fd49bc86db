package hotplate.host.drive;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.InputDevices;
import hotplate.host.online.Session;
import hotplate.host.online.wire.Message;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.Games;
import hotplate.host.run.HostServices;
import hotplate.host.run.RecordedRules;
import hotplate.host.run.RunOptions;
import hotplate.host.run.SwapRecord;
import hotplate.host.run.Swapper;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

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

  private final HostServices services;
  private final Plan plan;
  private final Engine engine;
  private final Swapper swapper;
  private final Commands console;
  private final ScriptedInput scripted = new ScriptedInput();
  private final Deque<Script.Line> lines;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final boolean headless;
  private final LiveInput live;
  private final InputSource input;
  private final OnlinePlay online;

  private long ticks;
  private long waitedTicks;
  private long lastLineTick;
  private @Nullable Session counted;
  private long countedTicks;
  private @Nullable Result left;
  private volatile boolean quitting;

  public Run(HostServices services, RunOptions options, Plan plan) {
    this.services = services;
    this.plan = plan;
    headless = options.headless();
    engine = new Engine(services, options);
    swapper = new Swapper(services, engine.suspension());
    console = new Commands(services, this, scripted, headless);
    live = new LiveInput(() -> devices().takeInput(), scripted, engine.pictures()::hit);
    input = plan.playback().isPresent() ? plan.playback().get() : live;
    online =
        new OnlinePlay(services, this, engine, headless, plan.endTick().orElse(Message.MAX_NUMBER));
    lines = new ArrayDeque<>(plan.script().lines());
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

  public long ticks() {
    return ticks;
  }

  /** Whether ticks must keep to the clock even while the game is idle. */
  boolean timed() {
    return !lines.isEmpty()
        || online.session().isPresent()
        || scripted.pending()
        || plan.endTick().isPresent()
        || plan.playback().isPresent();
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

  /** Opens the replay that the plan holds, on the bundles that made it. */
  public void openReplay() {
    var rules = new RecordedRules(services);
    plan.playback()
        .orElseThrow()
        .begin(
            (replay, take) -> {
              engine.end();
              rules.install(replay, take);
              engine.open(GameStart.from(take));
            });
  }

  public void open(GameStart start) {
    Launch launch = start.launch();
    boolean toMenu = services.games().require(launch.game()).provider().isMenu();
    Result before = toMenu && engine.isOpen() ? result() : null;
    // A host takes its guests along to another game.
    if (toMenu || online.joined().isPresent()) {
      online.finish();
    }
    engine.open(start);
    left = before;
    live.forget();
    if (start.state().isEmpty()) {
      scripted.releaseAll();
    }
  }

  public void openMenu() {
    open(GameStart.anew(menuLaunch(Map.of())));
  }

  Launch menuLaunch(Map<String, String> options) {
    Games.Entry menu =
        services
            .games()
            .menu()
            .orElseThrow(
                () ->
                    new ProblemException(
                        "the menu's bundle is not running",
                        "see 'hotplate bundles', or start a game with 'hotplate play'"));
    return Launch.of(menu.info().id(), options);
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
    for (Optional<Script.Line> due = takeDue(); due.isPresent() && !quitting; due = takeDue()) {
      any = true;
      Script.Line line = due.get();
      lastLineTick = ticks;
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

  /**
   * While the game is halted its clock stands still, so commands go by the time waited, and input
   * keeps its tick.
   */
  private Optional<Script.Line> takeDue() {
    if (isJoining()) {
      return Optional.empty();
    }
    long last = plan.endTick().orElse(Long.MAX_VALUE);
    for (Iterator<Script.Line> each = lines.iterator(); each.hasNext(); ) {
      Script.Line line = each.next();
      if (line.tick() > Math.min(last, ticks + (engine.halt().isPresent() ? waitedTicks : 0))) {
        break;
      }
      if (line.tick() <= ticks || !line.command().verb().isInput()) {
        each.remove();
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Plays one tick, or waits for one. */
  public void advance() {
    boolean inSession = online.isPlaying();
    long played = inSession ? playOnline() : playTick() && !isJoining() ? 1 : 0;
    if (engine.halt().isEmpty()) {
      ticks += played;
      waitedTicks = 0;
    } else if (online.joined().isEmpty()) {
      ticks += played;
      waitedTicks++;
      long last = plan.endTick().orElse(Long.MAX_VALUE);
      if (!plan.attended()
          && lines.stream()
              .noneMatch(line -> line.tick() <= last && !line.command().verb().isInput())) {
        quit();
      }
    }
    if (!inSession && engine.takeLeaving() && plan.playback().isEmpty()) {
      leave();
    }
  }

  /** A guest's time, and its script, begin once it is in the game. */
  private boolean isJoining() {
    return online.session().filter(session -> session.ticks() < 0).isPresent();
  }

  /** Returns how many ticks have passed: a guest's clock may stand still, or catch up. */
  private long playOnline() {
    TickRecord next = live.next();
    live.played(next);
    online.advance(next.input());
    Session session = online.session().orElseThrow();
    long before = session.equals(counted) ? countedTicks : 0;
    counted = session;
    countedTicks = Math.max(0, session.ticks());
    return countedTicks - before;
  }

  private boolean playTick() {
    if (engine.halt().isPresent()) {
      if (!headless
          && !engine.inMenu()
          && plan.playback().isEmpty()
          && devices().takeInput().players().stream()
              .anyMatch(player -> player.wasPressed(Action.BACK))) {
        leave();
      }
      return false;
    }
    Optional<TickRecord> played = engine.tick(input.next());
    played.ifPresent(input::played);
    return played.isPresent();
  }

  private InputDevices devices() {
    return services.registry().resident(InputDevices.class);
  }

  private void leave() {
    if (engine.inMenu() || (headless && !plan.attended())) {
      quit();
    } else {
      later(this::openMenu);
    }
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
    if (plan.playback().isPresent()) {
      return input.exhausted();
    }
    if (plan.attended() || plan.endTick().isPresent()) {
      return false;
    }
    if (plan.script().lines().isEmpty()) {
      return online.session().isEmpty()
          && (ticks >= LONGEST_UNBOUNDED_TICKS
              || engine.ask(game -> game.finished() || game.idle()).orElse(false));
    }
    return lines.isEmpty()
        && !scripted.pending()
        && (ticks >= lastLineTick + SETTLE_TICKS || !engine.ask(Game::busy).orElse(false));
  }

  /** Where the game stands or, in the menu, where the last game stood. */
  public Result result() {
    List<SwapRecord> swaps = services.trials().records();
    Optional<Session.Report> report = online.session().map(Session::report);
    if (left != null && !online.isPlaying()) {
      return new Result(
          left.game(), left.ticks(), left.digest(), left.state(), swaps, null, left.online());
    }
    String digest = engine.inspect(Simulation::digest).orElse("");
    // As plain JSON values, so that no object of the game's outlives its bundle.
    Map<String, Object> state =
        engine
            .ask(
                game ->
                    new ObjectMapper()
                        .convertValue(game.state(), new TypeReference<Map<String, Object>>() {}))
            .orElse(Map.of());
    OptionalLong diverged = plan.playback().map(ReplayInput::diverged).orElse(OptionalLong.empty());
    return new Result(
        engine.launch().game(),
        report.map(Session.Report::tick).orElse(ticks),
        digest,
        state,
        services.trials().records(),
        diverged.isPresent() ? diverged.getAsLong() : null,
        report.orElse(null));
  }

  @Override
  public void close() {
    try (engine) {
      online.close();
    }
  }
}
