package hotplate.api.fluid.solver;

import static hotplate.api.fluid.Air.SYNC_STEPS;
import static hotplate.api.fluid.solver.AirState.CELL_AREA;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.solver.AirState.Fan;
import hotplate.api.fluid.solver.AirState.QuantitySource;
import hotplate.api.fluid.solver.AirState.Sent;
import hotplate.api.fluid.solver.AirState.Source;
import hotplate.api.fluid.solver.AirState.Unsent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Spreads sources and fans over the cells of their discs, and over the steps of a sync. */
final class Spreading {
  private Spreading() {}

  static Sent spread(Unsent unsent, Discs discs, int width) {
    return new Sent(
        inflows(unsent.sources(), discs),
        quantityInflows(unsent.quantitySources(), discs),
        pushes(unsent.fans(), discs, width));
  }

  private static List<Inflow> inflows(List<Source> sources, Discs discs) {
    Map<Integer, double[]> sums = new LinkedHashMap<>();
    for (Source source : sources) {
      int[] cells = discs.cellsOf(source.where());
      double share = 1 / (cells.length * CELL_AREA * SYNC_STEPS);
      for (int cell : cells) {
        double[] sum = sums.computeIfAbsent(cell, unused -> new double[2]);
        sum[0] += source.oxygen() * share;
        sum[1] += source.carbonDioxide() * share;
      }
    }
    List<Inflow> spread = new ArrayList<>(sums.size());
    sums.forEach((cell, sum) -> spread.add(new Inflow(cell, (float) sum[0], (float) sum[1])));
    return spread;
  }

  private static List<QuantityInflow> quantityInflows(List<QuantitySource> sources, Discs discs) {
    int most = AirSetup.MAX_QUANTITIES;
    Map<Integer, Double> sums = new LinkedHashMap<>();
    for (QuantitySource source : sources) {
      int[] cells = discs.cellsOf(source.where());
      double density = source.amount() / (cells.length * CELL_AREA * SYNC_STEPS);
      for (int cell : cells) {
        sums.merge(cell * most + source.quantity(), density, Double::sum);
      }
    }
    List<QuantityInflow> spread = new ArrayList<>(sums.size());
    sums.forEach(
        (key, sum) -> spread.add(new QuantityInflow(key % most, key / most, sum.floatValue())));
    return spread;
  }

  /** A cell gives half of its push to each of its two faces on an axis, if air lies beyond. */
  private static List<Push> pushes(List<Fan> fans, Discs discs, int width) {
    Map<Integer, double[]> sums = new LinkedHashMap<>();
    for (Fan fan : fans) {
      for (int cell : discs.cellsOf(fan.where())) {
        for (int face = 0; face < 4; face++) {
          int axis = face % 2;
          int way = face < 2 ? -1 : 1;
          if (discs.isAir(cell % width + way * (1 - axis), cell / width + way * axis)) {
            int owner = way < 0 ? cell : cell + (axis == 0 ? 1 : width);
            sums.computeIfAbsent(owner, unused -> new double[2])[axis] +=
                (axis == 0 ? fan.windX() : fan.windY()) / (2 * SYNC_STEPS);
          }
        }
      }
    }
    List<Push> spread = new ArrayList<>(sums.size());
    sums.forEach((cell, sum) -> spread.add(new Push(cell, (float) sum[0], (float) sum[1])));
    return spread;
  }
}
