package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.problem.ProblemException;
import java.util.Locale;
import org.osgi.annotation.versioning.ConsumerType;

/** A provider that has only to make a {@link Solver}. Called on the frame thread. */
@ConsumerType
public interface SolverProvider extends FluidProvider {
  /**
   * Makes the numerics, with no inflows, for options that are {@linkplain #supports(AirOptions)
   * supported}. The solver may keep the grid. It zeroes the wind on shut faces and, for the gas
   * model, limits the rest to {@link GasModel#SOUND_SPEED}.
   *
   * @throws ProblemException if the grid does not fit the device
   */
  Solver solver(AirGrid start, AirOptions options);

  /**
   * Makes the numerics for a whole setup, on the same terms. A provider that overrides this also
   * overrides {@link #supports(AirSetup)}. By default the quantities stay where they are put, and
   * pushes and the choice of pressure solve do nothing.
   *
   * @since 1.1
   */
  default CarryingSolver solver(AirGrid start, AirSetup setup) {
    return new StillQuantities(solver(start, setup.options()), start, setup.quantities());
  }

  @Override
  default Air open(AirGrid start, AirOptions options) {
    return open(start, AirSetup.of(options));
  }

  @Override
  default Air open(AirGrid start, AirSetup setup) {
    return resume(AirState.startingFrom(start, setup.quantities()), setup);
  }

  @Override
  default Air restore(byte[] snapshot, AirOptions options) {
    return restore(snapshot, AirSetup.of(options));
  }

  @Override
  default Air restore(byte[] snapshot, AirSetup setup) {
    return resume(SnapshotFormat.read(snapshot).carrying(setup.quantities()), setup);
  }

  /**
   * The cells, gases, quantities and wind inside a snapshot, for tests and tools.
   *
   * @throws ProblemException if the bytes are damaged or too new
   */
  static AirGrid gridOf(byte[] snapshot) {
    return SnapshotFormat.read(snapshot).grid();
  }

  private Air resume(AirState state, AirSetup setup) {
    if (!supports(setup) && !supports(setup.options())) {
      String model = setup.options().model().name().toLowerCase(Locale.ROOT);
      throw new ProblemException(
          "the " + name() + " provider cannot solve the air with the " + model + " model",
          "choose another provider with --fluid, or another model");
    }
    return new SyncedAir(state, setup, solver(state.grid(), setup));
  }
}
