package hotplate.api.fluid.solver;

import static hotplate.api.fluid.solver.AirState.CELL_AREA;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.AirState.Source;
import hotplate.api.fluid.solver.AirState.Unsent;
import hotplate.api.problem.ProblemException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects a game's requests, and trades them with a solver at every sync. */
final class SyncedAir implements Air {
  private final Solver solver;
  private final int width;
  private final int height;
  private Discs discs;
  private long steps;
  private Readings delivered;
  private Readings undelivered;
  private List<Inflow> inflows;
  private Unsent unsent;
  private @Nullable Asked asked;
  private boolean closed;

  /** A measurement that the solver has begun, which will replace {@code undelivered}. */
  private record Asked(long step, List<Integer> probeIds) {}

  SyncedAir(AirState state, Solver solver) {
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
    inflows = state.inflows();
    unsent = state.unsent();
    if (!inflows.isEmpty()) {
      solver.update(new TreeMap<>(), inflows);
    }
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
    inflows = spread(unsent.sources());
    solver.update(changes, inflows);
    unsent = new Unsent();
  }

  private List<Inflow> spread(List<Source> sources) {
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

  private void collect() {
    if (asked == null) {
      return;
    }
    Measurement found = solver.measurement();
    SortedMap<Integer, Sample> samples = new TreeMap<>();
    for (int probe = 0; probe < asked.probeIds().size(); probe++) {
      samples.put(asked.probeIds().get(probe), found.samples().get(probe));
    }
    undelivered =
        new Readings(
            asked.step(),
            found.oxygen() * CELL_AREA,
            found.carbonDioxide() * CELL_AREA,
            delivered.ventedOxygen() + found.ventedOxygen() * CELL_AREA,
            delivered.ventedCarbonDioxide() + found.ventedCarbonDioxide() * CELL_AREA,
            samples);
    asked = null;
  }

  @Override
  public Readings readings() {
    return delivered;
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
        new AirState(solver.read(), steps, delivered, undelivered, inflows, unsent));
  }

  @Override
  public boolean load(byte[] snapshot) {
    requireOpen();
    AirState state = SnapshotFormat.read(snapshot);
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
