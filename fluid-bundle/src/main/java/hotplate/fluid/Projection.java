package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.function.Consumer;

/** A way to find the classic model's pressure. */
interface Projection {
  /**
   * The buffers that a solve is given.
   *
   * @param advected the wind, which the solve may overwrite
   * @param spare as large, with nothing in it that is needed
   * @param pressure comes as how fast each cell should swell
   * @param kept takes a copy of the wind before the solve
   */
  record Buffers(GpuBuffer advected, GpuBuffer spare, GpuBuffer pressure, GpuBuffer kept) {}

  /** Hands over the batches of a solve. It may wait for those that it has handed over. */
  void solve(Consumer<Batch> run);

  /** Solves, waits, and returns the relative residual. */
  double solveAndResidual();

  /** How many iterations the last solve took. */
  int iterations();

  /** Whether a solve leaves the projected wind in {@code advected}, and no pressure. */
  boolean projectsTheWind();

  /** Called at the start, and after cells have changed. */
  default void cellsChanged() {}
}
