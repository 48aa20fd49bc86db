package hotplate.codebread;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.Air;
import hotplate.api.game.GameContext;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.ship.Shipyard;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.save.Soundness;
import hotplate.codebread.save.Voyage;
import org.jspecify.annotations.Nullable;

/** Owns the shift that is under way, with its air, and keeps it in step with its content. */
final class Underway implements AutoCloseable {
  private final GameContext context;
  private final Stores stores;
  private @Nullable Run run;
  private @Nullable Voyage voyage;

  Underway(GameContext context, Stores stores) {
    this.context = context;
    this.stores = stores;
  }

  /** None between shifts. */
  @Nullable Run run() {
    return run;
  }

  /** Where the shift comes from; there must be one. */
  Voyage voyage() {
    return requireNonNull(voyage);
  }

  /** Takes over a new shift, and ends the one before. */
  void begin(Run launched, Voyage from) {
    setRun(launched);
    voyage = from;
  }

  /**
   * Takes up a saved shift.
   *
   * @throws ProblemException if it is damaged
   */
  void resume(Voyage saved, World world, byte[] air) {
    stores.reopen(saved);
    carryOn(saved, world, air);
  }

  /** Follows an edit of the content; a faulty one leaves the shift as it is, with a notice. */
  void reload() {
    if (run != null) {
      try {
        carryOn(voyage(), run.world(), null);
      } catch (ProblemException e) {
        context.notice(e.problems().get(0).sentence());
      }
    }
  }

  /** Ends the shift. Another may begin afterwards. */
  @Override
  public void close() {
    setRun(null);
    voyage = null;
  }

  /**
   * Goes on with a world under the content as it is now.
   *
   * @param savedAir none to go on with the air that is running
   */
  private void carryOn(Voyage before, World world, byte @Nullable [] savedAir) {
    Stores.Stocked stocked = stores.restock(before);
    Setup setup = stocked.setup();
    if (setup.ship().layout() != world.layout) {
      setRun(Shipyard.refit(setup, context.air(), world));
      context.notice(
          setup.ship().name() + " has been redrawn, so its fittings and its air are new.");
    } else if (savedAir != null || !stocked.sources().equals(before.sources())) {
      byte[] bytes = savedAir != null ? savedAir : requireNonNull(run).air().snapshot();
      Air air = context.air().restore(bytes, setup.tuning().air());
      try {
        setRun(Soundness.bind(setup, world, air));
      } catch (RuntimeException e) {
        air.close();
        throw e;
      }
    }
    voyage = stocked.voyage(before.selection(), before.best());
  }

  private void setRun(@Nullable Run next) {
    if (run != null) {
      run.air().close();
    }
    run = next;
    if (next != null) {
      Rules.refresh(next);
    }
  }
}
