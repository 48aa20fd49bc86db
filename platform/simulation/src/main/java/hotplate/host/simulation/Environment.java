package hotplate.host.simulation;

import hotplate.api.game.Launch;
import hotplate.api.input.Prompts;
import hotplate.api.storage.Storage;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;

/**
 * What a simulation may look at besides its state and its content. None of it may reach the hashed
 * parts of a snapshot, the launch apart.
 *
 * @param storage is only read; a game's writes become effects
 * @param solvers empty to simulate no air: the game then reads what the tick records say, or else
 *     the last readings again
 */
public record Environment(
    Launch launch,
    Storage storage,
    Prompts prompts,
    BooleanSupplier reducedMotion,
    IntPredicate localSeats,
    Optional<SolverPool> solvers,
    Preferences preferences) {

  public Environment withoutSolvers() {
    return with(Optional.empty());
  }

  public Environment withSolvers(SolverPool pool) {
    return with(Optional.of(pool));
  }

  private Environment with(Optional<SolverPool> pool) {
    return new Environment(launch, storage, prompts, reducedMotion, localSeats, pool, preferences);
  }
}
