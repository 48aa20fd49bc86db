package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a snapshot holds. The order of the sweeps is the same in every step, so it needs no field.
 *
 * @param delivered what the game reads now
 * @param undelivered what the next sync hands over
 * @param inflows those at work since the last sync
 */
record AirState(
    AirGrid grid,
    long steps,
    Readings delivered,
    Readings undelivered,
    List<Inflow> inflows,
    Unsent unsent) {
  static final double CELL_AREA = Air.CELL_METRES * Air.CELL_METRES;

  /** One call of {@link Air#add}. */
  record Source(Disc where, double oxygen, double carbonDioxide) {}

  /** What the game has asked for since the last sync. The collections are mutable. */
  record Unsent(
      SortedMap<Integer, Cell> cells, List<Source> sources, SortedMap<Integer, Disc> probes) {
    Unsent() {
      this(new TreeMap<>(), new ArrayList<>(), new TreeMap<>());
    }
  }

  /** Copies a grid, but for gas drawn into space cells, which was never aboard. */
  static AirState startingFrom(AirGrid start) {
    AirGrid grid = new AirGrid(start.width(), start.height());
    byte[] cells = grid.cells();
    System.arraycopy(start.cells(), 0, cells, 0, cells.length);
    System.arraycopy(start.gases(), 0, grid.gases(), 0, 2 * cells.length);
    System.arraycopy(start.wind(), 0, grid.wind(), 0, 2 * cells.length);
    for (int cell = 0; cell < cells.length; cell++) {
      if (Cell.of(cells[cell]) == Cell.SPACE) {
        grid.gases()[2 * cell] = 0;
        grid.gases()[2 * cell + 1] = 0;
      }
    }
    Measurement found = Measurement.of(grid, List.of());
    Readings first =
        new Readings(
            0,
            found.oxygen() * CELL_AREA,
            found.carbonDioxide() * CELL_AREA,
            0,
            0,
            new TreeMap<>());
    return new AirState(grid, 0, first, first, List.of(), new Unsent());
  }
}
