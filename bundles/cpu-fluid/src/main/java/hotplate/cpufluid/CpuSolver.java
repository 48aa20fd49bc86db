package hotplate.cpufluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.solver.CarryingSolver;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.QuantityInflow;
import hotplate.api.fluid.solver.QuantityMeasurement;
import hotplate.cpufluid.flow.Flow;
import hotplate.cpufluid.flow.Sources;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that the models have in common: the grid, measurements, views, and decay in shut doors. */
final class CpuSolver implements CarryingSolver, AirView.InMemory {
  /** A density in a solid cell that has decayed to less than this is 0. */
  private static final float LEAST = 1e-15f;

  private final AirGrid grid;
  private final List<Quantity> quantities;
  private final Flow flow;

  /** The quantities that may be other than 0. The rest cost nothing. */
  private final BitSet present = new BitSet();

  /** The solid cells that may hold a quantity. */
  private final BitSet shutIn = new BitSet();

  private boolean gridIsBehind;
  private Sources sources = Sources.NONE;
  private @Nullable Measurement measurement;
  private List<QuantityMeasurement> quantityMeasurements = List.of();

  CpuSolver(AirGrid grid, List<Quantity> quantities, Flow flow) {
    this.grid = grid;
    this.quantities = quantities;
    this.flow = flow;
    findQuantities();
  }

  private void findQuantities() {
    present.clear();
    shutIn.clear();
    for (int each = 0; each < quantities.size(); each++) {
      float[] densities = grid.densities(quantities.get(each));
      boolean any = false;
      for (int cell = 0; cell < densities.length; cell++) {
        any |= densities[cell] > 0;
        if (densities[cell] > 0 && grid.cells()[cell] == Cell.SOLID.code()) {
          shutIn.set(cell);
        }
      }
      present.set(each, any);
    }
  }

  @Override
  public void step() {
    advance(false);
  }

  @Override
  public double stepAndResidual() {
    return advance(true);
  }

  private double advance(boolean wantResidual) {
    gridIsBehind = true;
    sources.quantities().forEach(inflow -> present.set(inflow.quantity()));
    present.stream().mapToObj(quantities::get).forEach(this::decayInSolidCells);
    return flow.step(sources, present, wantResidual);
  }

  private void decayInSolidCells(Quantity quantity) {
    float[] densities = grid.densities(quantity);
    float left = quantity.stepDecay();
    for (int cell = shutIn.nextSetBit(0); cell >= 0; cell = shutIn.nextSetBit(cell + 1)) {
      densities[cell] = densities[cell] < LEAST ? 0 : densities[cell] * left;
    }
  }

  @Override
  public int iterations() {
    return flow.iterations();
  }

  @Override
  public void finish() {
    // Every call has done its work by the time that it returns.
  }

  @Override
  public void measure(List<int[]> probes) {
    measurement = Measurement.of(read(), probes);
    emptySpace(grid.gases(), 2);
    quantityMeasurements = new ArrayList<>();
    for (int each = 0; each < quantities.size(); each++) {
      float[] densities = grid.densities(quantities.get(each));
      QuantityMeasurement found = QuantityMeasurement.of(grid.cells(), densities, probes);
      quantityMeasurements.add(found);
      present.set(each, found.total() > 0);
      if (found.vented() > 0) {
        emptySpace(densities, 1);
      }
    }
  }

  private void emptySpace(float[] densities, int perCell) {
    byte[] cells = grid.cells();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == Cell.SPACE.code()) {
        densities[perCell * cell] = 0;
        densities[perCell * cell + perCell - 1] = 0;
      }
    }
  }

  @Override
  public Measurement measurement() {
    return Objects.requireNonNull(measurement, "nothing has been measured");
  }

  @Override
  public List<QuantityMeasurement> quantityMeasurements() {
    return quantityMeasurements;
  }

  @Override
  public void update(SortedMap<Integer, Cell> cells, List<Inflow> inflows) {
    sources = new Sources(inflows, List.of(), List.of());
    if (!cells.isEmpty()) {
      byte[] codes = read().cells();
      cells.forEach(
          (index, cell) -> {
            codes[index] = cell.code();
            shutIn.set(index, cell == Cell.SOLID);
          });
      flow.cellsChanged(cells.keySet());
    }
  }

  @Override
  public void drive(List<Push> pushes, List<QuantityInflow> inflows) {
    sources = new Sources(sources.gases(), inflows, pushes);
  }

  @Override
  public AirGrid read() {
    if (gridIsBehind) {
      flow.store();
      gridIsBehind = false;
    }
    return grid;
  }

  /** Allocates only if air has reached a tile that never held any, as {@link #update} does. */
  @Override
  public boolean load(AirGrid state) {
    if (state.width() != width() || state.height() != height()) {
      return false;
    }
    copy(state.gases(), grid.gases());
    copy(state.wind(), grid.wind());
    quantities.forEach(each -> copy(state.densities(each), grid.densities(each)));
    gridIsBehind = false;
    measurement = null;
    byte[] codes = state.cells();
    var changed = new TreeMap<Integer, Cell>();
    for (int index = 0; index < codes.length; index++) {
      if (codes[index] != grid.cells()[index]) {
        changed.put(index, Cell.of(codes[index]));
      }
    }
    update(changed, List.of());
    flow.load();
    findQuantities();
    return true;
  }

  private static void copy(float[] from, float[] to) {
    System.arraycopy(from, 0, to, 0, to.length);
  }

  @Override
  public AirView view() {
    return this;
  }

  @Override
  public QuantityView view(int quantity) {
    QuantityView.InMemory whole =
        out -> out.asFloatBuffer().put(read().densities(quantities.get(quantity)));
    return present.get(quantity) ? whole : QuantityView.NONE;
  }

  @Override
  public int width() {
    return grid.width();
  }

  @Override
  public int height() {
    return grid.height();
  }

  @Override
  public void copyTo(ByteBuffer gases, ByteBuffer wind, ByteBuffer cells) {
    AirGrid now = read();
    gases.asFloatBuffer().put(now.gases());
    wind.asFloatBuffer().put(now.wind());
    cells.put(cells.position(), now.cells());
  }

  @Override
  public void close() {
    flow.close();
  }
}
