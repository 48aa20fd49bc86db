package hotplate.api.fluid.solver;

import static hotplate.api.fluid.solver.AirState.CELL_AREA;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AirState.Fan;
import hotplate.api.fluid.solver.AirState.QuantitySource;
import hotplate.api.fluid.solver.AirState.Sent;
import hotplate.api.fluid.solver.AirState.Source;
import hotplate.api.fluid.solver.AirState.Unsent;
import hotplate.api.problem.ProblemException;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects a game's requests, and trades them with a solver at every sync. */
final class SyncedAir implements Air {
  private final CarryingSolver solver;
  private final AirSetup setup;
  private final int width;
  private final int height;
  private Discs discs;
  private long steps;
  private AllReadings delivered;
  private AllReadings undelivered;
  private Sent sent;
  private Unsent unsent;
  private @Nullable Asked asked;
  private boolean closed;

  /** A measurement that the solver has begun, which will replace {@code undelivered}. */
  private record Asked(long step, List<Integer> probeIds) {
    <T> SortedMap<Integer, T> byId(List<T> samples) {
      SortedMap<Integer, T> byId = new TreeMap<>();
      for (int probe = 0; probe < probeIds.size(); probe++) {
        byId.put(probeIds.get(probe), samples.get(probe));
      }
      return byId;
    }
  }

  SyncedAir(AirState state, AirSetup setup, CarryingSolver solver) {
    this.setup = setup;
    this.solver = solver;
    width = state.grid().width();
    height = state.grid().height();
    adopt(state);
  }

  /** Takes all but the grid, which the solver has. */
  private void adopt(AirState state) {
    asked = null;
    discs = new Discs(width, state.grid().cells());
    steps = state.steps();
    delivered = state.delivered();
    undelivered = state.undelivered();
    sent = state.sent();
    unsent = state.unsent();
    if (!sent.equals(Sent.NOTHING)) {
      send(new TreeMap<>());
    }
  }

  private void send(SortedMap<Integer, Cell> changes) {
    solver.update(changes, sent.inflows());
    solver.drive(sent.pushes(), sent.quantityInflows());
  }

  @Override
  public void setCell(int x, int y, Cell cell) {
    unsent.cells().put(Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width), cell);
  }

  @Override
  public void add(Disc where, double oxygen, double carbonDioxide) {
    if (!(Math.abs(oxygen) <= MAX_AMOUNT && Math.abs(carbonDioxide) <= MAX_AMOUNT)) {
      throw new ProblemException(
          "a source gives " + oxygen + " of oxygen and " + carbonDioxide + " of carbon dioxide",
          "give finite numbers, no larger than " + MAX_AMOUNT);
    }
    unsent.sources().add(new Source(where, oxygen, carbonDioxide));
  }

  @Override
  public void add(Disc where, Quantity quantity, double amount) {
    int index = setup.indexOf(quantity);
    if (!(Math.abs(amount) <= MAX_AMOUNT)) {
      throw new ProblemException(
          "a source gives " + amount + " of " + quantity,
          "give a finite number, no larger than " + MAX_AMOUNT);
    }
    unsent.quantitySources().add(new QuantitySource(where, index, amount));
  }

  @Override
  public void push(Disc where, double windX, double windY) {
    if (!(Math.abs(windX) <= MAX_AMOUNT && Math.abs(windY) <= MAX_AMOUNT)) {
      throw new ProblemException(
          "a fan pushes the air by (" + windX + ", " + windY + ") m/s",
          "give finite numbers, no larger than " + MAX_AMOUNT);
    }
    unsent.fans().add(new Fan(where, windX, windY));
  }

  @Override
  public void probe(int id, Disc where) {
    unsent.probes().put(id, where);
  }

  @Override
  public boolean syncsNext() {
    return steps % SYNC_STEPS == 0;
  }

  @Override
  public void step() {
    requireOpen();
    if (syncsNext()) {
      sync();
    }
    solver.step();
    steps++;
  }

  private void sync() {
    collect();
    delivered = undelivered;
    solver.measure(unsent.probes().values().stream().map(discs::cellsOf).toList());
    asked = new Asked(steps, List.copyOf(unsent.probes().keySet()));
    SortedMap<Integer, Cell> changes = new TreeMap<>();
    unsent
        .cells()
        .forEach(
            (index, cell) -> {
              if (discs.set(index, cell)) {
                changes.put(index, cell);
              }
            });
    sent = Spreading.spread(unsent, discs, width);
    send(changes);
    unsent = new Unsent();
  }

  private void collect() {
    if (asked == null) {
      return;
    }
    Measurement found = solver.measurement();
    Readings before = delivered.gases();
    var gases =
        new Readings(
            asked.step(),
            found.oxygen() * CELL_AREA,
            found.carbonDioxide() * CELL_AREA,
            before.ventedOxygen() + found.ventedOxygen() * CELL_AREA,
            before.ventedCarbonDioxide() + found.ventedCarbonDioxide() * CELL_AREA,
            asked.byId(found.samples()));
    List<QuantityMeasurement> measured = solver.quantityMeasurements();
    SortedMap<String, QuantityReadings> quantities = new TreeMap<>();
    for (Quantity quantity : setup.quantities()) {
      QuantityMeasurement each = measured.get(setup.indexOf(quantity));
      quantities.put(
          quantity.name(),
          new QuantityReadings(
              each.total() * CELL_AREA,
              delivered.quantity(quantity).vented() + each.vented() * CELL_AREA,
              asked.byId(each.samples())));
    }
    undelivered = new AllReadings(gases, quantities);
    asked = null;
  }

  @Override
  public Readings readings() {
    return delivered.gases();
  }

  @Override
  public QuantityReadings readings(Quantity quantity) {
    return delivered.quantity(setup.quantities().get(setup.indexOf(quantity)));
  }

  @Override
  public QuantityView view(Quantity quantity) {
    requireOpen();
    return solver.view(setup.indexOf(quantity));
  }

  @Override
  public AirView view() {
    requireOpen();
    return solver.view();
  }

  @Override
  public byte[] snapshot() {
    requireOpen();
    collect();
    return SnapshotFormat.write(
        new AirState(
            solver.read(), setup.quantities(), steps, delivered, undelivered, sent, unsent));
  }

  @Override
  public boolean load(byte[] snapshot) {
    requireOpen();
    AirState state = SnapshotFormat.read(snapshot).carrying(setup.quantities());
    if (state.grid().width() != width
        || state.grid().height() != height
        || !solver.load(state.grid())) {
      return false;
    }
    adopt(state);
    return true;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      solver.close();
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("this air has been closed");
    }
  }
}
