package hotplate.host.drive;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.problem.ProblemException;
import hotplate.gpu.InputDevices;
import hotplate.host.run.Engine;
import hotplate.host.run.Games;
import hotplate.host.run.Residents;
import hotplate.host.run.Setup;
import hotplate.host.run.SwapRecord;
import hotplate.host.run.Swapper;
import hotplate.host.store.Frame;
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
      Script script, OptionalLong endTick, Optional<Replayer> playback, boolean attended) {}

  private final Residents residents;
  private final Plan plan;
  private final Engine engine;
  private final Swapper swapper;
  private final Commands console;
  private final Puppet puppet = new Puppet();
  private final Deque<Script.Line> lines;
  private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();
  private final boolean headless;

  private long ticks;
  private long waitedTicks;
  private long lastLineTick;
  private @Nullable Frame unplayed;
  private @Nullable Result left;
  private volatile boolean quitting;

  public Run(Residents residents, Setup setup, Plan plan) {
    this.residents = residents;
    this.plan = plan;
    headless = setup.headless();
    engine = new Engine(residents, setup);
    swapper = new Swapper(residents, engine);
    console = new Commands(residents, this, puppet, headless);
    lines = new ArrayDeque<>(plan.script().lines());
    residents.probations().forgetRecords();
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

  public long ticks() {
    return ticks;
  }

  /** Whether ticks must keep to the clock even while the game is idle. */
  boolean timed() {
    return !lines.isEmpty()
        || puppet.pending()
        || plan.endTick().isPresent()
        || plan.playback().isPresent();
  }

  /**
   * Queues work for the frame thread, between two ticks. Any thread may call it. A problem becomes
   * a notice.
   */
  public void later(Runnable chore) {
    chores.add(chore);
  }

  /** Ends the run before its next tick. Any thread may call it. */
  public void quit() {
    quitting = true;
  }

  public void open(Launch launch, Optional<Snapshot> from) {
    Result before =
        residents.games().require(launch.game()).provider().isMenu() && engine.isOpen()
            ? result()
            : null;
    engine.open(launch, from);
    left = before;
    unplayed = null;
    if (from.isEmpty()) {
      puppet.letGo();
    }
  }

  public void openMenu() {
    Games.Entry menu =
        residents
            .games()
            .menu()
            .orElseThrow(
                () ->
                    new ProblemException(
                        "the menu's bundle is not running",
                        "see 'hotplate bundles', or start a game with 'hotplate play'"));
    open(Launch.of(menu.info().id(), Map.of()), Optional.empty());
  }

  /** Does what is queued and what the script has due; true if there was anything. */
  public boolean betweenTicks() {
    boolean any = !chores.isEmpty();
    for (Runnable chore; (chore = chores.poll()) != null; ) {
      try {
        chore.run();
      } catch (ProblemException e) {
        residents.notices().warn(String.valueOf(e.getMessage()));
      }
    }
    for (Optional<Script.Line> due = takeDue(); due.isPresent() && !quitting; due = takeDue()) {
      any = true;
      Script.Line line = due.get();
      lastLineTick = ticks;
      try {
        Order order = line.order();
        String answer = console.prepare(order).get();
        if (order.verb().isQuestion()) {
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
    long last = plan.endTick().orElse(Long.MAX_VALUE);
    for (Iterator<Script.Line> each = lines.iterator(); each.hasNext(); ) {
      Script.Line line = each.next();
      if (line.tick() > Math.min(last, ticks + (engine.halt().isPresent() ? waitedTicks : 0))) {
        break;
      }
      if (line.tick() <= ticks || !line.order().verb().isInput()) {
        each.remove();
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Plays one tick, or waits for one. */
  public void advance() {
    if (plan.playback().map(playback -> playback.advance(engine)).orElseGet(this::playLive)) {
      ticks++;
      waitedTicks = 0;
    } else {
      waitedTicks++;
      long last = plan.endTick().orElse(Long.MAX_VALUE);
      if (!plan.attended()
          && lines.stream()
              .noneMatch(line -> line.tick() <= last && !line.order().verb().isInput())) {
        quit();
      }
    }
    if (engine.takeLeaving() && plan.playback().isEmpty()) {
      leave();
    }
  }

  private boolean playLive() {
    InputDevices devices = residents.registry().resident(InputDevices.class);
    if (engine.halt().isPresent()) {
      if (!headless
          && !engine.inMenu()
          && devices.takeInput().players().stream()
              .anyMatch(player -> player.wasPressed(Action.BACK))) {
        leave();
      }
      return false;
    }
    // The input of a tick that failed is kept for the version that mends it.
    if (unplayed == null) {
      Input input = puppet.merge(devices.takeInput());
      Pointer pointer = input.pointer();
      unplayed =
          Frame.live(
              new Input(
                  input.players(),
                  pointer.x() < 0
                      ? pointer
                      : pointer.over(engine.pictures().hit(pointer.x(), pointer.y())),
                  input.typed()));
    }
    boolean played = engine.tick(unplayed).isPresent();
    if (played) {
      unplayed = null;
    }
    return played;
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
    if (quitting || ticks >= plan.endTick().orElse(Long.MAX_VALUE)) {
      return true;
    }
    if (plan.playback().isPresent()) {
      return plan.playback().get().over();
    }
    if (plan.attended() || plan.endTick().isPresent()) {
      return false;
    }
    if (plan.script().lines().isEmpty()) {
      return ticks >= LONGEST_UNBOUNDED_TICKS
          || engine.ask(game -> game.finished() || game.idle()).orElse(false);
    }
    return lines.isEmpty()
        && !puppet.pending()
        && (ticks >= lastLineTick + SETTLE_TICKS || !engine.ask(Game::busy).orElse(false));
  }

  /** Where the game stands or, in the menu, where the last game stood. */
  public Result result() {
    List<SwapRecord> swaps = residents.probations().records();
    if (left != null) {
      return new Result(left.game(), left.ticks(), left.digest(), left.state(), swaps, null);
    }
    String digest = engine.ask(game -> game.snapshot().digest()).orElse("");
    // As plain JSON values, so that no object of the game's outlives its bundle.
    Map<String, Object> state =
        engine
            .ask(
                game ->
                    new ObjectMapper()
                        .convertValue(game.state(), new TypeReference<Map<String, Object>>() {}))
            .orElse(Map.of());
    OptionalLong diverged = plan.playback().map(Replayer::diverged).orElse(OptionalLong.empty());
    return new Result(
        engine.launch().game(),
        ticks,
        digest,
        state,
        residents.probations().records(),
        diverged.isPresent() ? diverged.getAsLong() : null);
  }

  @Override
  public void close() {
    engine.close();
  }
}
