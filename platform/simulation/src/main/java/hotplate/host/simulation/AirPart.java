package hotplate.host.simulation;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.solver.AllReadings;
import java.util.Objects;

/**
 * One air in a {@link GameState}.
 *
 * @param stepsSinceSync 0 if the next step begins with a sync
 * @param readings what the game reads now, which in a replay is not what the solver would say
 * @param solverState an {@link Air#snapshot}, which nobody may change; empty in a state that is
 *     only for simulations with no solver
 */
@SuppressWarnings("ArrayRecordComponent") // Parts are compared by GameState.sameBytes.
public record AirPart(
    int width, int height, int stepsSinceSync, AllReadings readings, byte[] solverState) {
  public AirPart {
    Objects.checkIndex(stepsSinceSync, Air.SYNC_STEPS);
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("no air is " + width + " by " + height + " cells");
    }
  }
}
