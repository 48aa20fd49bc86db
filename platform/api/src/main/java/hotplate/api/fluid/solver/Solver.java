package hotplate.api.fluid.solver;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The numerics of one simulation. Implemented by providers; called on one thread, and takes effect
 * in the order of the calls, though the work may lag behind. A cell is named by its index, {@code y
 * * width + x}.
 *
 * <p>Its whole state is what {@link #read} returns, plus the inflows: a new solver made from those
 * goes on bit for bit. To that end a space cell's gases are what it has vented since the last
 * {@link #measure}.
 */
@ConsumerType
public interface Solver extends AutoCloseable {
  /** Advances by one step, and ends it with the inflows, ready for the next advection. */
  void step();

  /**
   * Does exactly what {@link #step} does, waits, and returns the worst ‖b - Ax‖₂ / ‖b‖₂ of its
   * pressure solves; 0 where b is 0.
   */
  double stepAndResidual();

  /**
   * Does exactly what {@link #step} does, waits, and returns the milliseconds spent in each kernel,
   * by name; empty if the solver cannot tell.
   */
  default Map<String, Double> profile() {
    step();
    return Map.of();
  }

  /**
   * The most iterations of conjugate gradients that a solve of the last step took; 0 if it had
   * none, or the solver cannot tell.
   *
   * @since 1.1
   */
  default int iterations() {
    return 0;
  }

  /** Waits until all work so far is done. */
  void finish();

  /** Starts to measure the totals and each probe, given as air cells, and empties space cells. */
  void measure(List<int[]> probes);

  /** Waits for the last {@link #measure}, and no later work. Called once for each. */
  Measurement measurement();

  /** Changes cells, zeroing the wind on faces that shut, and replaces all the inflows. */
  void update(SortedMap<Integer, Cell> cells, List<Inflow> inflows);

  /** Waits, and returns the state. The caller reads it before the next call, and leaves it be. */
  AirGrid read();

  /**
   * Replaces the state with a grid of the same size, and drops the inflows and any measurement that
   * has begun. The solver then goes on bit for bit as a new one made from that grid would, and may
   * keep it. Returns false, and changes nothing, if it cannot.
   *
   * @since 1.1
   */
  default boolean load(AirGrid grid) {
    return false;
  }

  /** The state for a renderer, without waiting. */
  AirView view();

  /** Frees memory and threads. Called once. */
  @Override
  void close();
}
