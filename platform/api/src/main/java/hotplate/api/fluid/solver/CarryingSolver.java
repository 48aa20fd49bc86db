package hotplate.api.fluid.solver;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityView;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A solver that also carries its setup's quantities, and whose wind can be pushed. Implemented by
 * providers, and called on the terms of {@link Solver}. A quantity is named by its place in the
 * setup's list.
 *
 * <p>Quantities are state like the gases: {@link #read} and {@link #load} have them in {@link
 * AirGrid#densities}, a space cell holds what it has vented, and {@link #measure} empties it.
 *
 * <p>A step moves each quantity exactly as it moves a gas. Then, with every kind of stepping:
 *
 * <ol>
 *   <li>q += {@link Quantity#stepDiffusion} × Σ (neighbour - q), over faces between air cells;
 *   <li>q ×= {@link Quantity#stepDecay}, in air and solid cells;
 *   <li>q = max(0, q + inflow), and a q under 10⁻¹⁵ may become 0;
 *   <li>unless the wind is steady, it gains the pushes, and is held to the model's limit.
 * </ol>
 *
 * @since 1.1
 */
@ConsumerType
public interface CarryingSolver extends Solver {
  /**
   * Replaces all the pushes and all the quantities' inflows. It follows each {@link #update}, and
   * {@link #load} drops both.
   */
  void drive(List<Push> pushes, List<QuantityInflow> inflows);

  /**
   * What the last {@link #measure} found of each quantity, in order. Called once for each, right
   * after {@link #measurement}.
   */
  List<QuantityMeasurement> quantityMeasurements();

  /** A quantity for a renderer, without waiting. */
  QuantityView view(int quantity);
}
