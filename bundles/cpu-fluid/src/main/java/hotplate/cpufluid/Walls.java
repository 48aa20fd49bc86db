package hotplate.cpufluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.GasModel;

/** The cells' flags as factors, so that no loop branches. A pair is by axis, for the low face. */
final class Walls {
  /** 1 in an air cell. */
  final Field air;

  /** 1 on a face between two air cells. */
  final Field[] inner;

  /** 1 on a face that is not shut. */
  final Field[] open;

  /** The wind of a breach face, else 0. */
  final Field[] breach;

  /** 1 in an air cell where neither face on the axis is shut. */
  final Field[] smooth;

  /** ωa / (1 + an) in an air cell with n inner faces, else 0. */
  final Field weight;

  private final AirGrid grid;
  private final GasModel model;

  Walls(AirGrid grid, GasModel model, Lattice lattice) {
    this.grid = grid;
    this.model = model;
    air = lattice.field();
    inner = lattice.pair();
    open = lattice.pair();
    breach = lattice.pair();
    smooth = lattice.pair();
    weight = lattice.field();
  }

  static Cell cell(AirGrid grid, int x, int y) {
    return x < 0 || y < 0 || x >= grid.width() || y >= grid.height() ? Cell.SOLID : grid.cell(x, y);
  }

  static boolean isOpen(Cell low, Cell high) {
    return low != Cell.SOLID && high != Cell.SOLID && (low == Cell.AIR || high == Cell.AIR);
  }

  /** Whether gas or wind can be in a cell: it is air, or space beside air. */
  static boolean isLive(AirGrid grid, int x, int y) {
    Cell here = grid.cell(x, y);
    return here == Cell.AIR
        || (here == Cell.SPACE
            && (cell(grid, x - 1, y) == Cell.AIR
                || cell(grid, x + 1, y) == Cell.AIR
                || cell(grid, x, y - 1) == Cell.AIR
                || cell(grid, x, y + 1) == Cell.AIR));
  }

  /** Works one cell's factors out from the grid. */
  void refresh(int x, int y) {
    Cell here = grid.cell(x, y);
    boolean isAir = here == Cell.AIR;
    int airNeighbours = 0;
    for (int axis = 0; axis < 2; axis++) {
      Cell low = cell(grid, x - 1 + axis, y - axis);
      Cell high = cell(grid, x + 1 - axis, y + axis);
      boolean isOpen = isOpen(low, here);
      float outward = isAir ? -GasModel.BREACH_SPEED : GasModel.BREACH_SPEED;
      open[axis].set(x, y, isOpen ? 1 : 0);
      inner[axis].set(x, y, isOpen && low == here ? 1 : 0);
      breach[axis].set(x, y, isOpen && low != here ? outward : 0);
      smooth[axis].set(x, y, isAir && isOpen && high != Cell.SOLID ? 1 : 0);
      airNeighbours += (low == Cell.AIR ? 1 : 0) + (high == Cell.AIR ? 1 : 0);
    }
    float a = model.coupling();
    air.set(x, y, isAir ? 1 : 0);
    weight.set(x, y, isAir ? model.relaxation() * a / (1 + a * airNeighbours) : 0);
  }
}
