package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.problem.ProblemException;
import java.util.Locale;
import org.osgi.annotation.versioning.ConsumerType;

/** A provider that has only to make a {@link Solver}. Called on the frame thread. */
@ConsumerType
public interface SolverProvider extends FluidProvider {
  /**
   * Makes the numerics, with no inflows, for options that are {@linkplain #supports supported}. The
   * solver may keep the grid. It zeroes the wind on shut faces and, for the gas model, limits the
   * rest to {@link GasModel#SOUND_SPEED}.
   *
   * @throws ProblemException if the grid does not fit the device
   */
  Solver solver(AirGrid start, AirOptions options);

  @Override
  default Air open(AirGrid start, AirOptions options) {
    return resume(AirState.startingFrom(start), options);
  }

  @Override
  default Air restore(byte[] snapshot, AirOptions options) {
    return resume(SnapshotFormat.read(snapshot), options);
  }

  /**
   * The cells, gases and wind inside a snapshot, for tests and tools.
   *
   * @throws ProblemException if the bytes are damaged or too new
   */
  static AirGrid gridOf(byte[] snapshot) {
    return SnapshotFormat.read(snapshot).grid();
  }

  private Air resume(AirState state, AirOptions options) {
    if (!supports(options)) {
      String model = options.model().name().toLowerCase(Locale.ROOT);
      throw new ProblemException(
          "the " + name() + " provider cannot solve the air with the " + model + " model",
          "choose another provider with --fluid, or another model");
    }
    return new SyncedAir(state, solver(state.grid(), options));
  }
}
