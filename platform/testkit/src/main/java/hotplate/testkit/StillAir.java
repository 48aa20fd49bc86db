package hotplate.testkit;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/**
 * Air that does not move: sources fill or empty their own cells, and probes read them. Syncs, discs
 * and snapshots are the real ones, so it suits quick tests of rules.
 */
public final class StillAir implements SolverProvider {
  @Override
  public String name() {
    return "still";
  }

  @Override
  public boolean supports(AirOptions options) {
    return true;
  }

  @Override
  public boolean needsVulkan() {
    return false;
  }

  @Override
  public boolean accelerated() {
    return false;
  }

  @Override
  public String device() {
    return "none";
  }

  @Override
  public Solver solver(AirGrid start, AirOptions options) {
    Arrays.fill(start.wind(), 0);
    return new Still(start);
  }

  private static final class Still implements Solver, AirView.InMemory {
    private final AirGrid grid;
    private List<Inflow> inflows = List.of();
    private Measurement measurement = new Measurement(0, 0, 0, 0, List.of());

    Still(AirGrid grid) {
      this.grid = grid;
    }

    @Override
    public void step() {
      float[] gases = grid.gases();
      for (Inflow inflow : inflows) {
        int at = 2 * inflow.cell();
        gases[at] = Math.max(0, gases[at] + inflow.oxygen());
        gases[at + 1] = Math.max(0, gases[at + 1] + inflow.carbonDioxide());
      }
    }

    @Override
    public double stepAndResidual() {
      step();
      return 0;
    }

    @Override
    public void finish() {
      // Nothing lags behind.
    }

    @Override
    public void measure(List<int[]> probes) {
      measurement = Measurement.of(grid, probes);
      for (int cell = 0; cell < grid.cells().length; cell++) {
        if (grid.cells()[cell] == Cell.SPACE.code()) {
          Arrays.fill(grid.gases(), 2 * cell, 2 * cell + 2, 0);
        }
      }
    }

    @Override
    public Measurement measurement() {
      return measurement;
    }

    @Override
    public void update(SortedMap<Integer, Cell> cells, List<Inflow> newInflows) {
      cells.forEach((index, cell) -> grid.cells()[index] = cell.code());
      inflows = newInflows;
    }

    @Override
    public AirGrid read() {
      return grid;
    }

    @Override
    public AirView view() {
      return this;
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
      gases.asFloatBuffer().put(grid.gases());
      wind.asFloatBuffer().put(grid.wind());
      cells.put(cells.position(), grid.cells());
    }

    @Override
    public void close() {
      // It holds nothing but memory.
    }
  }
}
