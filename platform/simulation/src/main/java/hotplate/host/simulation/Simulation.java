package hotplate.host.simulation;

import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameProvider;
import hotplate.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One open game and its air. Any number can be open at once. Whatever the game throws passes
 * through, and the simulation is then good only for {@link #discard}. For one thread at a time.
 */
public final class Simulation implements AutoCloseable {
  private static final int CHECK_DIGITS = 16;

  private final ContentView content;
  private final HostedAir air;
  private final SimulationContext context;
  private final SeatsView seats;
  private final Game game;
  private PinnedContent recordedContent;
  private long tick;

  private Simulation(
      Environment environment,
      PinnedContent pinned,
      long tick,
      List<AirPart> airs,
      Function<GameContext, Game> opener) {
    this.tick = tick;
    recordedContent = pinned;
    content = new ContentView(pinned);
    air = new HostedAir(environment.solvers(), airs);
    seats = new SeatsView(environment.localSeats());
    context = new SimulationContext(environment, content, air, seats);
    boolean opened = false;
    try {
      game = GameCalls.watched(() -> opener.apply(context));
      context.opened();
      opened = true;
    } finally {
      if (!opened) {
        air.closeAll();
      }
    }
  }

  /** Starts what the environment's launch asks for, at tick 0. */
  public static Simulation start(
      GameProvider provider, Environment environment, PinnedContent content) {
    return new Simulation(environment, content, 0, List.of(), provider::start);
  }

  /** Goes on from the state that a game had after {@code tick} ticks. */
  public static Simulation restore(
      GameProvider provider,
      Environment environment,
      PinnedContent content,
      long tick,
      GameState state) {
    return new Simulation(
        environment,
        content,
        tick,
        state.airs(),
        context -> provider.restore(context, state.snapshot()));
  }

  /** A copy of this one that simulates no air, and draws this one's. */
  public Simulation copy(GameProvider provider, Environment environment) {
    Simulation copy =
        restore(provider, environment.withoutSolvers(), content(), tick, stateWithoutSolver());
    copy.air.drawFrom(air);
    return copy;
  }

  /**
   * How far the solver's air is from the recorded readings that stand in for it: the mean
   * difference of their samples, in shares of cabin air.
   */
  public double airDrift() {
    return air.drift();
  }

  /** Describes a frame that refers to no solver's memory, and so can be drawn at any later time. */
  public void describeWithoutAir(Scene scene) {
    air.withBlankViews(() -> game.describe(scene, 1));
  }

  public boolean hasAir() {
    return air.isOpen();
  }

  /** From now on it opens airs from this pool, and leaves them there. */
  public void usePool(SolverPool pool) {
    air.usePool(pool);
  }

  /** How many ticks lie behind its state. */
  public long tick() {
    return tick;
  }

  /** The game, for questions and drawing. Tick it and snapshot it only through this class. */
  public Game game() {
    return game;
  }

  public PinnedContent content() {
    return content.pinned();
  }

  /** Plays a tick, and returns it as it turned out, with a check if the one given has a check. */
  public TickRecord step(TickRecord next) {
    return GameCalls.watched(() -> play(next));
  }

  private TickRecord play(TickRecord next) {
    next.reload().ifPresent(content::pin);
    seats.show(next.seating());
    content.inTick(true);
    List<AllReadings> readings = air.answering(next.readings(), () -> game.tick(next.input()));
    content.inTick(false);
    tick++;
    // Opening a loose file changes the content too.
    Optional<PinnedContent> reload =
        Optional.of(content.pinned()).filter(now -> !now.equals(recordedContent));
    recordedContent = content.pinned();
    return new TickRecord(
        next.input(),
        next.seating(),
        Optional.of(readings),
        reload,
        next.check().isEmpty() ? "" : check());
  }

  /** The state as it is now. It waits for the air's solver. */
  public GameState state() {
    return air.takeState(game::snapshot, true);
  }

  /** The state with no solver's part, which is quick. Only a simulation with no solver opens it. */
  public GameState stateWithoutSolver() {
    return air.takeState(game::snapshot, false);
  }

  /** A short digest of the state without the air, which is the same on every solver. */
  public String check() {
    return air.blanked(game::snapshot).digest().substring(0, CHECK_DIGITS);
  }

  /** The digest of the state with the air. */
  public String digest() {
    return game.snapshot().digest();
  }

  /** What the game has asked for since the last call, in order. */
  public List<Effect> takeEffects() {
    return context.takeEffects();
  }

  /** Closes the game, and leaves its solver in the pool for the next simulation. */
  @Override
  public void close() {
    air.keepSolvers();
    discard();
  }

  /** Closes the game and its solver, which a failure may have left in any state. */
  public void discard() {
    try {
      game.close();
    } finally {
      air.closeAll();
    }
  }
}
