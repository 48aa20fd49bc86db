package hotplate.cpufluid.gas;

import static hotplate.api.fluid.solver.GasModel.SOUND_SPEED;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.GasModel;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.QuantityInflow;
import hotplate.cpufluid.flow.Column;
import hotplate.cpufluid.flow.Sources;
import hotplate.cpufluid.flow.WindLimit;
import hotplate.cpufluid.gas.Tiling.Slot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The wind and the densities in the fields of one tiling, and their way to and from the grid. */
final class TiledAir {
  private static final int GASES = 2;

  private final AirGrid grid;
  private final boolean steady;
  private final Lattice lattice;
  private final Tiling tiling;
  private final Walls walls;
  private final Holes holes;
  private final AwakeStrips awakeStrips;
  private final GasStep passes;
  private final Column[] storedWind;
  private final Field[] wind;
  private final Field[] gases;

  /** The gases, and then the quantities. */
  private final List<Density> densities = new ArrayList<>();

  /** Whether a face that is asleep may have wind. */
  private boolean strayWind;

  /** Work on the lanes of one place, given their cells in the grid. */
  private interface Transfer {
    void run(int band, int x, int y, int[] cells);
  }

  TiledAir(AirGrid grid, AirSetup setup, Lattice lattice) {
    this.grid = grid;
    this.lattice = lattice;
    tiling = lattice.tiling();
    steady = setup.options().stepping() == Stepping.STEADY_WIND;
    walls = new Walls(grid, GasModel.of(setup.options().stepping()), lattice);
    holes = new Holes(grid, tiling);
    awakeStrips = new AwakeStrips(lattice, walls, grid.height());
    for (int gas = 0; gas < GASES; gas++) {
      densities.add(
          new Density(lattice, Column.gas(grid, gas), steady ? 0 : GasModel.DIFFUSION, 1));
    }
    for (Quantity each : setup.quantities()) {
      densities.add(
          new Density(lattice, Column.of(grid, each), each.stepDiffusion(), each.stepDecay()));
    }
    storedWind = new Column[] {Column.wind(grid, 0), Column.wind(grid, 1)};
    wind = new Field[] {lattice.field(), lattice.field()};
    gases = new Field[] {densities.get(0).now, densities.get(1).now};
    passes = new GasStep(setup.options(), lattice, walls, holes, wind, gases);
    for (int y = 0; y < grid.height(); y++) {
      refreshRow(y);
      for (int x = 0; x < grid.width(); x++) {
        holes.refresh(x, y);
      }
    }
    holes.list();
    load();
  }

  boolean covers(int x, int y) {
    return tiling.covers(x, y);
  }

  int awakeBands() {
    return lattice.awakeBands();
  }

  /** Takes some cells from the grid, with their walls. */
  void loadCells(BitSet cells) {
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      int x = cell % grid.width();
      int y = cell / grid.width();
      WindLimit.apply(grid, x, y, SOUND_SPEED);
      holes.refresh(x, y);
      walls.refresh(x, y, awakeStrips::isAwake);
      if (covers(x, y)) {
        Slot slot = tiling.slot(x, y);
        wind[0].set(slot, storedWind[0].get(cell));
        wind[1].set(slot, storedWind[1].get(cell));
        for (Density density : densities) {
          density.now.set(slot, isAir(cell) ? density.stored.get(cell) : 0);
        }
      }
    }
    holes.list();
  }

  /** Takes the wind and the densities of every cell from the grid. */
  void load() {
    WindLimit.apply(grid, SOUND_SPEED);
    strayWind = true;
    transfer(
        (band, x, y, cells) -> {
          for (int axis = 0; axis < 2; axis++) {
            load(wind[axis].at(band, x, y), storedWind[axis], cells, true);
          }
          densities.forEach(each -> load(each.now.at(band, x, y), each.stored, cells, false));
        });
  }

  private void load(float[] lanes, Column column, int[] cells, boolean anyCell) {
    for (int lane = 0; lane < cells.length; lane++) {
      int cell = cells[lane];
      lanes[lane] = cell >= 0 && (anyCell || isAir(cell)) ? column.get(cell) : 0;
    }
  }

  /** Writes the fields to the grid. */
  void store() {
    transfer(
        (band, x, y, cells) -> {
          for (int axis = 0; axis < 2; axis++) {
            store(wind[axis].at(band, x, y), storedWind[axis], cells, true);
          }
          densities.forEach(each -> store(each.now.at(band, x, y), each.stored, cells, false));
        });
  }

  /** Adding 0 turns -0 into 0, so that equal air has equal bytes. */
  private void store(float[] lanes, Column column, int[] cells, boolean anyCell) {
    for (int lane = 0; lane < cells.length; lane++) {
      int cell = cells[lane];
      if (cell >= 0 && (anyCell || isAir(cell))) {
        column.set(cell, lanes[lane] + 0f);
      }
    }
  }

  private boolean isAir(int cell) {
    return grid.cells()[cell] == Cell.AIR.code();
  }

  private void transfer(Transfer transfer) {
    lattice.runAll(
        (band, scratch) -> {
          for (int y = 0; y < tiling.height(); y++) {
            for (int x = 0; x < tiling.width(); x++) {
              tiling.cells(band, x, y, scratch.cells());
              transfer.run(band, x, y, scratch.cells());
            }
          }
        });
  }

  /** See {@link Flow#step}. */
  double step(Sources sources, BitSet present, boolean wantResidual) {
    findStillAir(sources);
    List<Density> moved = new ArrayList<>(densities.subList(0, GASES));
    present.stream().forEach(quantity -> moved.add(densities.get(GASES + quantity)));
    double residual = passes.run(moved, wantResidual);
    add(sources);
    return residual;
  }

  private void findStillAir(Sources sources) {
    holes.eachRow(awakeStrips::stir);
    sources.pushes().forEach(push -> awakeStrips.stir(push.cell() / grid.width()));
    for (int row = 0; steady && row < grid.height(); row++) {
      awakeStrips.stir(row);
    }
    awakeStrips.update(wind, gases, this::refreshRow);
    if (strayWind) {
      strayWind = false;
      lattice.runAll((band, scratch) -> stopWindOnShutFaces(band));
    }
  }

  private void refreshRow(int y) {
    strayWind = true;
    for (int x = 0; x < grid.width(); x++) {
      walls.refresh(x, y, awakeStrips::isAwake);
    }
  }

  private void stopWindOnShutFaces(int band) {
    for (int axis = 0; axis < 2; axis++) {
      for (int y = 0; y < tiling.height(); y++) {
        for (int x = 0; x < tiling.width(); x++) {
          float[] lanes = wind[axis].at(band, x, y);
          Loops.multiply(lanes, lanes, walls.open[axis].at(band, x, y));
        }
      }
    }
  }

  private void add(Sources sources) {
    for (Inflow inflow : sources.gases()) {
      Slot slot = slot(inflow.cell());
      densities.get(0).add(slot, inflow.oxygen());
      densities.get(1).add(slot, inflow.carbonDioxide());
    }
    for (QuantityInflow inflow : sources.quantities()) {
      densities.get(GASES + inflow.quantity()).add(slot(inflow.cell()), inflow.density());
    }
    for (Push push : steady ? List.<Push>of() : sources.pushes()) {
      Slot slot = slot(push.cell());
      wind[0].set(slot, WindLimit.clamp(wind[0].get(slot) + push.windX(), SOUND_SPEED));
      wind[1].set(slot, WindLimit.clamp(wind[1].get(slot) + push.windY(), SOUND_SPEED));
    }
  }

  private Slot slot(int cell) {
    return tiling.slot(cell % grid.width(), cell / grid.width());
  }
}
