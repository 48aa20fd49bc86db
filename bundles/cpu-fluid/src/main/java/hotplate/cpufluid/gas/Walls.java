package hotplate.cpufluid.gas;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.GasModel;
import hotplate.cpufluid.flow.Cells;
import hotplate.cpufluid.gas.Tiling.Slot;
import java.util.function.IntPredicate;

/**
 * The cells' flags as factors, so that no loop branches. A pair is by axis, for the low face. To
 * the wind, a row that is asleep is solid; {@link #air} and {@link #neighbours} ignore that.
 */
final class Walls {
  /** 1 in an air cell. */
  final Field air;

  /** How many of a cell's four neighbours are air. */
  final Field neighbours;

  /** 1 on a face between two air cells. */
  final Field[] inner;

  /** 1 on a face that is not shut. */
  final Field[] open;

  /** A quarter in an air cell where neither face on the axis is shut. */
  final Field[] smooth;

  /** ωa / (1 + an) in an air cell with n inner faces, else 0. */
  final Field weight;

  private final AirGrid grid;
  private final GasModel model;
  private final Tiling tiling;

  Walls(AirGrid grid, GasModel model, Lattice lattice) {
    this.grid = grid;
    this.model = model;
    tiling = lattice.tiling();
    air = lattice.field();
    neighbours = lattice.field();
    inner = new Field[] {lattice.field(), lattice.field()};
    open = new Field[] {lattice.field(), lattice.field()};
    smooth = new Field[] {lattice.field(), lattice.field()};
    weight = lattice.field();
  }

  static int airNeighbours(AirGrid grid, int x, int y) {
    return count(Cells.at(grid, x - 1, y), Cells.at(grid, x + 1, y))
        + count(Cells.at(grid, x, y - 1), Cells.at(grid, x, y + 1));
  }

  private static int count(Cell one, Cell other) {
    return (one == Cell.AIR ? 1 : 0) + (other == Cell.AIR ? 1 : 0);
  }

  /** Whether gas or wind can be in a cell: it is air, or space beside air. */
  static boolean isLive(AirGrid grid, int x, int y) {
    Cell here = grid.cell(x, y);
    return here == Cell.AIR || (here == Cell.SPACE && airNeighbours(grid, x, y) > 0);
  }

  /** Works one cell's factors out from the grid, given which rows are awake. */
  void refresh(int x, int y, IntPredicate awake) {
    if (!tiling.covers(x, y)) {
      return;
    }
    Slot slot = tiling.slot(x, y);
    air.set(slot, grid.cell(x, y) == Cell.AIR ? 1 : 0);
    neighbours.set(slot, (float) airNeighbours(grid, x, y));
    Cell here = toWind(x, y, awake);
    boolean isAir = here == Cell.AIR;
    int innerFaces = 0;
    for (int axis = 0; axis < 2; axis++) {
      Cell low = toWind(x - 1 + axis, y - axis, awake);
      Cell high = toWind(x + 1 - axis, y + axis, awake);
      boolean isOpen = Cells.isOpen(low, here);
      open[axis].set(slot, isOpen ? 1 : 0);
      inner[axis].set(slot, isOpen && low == here ? 1 : 0);
      smooth[axis].set(slot, isAir && isOpen && high != Cell.SOLID ? 0.25f : 0);
      innerFaces += count(low, high);
    }
    float a = model.coupling();
    weight.set(slot, isAir ? model.relaxation() * a / (1 + a * innerFaces) : 0);
  }

  private Cell toWind(int x, int y, IntPredicate awake) {
    Cell cell = Cells.at(grid, x, y);
    return cell == Cell.SOLID || awake.test(y) ? cell : Cell.SOLID;
  }
}
