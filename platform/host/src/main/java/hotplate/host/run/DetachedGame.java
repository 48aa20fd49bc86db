package hotplate.host.run;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.host.bundle.Failures;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import java.util.Map;

/** A game that its caller ticks, outside any run. It stores nothing. */
public final class DetachedGame implements Game {
  private final Surroundings surroundings;
  private final Simulation simulation;

  private DetachedGame(Surroundings surroundings, Simulation simulation) {
    this.surroundings = surroundings;
    this.simulation = simulation;
  }

  /** Starts a silent one; {@code fluid} is a provider's name, or empty. */
  public static DetachedGame open(HostServices services, Launch launch, String fluid) {
    return open(
        services, launch, new RunOptions(true, 0, 0, fluid, false, RunOptions.Storing.NOTHING));
  }

  /** Starts a menu that stands over a run's game, and that may be heard. */
  public static DetachedGame overGame(HostServices services, Launch launch, boolean audible) {
    return open(
        services, launch, new RunOptions(!audible, 0, 0, "", false, RunOptions.Storing.NOTHING));
  }

  private static DetachedGame open(HostServices services, Launch launch, RunOptions options) {
    GameProvider provider = services.games().require(launch.game()).provider();
    var surroundings =
        new Surroundings(
            services,
            options,
            launch,
            new Solvers(services.registry(), options, services.notices()::warn),
            Runnable::run,
            () -> Presence.OFFLINE);
    PinnedContent content =
        PinnedContent.of(services.registry().resident(Content.class), PinnedContent.Mode.LIVE);
    var outcome =
        Supervisor.call(() -> Simulation.start(provider, surroundings.environment(), content));
    if (outcome instanceof Supervisor.Threw<Simulation> threw) {
      surroundings.close();
      throw threw.thrown() instanceof ProblemException problem
          ? problem
          : new ProblemException(
              threw.thrown() instanceof ServiceAway away
                  ? Failures.clause(away)
                  : services.installation().blame(threw.thrown()),
              "");
    }
    return new DetachedGame(surroundings, outcome.value().orElseThrow());
  }

  @Override
  public void tick(Input input) {
    simulation.step(TickRecord.live(input).withReload(simulation.content().refreshed()));
    releaseEffects();
  }

  @Override
  public void describe(Scene scene, float alpha) {
    simulation.game().describe(scene, alpha);
    releaseEffects();
  }

  /** Whether the game has asked to leave since the last call. */
  public boolean takeLeaving() {
    return surroundings.effects().takeLeaving();
  }

  private void releaseEffects() {
    surroundings.effects().add(simulation.takeEffects());
    surroundings.effects().release();
  }

  @Override
  public Snapshot snapshot() {
    return simulation.game().snapshot();
  }

  @Override
  public Map<String, Object> state() {
    return simulation.game().state();
  }

  @Override
  public String caption() {
    return simulation.game().caption();
  }

  @Override
  public boolean finished() {
    return simulation.game().finished();
  }

  @Override
  public boolean busy() {
    return simulation.game().busy();
  }

  @Override
  public InputMode inputMode(int seat) {
    return simulation.game().inputMode(seat);
  }

  @Override
  public boolean showsPauseEntry(Action entry) {
    return simulation.game().showsPauseEntry(entry);
  }

  @Override
  public boolean idle() {
    return simulation.game().idle();
  }

  @Override
  public void close() {
    try (surroundings) {
      simulation.discard();
    }
  }
}
