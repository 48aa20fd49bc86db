package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a snapshot holds. The order of the sweeps is the same in every step, so it needs no field.
 *
 * @param quantities those that the grid holds; inflows and sources name them by their place here
 * @param delivered what the game reads now
 * @param undelivered what the next sync hands over
 * @param sent what has been at work since the last sync
 */
record AirState(
    AirGrid grid,
    List<Quantity> quantities,
    long steps,
    AllReadings delivered,
    AllReadings undelivered,
    Sent sent,
    Unsent unsent) {
  static final double CELL_AREA = Air.CELL_METRES * Air.CELL_METRES;

  /** One call of {@link Air#add(Disc, double, double)}. */
  record Source(Disc where, double oxygen, double carbonDioxide) {}

  /** One call of {@link Air#add(Disc, Quantity, double)}. */
  record QuantitySource(Disc where, int quantity, double amount) {}

  /** One call of {@link Air#push}. */
  record Fan(Disc where, double windX, double windY) {}

  /** Sources and fans, cell by cell. */
  record Sent(List<Inflow> inflows, List<QuantityInflow> quantityInflows, List<Push> pushes) {
    static final Sent NOTHING = new Sent(List.of(), List.of(), List.of());
  }

  /** What the game has asked for since the last sync. The collections are mutable. */
  record Unsent(
      SortedMap<Integer, Cell> cells,
      List<Source> sources,
      SortedMap<Integer, Disc> probes,
      List<QuantitySource> quantitySources,
      List<Fan> fans) {
    Unsent() {
      this(
          new TreeMap<>(),
          new ArrayList<>(),
          new TreeMap<>(),
          new ArrayList<>(),
          new ArrayList<>());
    }
  }

  /** Copies a grid, but for what is drawn into space cells, which was never aboard. */
  static AirState startingFrom(AirGrid start, List<Quantity> quantities) {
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
    SortedMap<String, QuantityReadings> totals = new TreeMap<>();
    for (Quantity quantity : quantities) {
      float[] given = start.densities(quantity);
      float[] densities = grid.densities(quantity);
      for (int cell = 0; cell < cells.length; cell++) {
        densities[cell] = cells[cell] == Cell.SPACE.code() ? 0 : given[cell];
      }
      double total = QuantityMeasurement.of(cells, densities, List.of()).total() * CELL_AREA;
      totals.put(quantity.name(), new QuantityReadings(total, 0, new TreeMap<>()));
    }
    Measurement found = Measurement.of(grid, List.of());
    Readings gases =
        new Readings(
            0,
            found.oxygen() * CELL_AREA,
            found.carbonDioxide() * CELL_AREA,
            0,
            0,
            new TreeMap<>());
    var first = new AllReadings(gases, totals);
    return new AirState(grid, quantities, 0, first, first, Sent.NOTHING, new Unsent());
  }

  /** This state with other quantities, matched by name. A new one is 0 everywhere. */
  AirState carrying(List<Quantity> others) {
    List<String> names = others.stream().map(Quantity::name).toList();
    int[] places = quantities.stream().map(Quantity::name).mapToInt(names::indexOf).toArray();
    List<QuantityInflow> inflows = new ArrayList<>();
    for (QuantityInflow each : sent.quantityInflows()) {
      if (places[each.quantity()] >= 0) {
        inflows.add(new QuantityInflow(places[each.quantity()], each.cell(), each.density()));
      }
    }
    List<QuantitySource> sources = new ArrayList<>();
    for (QuantitySource each : unsent.quantitySources()) {
      if (places[each.quantity()] >= 0) {
        sources.add(new QuantitySource(each.where(), places[each.quantity()], each.amount()));
      }
    }
    return new AirState(
        grid,
        others,
        steps,
        only(others, delivered),
        only(others, undelivered),
        new Sent(sent.inflows(), inflows, sent.pushes()),
        new Unsent(unsent.cells(), unsent.sources(), unsent.probes(), sources, unsent.fans()));
  }

  private static AllReadings only(List<Quantity> quantities, AllReadings readings) {
    SortedMap<String, QuantityReadings> kept = new TreeMap<>();
    quantities.forEach(each -> kept.put(each.name(), readings.quantity(each)));
    return new AllReadings(readings.gases(), kept);
  }
}
