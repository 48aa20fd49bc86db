package hotplate.host.run;

import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.problem.ProblemException;
import hotplate.host.history.BundleId;
import hotplate.host.history.History;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.Effect;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.slf4j.LoggerFactory;

/**
 * Moves the running game through its history, and looks into it. The past is always what happened:
 * ticks that an earlier build played, and that today's would play otherwise, are played by that
 * build again. Afterwards today's is running. Good until the next tick or swap.
 */
public final class TimeTravel {
  /** Keyframes are left this far before a tick that took long to reach, for stepping back. */
  private static final int TRAIL_TICKS = 2 * Game.TICKS_PER_SECOND;

  /** Which of a tick's effects happen. */
  public enum Admitted {
    ALL,
    /** For input that is played again, which must not store anything or leave the game. */
    SOUNDS_AND_NOTICES,
    NONE
  }

  private final HostServices services;
  private final Engine engine;
  private final Supervisor supervisor;
  private final RunningGame game;
  private final History history;

  TimeTravel(
      HostServices services,
      Engine engine,
      Supervisor supervisor,
      RunningGame game,
      History history) {
    this.services = services;
    this.engine = engine;
    this.supervisor = supervisor;
    this.game = game;
    this.history = history;
  }

  public History history() {
    return history;
  }

  /** Whether a failure has stopped the game at the present. */
  public boolean hasCrashed() {
    return supervisor.state() instanceof Supervisor.Crashed;
  }

  /** Says which effects of the coming ticks are to happen. */
  public void admit(Admitted admitted) {
    game.surroundings()
        .effects()
        .admit(
            effect ->
                switch (admitted) {
                  case ALL -> true;
                  case SOUNDS_AND_NOTICES -> effect.isSound() || effect instanceof Effect.Notice;
                  case NONE -> false;
                });
  }

  /**
   * Makes a known tick the present. That ends a crash.
   *
   * @throws ProblemException if the game cannot be had at that tick; it then stays where it was
   */
  public void seek(long tick) {
    explained(
        () -> {
          game.keyframe();
          Keyframe before = history.keyframeFor(tick);
          if (before.tick() < tick && !playsAsBefore(before)) {
            withBuild(
                before.rules(),
                provider -> {
                  // Each tick near by is kept, so that the next step needs no swap.
                  Simulation old = restore(provider, before, game.surroundings().environment());
                  history
                      .playOn(
                          old,
                          tick,
                          each -> {
                            if (tick - each.tick() < history.limits().everyTicks()) {
                              history.remember(each);
                            }
                          })
                      .close();
                });
          }
          moveTo(tick);
        });
    if (hasCrashed()) {
      supervisor.enter(new Supervisor.Running());
    }
  }

  private void moveTo(long tick) {
    boolean ownRules = history.keyframeFor(tick).rules().equals(game.rules());
    game.moveTo(
        provider(),
        tick,
        each -> {
          long left = tick - each.tick();
          // Under other rules the present needs a keyframe, or opening the game again would play on
          // from an older one.
          if (left == 0
              ? !ownRules
              : left <= TRAIL_TICKS
                  && each.tick() - history.keyframeFor(each.tick()).tick()
                      >= history.limits().everyTicks()) {
            history.remember(each);
          }
        });
  }

  /** Takes a keyframe at the present, so that a replay can begin there. */
  public void keyframe() {
    engine.inspect(
        simulation -> {
          game.keyframe();
          return simulation;
        });
  }

  /** The nearest tick to a known one that is quick to reach. */
  public long quickTickNear(long tick) {
    Keyframe before = history.keyframeFor(tick);
    if (before.rules().equals(game.rules())
        && tick - before.tick() <= history.limits().everyTicks()) {
      return tick;
    }
    return history
        .keyframeAfter(tick)
        .map(Keyframe::tick)
        .filter(after -> after - tick < tick - before.tick())
        .orElse(before.tick());
  }

  /**
   * Shows the state of each known tick from one to another, both included, with no air solved.
   *
   * @throws ProblemException if the game cannot be had at one of them
   */
  public void scan(long fromTick, long toTick, ObjLongConsumer<GameState> visitor) {
    explained(
        () -> {
          for (long tick = fromTick; tick <= toTick; ) {
            Keyframe before = history.keyframeFor(tick);
            long from = tick;
            if (before.tick() == toTick || playsAsBefore(before)) {
              tick = scanSegment(provider(), from, toTick, visitor);
            } else {
              long[] next = {from};
              withBuild(
                  before.rules(),
                  provider -> {
                    while (next[0] <= toTick
                        && history.keyframeFor(next[0]).rules().equals(before.rules())) {
                      next[0] = scanSegment(provider, next[0], toTick, visitor);
                    }
                  });
              moveTo(history.lastTick());
              tick = next[0];
            }
          }
        });
  }

  /** Scans up to the next keyframe, and returns the first tick that it has not shown. */
  private long scanSegment(
      GameProvider provider, long fromTick, long toTick, ObjLongConsumer<GameState> visitor) {
    Keyframe before = history.keyframeFor(fromTick);
    long last =
        Math.min(
            toTick, history.keyframeAfter(fromTick).map(after -> after.tick() - 1).orElse(toTick));
    if (before.tick() == fromTick) {
      visitor.accept(before.state(), fromTick);
    }
    if (before.tick() < last) {
      history
          .playOn(
              restore(provider, before, airless()),
              last,
              each -> {
                if (each.tick() >= fromTick) {
                  visitor.accept(each.stateWithoutSolver(), each.tick());
                }
              })
          .discard();
    }
    return last + 1;
  }

  /** Lets another state of the running game be looked at, with no air solved; it may throw. */
  public void look(GameState state, Consumer<Game> viewer) {
    Simulation other =
        Simulation.restore(provider(), airless(), game.content(), history.lastTick(), state);
    try {
      viewer.accept(other.game());
    } finally {
      other.discard();
    }
  }

  /** Whether today's rules lead from a keyframe to the next, as those that played it did. */
  private boolean playsAsBefore(Keyframe from) {
    if (from.rules().equals(game.rules())) {
      return true;
    }
    return history
        .keyframeAfter(from.tick())
        .flatMap(
            to ->
                Supervisor.call(
                        () -> {
                          Simulation again =
                              history.playOn(
                                  restore(provider(), from, airless()), to.tick(), each -> {});
                          try {
                            return again
                                .stateWithoutSolver()
                                .snapshot()
                                .digest()
                                .equals(to.state().snapshot().digest());
                          } finally {
                            again.discard();
                          }
                        })
                    .value())
        .orElse(false);
  }

  /** Closes the game, runs earlier bundles for some work, and then today's again. */
  private void withBuild(List<BundleId> build, Consumer<GameProvider> work) {
    engine.suspension().suspend();
    var rules = new RecordedRules(services);
    try {
      rules
          .install(engine.launch().game(), build, id -> Optional.empty())
          .forEach(services.notices()::warn);
      work.accept(provider());
    } finally {
      rules.restore();
    }
  }

  private static Simulation restore(
      GameProvider provider, Keyframe keyframe, Environment environment) {
    return Simulation.restore(
        provider, environment, keyframe.content(), keyframe.tick(), keyframe.state());
  }

  private Environment airless() {
    return game.surroundings().environment().withoutSolvers();
  }

  private GameProvider provider() {
    return services.games().require(engine.launch().game()).provider();
  }

  private void explained(Runnable work) {
    Optional<Throwable> failure = Supervisor.failureOf(work);
    if (failure.isPresent()) {
      LoggerFactory.getLogger(TimeTravel.class).info("The past cannot be had", failure.get());
      if (game.simulation().filter(open -> open.tick() != history.lastTick()).isPresent()) {
        game.abandon();
      }
      throw new ProblemException(
          "the game cannot be had as it was then: "
              + (failure.get() instanceof ProblemException problem
                  ? problem.problems().get(0).cause()
                  : services.installation().blame(failure.get())),
          "choose a later time");
    }
  }
}
