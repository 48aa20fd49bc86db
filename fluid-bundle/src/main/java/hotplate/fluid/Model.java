package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.Optional;
import java.util.function.Consumer;

/** A pressure model: its working buffers, and the passes of its step. */
interface Model {
  /**
   * Hands over the batches of one step, in order. It may wait for those that it has handed over.
   */
  void step(Consumer<Batch> run);

  /**
   * Runs a step, piece by piece, and returns the worst residual of the solves, which the host works
   * out in double precision.
   */
  double stepAndResidual();

  /** The most iterations that a solve of the last step took; 0 if the model has none. */
  default int iterations() {
    return 0;
  }

  /** The greatest speed, in metres a second. */
  float windLimit();

  /** The buffer that {@link Edits.Target#REGIONS} names, if the model has one. */
  default Optional<GpuBuffer> regions() {
    return Optional.empty();
  }

  /** Fills the working buffers that do not start at 0. */
  default void start() {}

  /** Called when anything but a step has changed the cells or the wind. */
  default void disturbed() {}

  /** Called after cells have changed. */
  default void cellsChanged(Edits edits) {}
}
