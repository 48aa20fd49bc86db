package hotplate.cpufluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.Solver;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps a plain grid and the tiled fields in step with each other, and owns the threads. */
final class CpuSolver implements Solver, AirView.InMemory {
  /** With fewer tiles than this, a thread costs more in hand-overs than it saves. */
  private static final int TILES_PER_THREAD = 1200;

  private final AirGrid grid;
  private final AirOptions options;
  private final WorkerPool workers;

  /** Only grows, so that a door which opens and shuts costs one new tiling at most. */
  private final BitSet liveTiles = new BitSet();

  private LiveAir live;
  private boolean gridIsBehind;
  private List<Inflow> inflows = List.of();
  private @Nullable Measurement measurement;

  CpuSolver(AirGrid grid, AirOptions options, int processors) {
    this.grid = grid;
    this.options = options;
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        noteIfLive(x, y);
      }
    }
    workers =
        new WorkerPool(
            Math.max(1, Math.min(processors, liveTiles.cardinality() / TILES_PER_THREAD)));
    try {
      live = tile();
    } catch (RuntimeException | OutOfMemoryError e) {
      workers.close();
      throw e;
    }
  }

  private void noteIfLive(int x, int y) {
    if (Walls.isLive(grid, x, y)) {
      liveTiles.set(y / Tiling.HEIGHT * Tiling.columns(grid.width()) + x / Tiling.WIDTH);
    }
  }

  private LiveAir tile() {
    Tiling tiling = new Tiling(grid.width(), grid.height(), liveTiles, workers.threads());
    return new LiveAir(grid, options, new Lattice(tiling, workers));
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
    try {
      return live.step(inflows, wantResidual);
    } finally {
      workers.park();
    }
  }

  @Override
  public void finish() {
    // Every call has done its work by the time that it returns.
  }

  @Override
  public void measure(List<int[]> probes) {
    measurement = Measurement.of(read(), probes);
    byte[] cells = grid.cells();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == Cell.SPACE.code()) {
        grid.gases()[2 * cell] = 0;
        grid.gases()[2 * cell + 1] = 0;
      }
    }
  }

  @Override
  public Measurement measurement() {
    return Objects.requireNonNull(measurement, "nothing has been measured");
  }

  @Override
  public void update(SortedMap<Integer, Cell> cells, List<Inflow> newInflows) {
    inflows = newInflows;
    if (cells.isEmpty()) {
      return;
    }
    byte[] codes = read().cells();
    cells.forEach((index, cell) -> codes[index] = cell.code());
    int tiles = liveTiles.cardinality();
    cells.keySet().forEach(index -> around(index, this::noteIfLive));
    if (liveTiles.cardinality() > tiles) {
      live = tile();
    } else {
      cells.keySet().forEach(index -> around(index, live::load));
    }
  }

  private void around(int index, Lattice.Place action) {
    int x = index % width();
    int y = index / width();
    for (int nearY = Math.max(0, y - 1); nearY <= Math.min(height() - 1, y + 1); nearY++) {
      for (int nearX = Math.max(0, x - 1); nearX <= Math.min(width() - 1, x + 1); nearX++) {
        action.run(nearX, nearY);
      }
    }
  }

  @Override
  public AirGrid read() {
    if (gridIsBehind) {
      live.store();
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
    System.arraycopy(state.gases(), 0, grid.gases(), 0, grid.gases().length);
    System.arraycopy(state.wind(), 0, grid.wind(), 0, grid.wind().length);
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
    live.loadFields();
    return true;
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
    AirGrid now = read();
    gases.asFloatBuffer().put(now.gases());
    wind.asFloatBuffer().put(now.wind());
    cells.put(cells.position(), now.cells());
  }

  @Override
  public void close() {
    workers.close();
  }
}
