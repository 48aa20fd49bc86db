package hotplate.api.fluid.solver;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityView;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/**
 * Adds quantities to a solver that knows only the gases. They are given, probed, stored and decay,
 * but stay where they are put; and pushes do nothing.
 */
final class StillQuantities implements CarryingSolver {
  private static final float LEAST = 1e-15f;

  private final Solver gases;
  private final List<Quantity> quantities;
  private final byte[] cells;
  private final float[][] densities;
  private List<QuantityInflow> inflows = List.of();
  private List<QuantityMeasurement> measured = List.of();

  StillQuantities(Solver gases, AirGrid start, List<Quantity> quantities) {
    this.gases = gases;
    this.quantities = quantities;
    cells = new byte[start.cells().length];
    densities = new float[quantities.size()][cells.length];
    take(start);
  }

  private void take(AirGrid grid) {
    System.arraycopy(grid.cells(), 0, cells, 0, cells.length);
    for (int each = 0; each < densities.length; each++) {
      System.arraycopy(grid.densities(quantities.get(each)), 0, densities[each], 0, cells.length);
    }
    inflows = List.of();
  }

  @Override
  public void step() {
    gases.step();
    decayAndFill();
  }

  @Override
  public double stepAndResidual() {
    decayAndFill();
    return gases.stepAndResidual();
  }

  private void decayAndFill() {
    for (int each = 0; each < densities.length; each++) {
      float left = quantities.get(each).stepDecay();
      float[] density = densities[each];
      for (int cell = 0; cell < cells.length; cell++) {
        if (density[cell] > 0 && cells[cell] != Cell.SPACE.code()) {
          density[cell] = density[cell] < LEAST ? 0 : density[cell] * left;
        }
      }
    }
    for (QuantityInflow inflow : inflows) {
      float[] density = densities[inflow.quantity()];
      density[inflow.cell()] = Math.max(0, density[inflow.cell()] + inflow.density());
    }
  }

  @Override
  public void finish() {
    gases.finish();
  }

  @Override
  public void measure(List<int[]> probes) {
    gases.measure(probes);
    measured = new ArrayList<>();
    for (float[] density : densities) {
      measured.add(QuantityMeasurement.of(cells, density, probes));
      for (int cell = 0; cell < cells.length; cell++) {
        if (cells[cell] == Cell.SPACE.code()) {
          density[cell] = 0;
        }
      }
    }
  }

  @Override
  public Measurement measurement() {
    return gases.measurement();
  }

  @Override
  public List<QuantityMeasurement> quantityMeasurements() {
    return measured;
  }

  @Override
  public void update(SortedMap<Integer, Cell> changed, List<Inflow> gasInflows) {
    changed.forEach((index, cell) -> cells[index] = cell.code());
    gases.update(changed, gasInflows);
  }

  @Override
  public void drive(List<Push> pushes, List<QuantityInflow> newInflows) {
    inflows = newInflows;
  }

  @Override
  public AirGrid read() {
    AirGrid grid = gases.read();
    for (int each = 0; each < densities.length; each++) {
      System.arraycopy(densities[each], 0, grid.densities(quantities.get(each)), 0, cells.length);
    }
    return grid;
  }

  @Override
  public boolean load(AirGrid grid) {
    boolean loaded = gases.load(grid);
    if (loaded) {
      take(grid);
    }
    return loaded;
  }

  @Override
  public AirView view() {
    return gases.view();
  }

  @Override
  public QuantityView view(int quantity) {
    return (QuantityView.InMemory) out -> out.asFloatBuffer().put(densities[quantity]);
  }

  @Override
  public void close() {
    gases.close();
  }
}
