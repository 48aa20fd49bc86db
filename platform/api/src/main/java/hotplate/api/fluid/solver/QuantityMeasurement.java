package hotplate.api.fluid.solver;

import hotplate.api.fluid.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * What a solver found of one quantity, as sums of densities: over cells that are not space, and
 * over those that are.
 *
 * @param samples the mean of each probe's cells, in order; 0 for a probe with none
 * @since 1.1
 */
public record QuantityMeasurement(double total, double vented, List<Float> samples) {

  /** Copies the samples. */
  public QuantityMeasurement {
    samples = List.copyOf(samples);
  }

  /** Measures the arrays of a grid in memory, and leaves them unchanged. */
  public static QuantityMeasurement of(byte[] cells, float[] densities, List<int[]> probes) {
    byte space = Cell.SPACE.code();
    double total = 0;
    double vented = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == space) {
        vented += densities[cell];
      } else {
        total += densities[cell];
      }
    }
    List<Float> samples = new ArrayList<>(probes.size());
    for (int[] probe : probes) {
      double sum = 0;
      for (int cell : probe) {
        sum += densities[cell];
      }
      samples.add((float) (sum / Math.max(1, probe.length)));
    }
    return new QuantityMeasurement(total, vented, samples);
  }
}
