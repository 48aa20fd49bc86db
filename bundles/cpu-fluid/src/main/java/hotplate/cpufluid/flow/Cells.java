package hotplate.cpufluid.flow;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;

/** Where air can pass, in either model. */
public final class Cells {
  private Cells() {}

  /** A cell of the grid, which is solid beyond its edges. */
  public static Cell at(AirGrid grid, int x, int y) {
    return x < 0 || y < 0 || x >= grid.width() || y >= grid.height() ? Cell.SOLID : grid.cell(x, y);
  }

  /** Whether the face between two cells lets wind through. */
  public static boolean isOpen(Cell low, Cell high) {
    return low != Cell.SOLID && high != Cell.SOLID && (low == Cell.AIR || high == Cell.AIR);
  }
}
