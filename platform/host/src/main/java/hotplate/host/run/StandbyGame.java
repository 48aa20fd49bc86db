package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.asset.Assets;
import hotplate.api.audio.AudioOutput;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.host.Host;
import hotplate.api.input.Input;
import hotplate.api.render.Renderer;
import hotplate.gpu.Gpu;
import hotplate.host.bundle.Candidate;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.Replacement;
import hotplate.host.history.History;
import hotplate.host.history.Keyframe;
import hotplate.host.run.FrameThread.GivenUp;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.SolverPool;
import hotplate.host.simulation.TickRecord;
import hotplate.host.watchdog.Stopped;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;
import org.slf4j.LoggerFactory;

/** The game's side of a {@link Handover}: it readies a {@link Standby}, and puts it in charge. */
final class StandbyGame {
  /** Services that are for the frame thread alone. A game that calls one is opened there. */
  private static final Set<String> CONFINED =
      Stream.of(Assets.class, AudioOutput.class, Renderer.class, Gpu.class, Host.class)
          .map(Class::getName)
          .collect(Collectors.toUnmodifiableSet());

  /** A sync of the air, which has code of its own in a game. */
  private static final int REHEARSED_TICKS = 6;

  /** Enough for Java to compile the code that runs for each thing in a scene. */
  private static final int REHEARSED_FRAMES = 3;

  /** So few ticks are left for the switch to play. */
  private static final int LATE_TICKS = 1;

  private static final int MOST_ROUNDS = 8;

  private final RunningGame game;
  private final HostServices services;
  private final Solvers solvers;
  private final FrameThread frameThread;
  private final Simulation old;
  private final long rewrites;
  private final Optional<Keyframe> recent;
  private final AtomicReference<Collection<FluidProvider>> upcomingSolvers =
      new AtomicReference<>(List.of());
  private @Nullable GameProvider provider;
  private @Nullable Standby standby;

  /** For the frame thread. */
  StandbyGame(RunningGame game, HostServices services, Solvers solvers, FrameThread frameThread) {
    this.game = game;
    this.services = services;
    this.solvers = solvers;
    this.frameThread = frameThread;
    old = game.simulation().orElseThrow();
    rewrites = game.rewrites();
    // The menu's ticks act on the world outside, so they are never played twice.
    recent = game.isFollowing() ? Optional.empty() : game.history().map(History::latest);
    // The new bundle's pack is about to appear, and is not for the old code.
    game.holdContent(true);
  }

  /** The game's bundle, if the candidate is a solver and the game may need it. */
  List<String> alsoReplaced(Candidate candidate) {
    boolean solver =
        services.registry().all(FluidProvider.class).keySet().stream()
            .anyMatch(each -> candidate.jar().name().equals(each.getBundle().getSymbolicName()));
    return solver && recent.filter(keyframe -> !keyframe.state().airs().isEmpty()).isPresent()
        ? List.of(game.bundle())
        : List.of();
  }

  /**
   * Restores, ticks and describes a copy of the game in its new bundle, and throws the copy away.
   * That links its code and fills its provider's caches, so that the real one is quick.
   *
   * @return false if the game has no new bundle, or cannot be opened off the frame thread
   */
  boolean rehearse(Replacement next, Optional<SceneRecording> frame) {
    if (recent.isEmpty() || !next.replaces(game.bundle())) {
      return false;
    }
    String id = game.start().launch().game();
    Map.Entry<ServiceReference<GameProvider>, GameProvider> service =
        next.upcoming(GameProvider.class).entrySet().stream()
            .filter(each -> each.getKey().getBundle().getSymbolicName().equals(game.bundle()))
            .filter(each -> each.getValue().info().id().equalsIgnoreCase(id))
            .findFirst()
            .orElseThrow(() -> new GivenUp("it no longer offers " + id));
    if (next.sharedBy(service.getKey()).anyMatch(CONFINED::contains)) {
      return false;
    }
    GameProvider found = service.getValue();
    provider = found;
    Keyframe from = recent.get();
    Optional<Throwable> failure =
        Supervisor.failureOf(
            () -> {
              Simulation copy =
                  Simulation.restore(
                      found,
                      game.surroundings().environment().withoutSolvers(),
                      from.content().refreshed(),
                      from.tick(),
                      from.state());
              try {
                for (int tick = 0; tick < REHEARSED_TICKS; tick++) {
                  copy.step(TickRecord.live(Input.NONE));
                }
                for (int drawn = 0; drawn < REHEARSED_FRAMES && frame.isPresent(); drawn++) {
                  copy.game().describe(frame.get().scene(Optional.empty()), 1);
                }
              } finally {
                copy.discard();
              }
            });
    // The input and the scene were made up, so only the real game shows whether the bundle works.
    if (failure.orElse(null) instanceof Stopped stopped) {
      throw stopped;
    }
    failure.ifPresent(
        thrown -> LoggerFactory.getLogger(StandbyGame.class).debug("A rehearsal failed", thrown));
    return true;
  }

  /** Restores the present in the new bundle, and plays on until it is all but level. */
  void open(Replacement next, Jar swapped) {
    Keyframe now = frameThread.call(() -> game.keyframeOf(unchanged()));
    long asked = System.nanoTime();
    boolean otherRules =
        now.rules().stream().anyMatch(id -> id.name().equals(swapped.name()) && !swapped.is(id));
    if (otherRules) {
      // The history will want a copy, and the frame thread should not wait for the disk.
      services.recordedJars().hold(swapped);
    }
    upcomingSolvers.set(next.upcoming(FluidProvider.class).values());
    SolverPool pool = poolOf(solvers, upcomingSolvers);
    Environment environment = game.surroundings().environment().withSolvers(pool);
    // Other rules may need other content, so they start with what is installed now.
    Keyframe from =
        otherRules
            ? new Keyframe(now.tick(), now.state(), now.content().refreshed(), now.rules())
            : now;
    var opened = new Standby(requireNonNull(provider), environment, from, otherRules);
    standby = opened;
    // The first snapshot is the slow one.
    opened.simulation().stateWithoutSolver();
    for (int round = 0; round < MOST_ROUNDS && ticksSince(asked) > LATE_TICKS; round++) {
      List<TickRecord> missed = frameThread.call(() -> missedBy(opened));
      asked = System.nanoTime();
      opened.catchUp(missed);
    }
  }

  /** The new simulation keeps this pool, which so must not lead to anything that leaves. */
  private static SolverPool poolOf(
      Solvers solvers, AtomicReference<Collection<FluidProvider>> providers) {
    return new SolverPool(setup -> solvers.among(requireNonNull(providers.get()), setup));
  }

  private static double ticksSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9 * Game.TICKS_PER_SECOND;
  }

  private Simulation unchanged() {
    if (game.rewrites() != rewrites || game.simulation().filter(old::equals).isEmpty()) {
      throw new GivenUp("the game has been moved to another time");
    }
    return old;
  }

  private List<TickRecord> missedBy(Standby behind) {
    return game.history().orElseThrow().records(behind.simulation().tick(), unchanged().tick());
  }

  boolean isOpen() {
    return standby != null;
  }

  /** Plays the ticks that are left. For the frame thread, as are the next three. */
  void catchUp() {
    if (standby != null) {
      standby.catchUp(missedBy(standby));
    }
  }

  /** Whether the running simulation holds anything of the bundles that leave. */
  boolean mustClose(Replacement next) {
    return next.replaces(game.bundle())
        || (next.replaces(FluidProvider.class)
            && game.simulation().filter(Simulation::hasAir).isPresent())
        || next.isNeededBy(game.bundle());
  }

  /** Closes the game that the standby replaces, and returns what closes its solver. */
  Runnable closeOld() {
    game.holdContent(false);
    return standby == null ? () -> {} : game.stepDown();
  }

  /** Call it once the new bundles are the installed ones. */
  void adopt(Engine engine) {
    if (standby != null) {
      upcomingSolvers.set(List.of());
      engine.adopt(standby);
    }
  }

  /** Any thread may call it. */
  void discard() {
    game.holdContent(false);
    if (standby != null) {
      standby.simulation().discard();
    }
  }
}
