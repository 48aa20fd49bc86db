package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A pressure model: its working buffers, and the passes of its step. */
interface Model {
  /** The passes of one step, in order. */
  List<Pass> passes();

  /**
   * Runs the passes, piece by piece, and returns the worst residual of the solves, which the host
   * works out in double precision.
   */
  double runAndResidual(Consumer<List<Pass>> run);

  /** The greatest speed, in metres a second. */
  float windLimit();

  /** The buffer that {@link Edits.Target#REGIONS} names, if the model has one. */
  default Optional<GpuBuffer> regions() {
    return Optional.empty();
  }

  /** Fills the working buffers that do not start at 0. */
  default void start() {}

  /** Called after cells have changed. */
  default void cellsChanged(Edits edits) {}
}
