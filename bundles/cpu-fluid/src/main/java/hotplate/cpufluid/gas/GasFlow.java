package hotplate.cpufluid.gas;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.cpufluid.flow.Flow;
import hotplate.cpufluid.flow.Sources;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;

/** The gas model: owns the threads, and tiles the grid anew when air reaches a tile with none. */
public final class GasFlow implements Flow {
  /** With fewer live cells than this, a thread costs more in hand-overs than it saves. */
  private static final int CELLS_PER_THREAD = 19_200;

  private final AirGrid grid;
  private final AirSetup setup;
  private final WorkerPool workers;

  /** By row. Only grows, so that a door which opens and shuts costs one new tiling at most. */
  private final BitSet[] live;

  private TiledAir tiled;

  public GasFlow(AirGrid grid, AirSetup setup, int processors) {
    this.grid = grid;
    this.setup = setup;
    live = new BitSet[grid.height()];
    Arrays.setAll(live, unused -> new BitSet());
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        live[y].set(x, Walls.isLive(grid, x, y));
      }
    }
    int cells = Arrays.stream(live).mapToInt(BitSet::cardinality).sum();
    workers = new WorkerPool(Math.max(1, Math.min(processors, cells / CELLS_PER_THREAD)));
    try {
      tiled = tile();
    } catch (RuntimeException | OutOfMemoryError e) {
      workers.close();
      throw e;
    }
  }

  private TiledAir tile() {
    Tiling tiling = Tiling.fit(grid.width(), live, workers.threads());
    try {
      return new TiledAir(grid, setup, new Lattice(tiling, workers));
    } finally {
      workers.rest();
    }
  }

  @Override
  public double step(Sources sources, BitSet present, boolean wantResidual) {
    try {
      return tiled.step(sources, present, wantResidual);
    } finally {
      workers.endStep();
    }
  }

  @Override
  public void store() {
    tiled.store();
    workers.rest();
  }

  @Override
  public void cellsChanged(Collection<Integer> cells) {
    BitSet near = new BitSet();
    boolean covered = true;
    for (int cell : cells) {
      int x = cell % grid.width();
      int y = cell / grid.width();
      for (int nearY = Math.max(0, y - 1); nearY < Math.min(grid.height(), y + 2); nearY++) {
        for (int nearX = Math.max(0, x - 1); nearX < Math.min(grid.width(), x + 2); nearX++) {
          near.set(nearY * grid.width() + nearX);
          if (Walls.isLive(grid, nearX, nearY)) {
            live[nearY].set(nearX);
            covered &= tiled.covers(nearX, nearY);
          }
        }
      }
    }
    if (covered) {
      tiled.loadCells(near);
    } else {
      tiled = tile();
    }
  }

  @Override
  public void load() {
    tiled.load();
    workers.rest();
  }

  /** How many bands the last step moved air in. */
  public int awakeBands() {
    return tiled.awakeBands();
  }

  @Override
  public void close() {
    workers.close();
  }
}
