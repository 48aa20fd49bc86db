package hotplate.cpufluid.classic;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.cpufluid.flow.Cells;
import java.util.stream.IntStream;

/** Which faces of each cell are open, for the classic model. Made anew when a cell changes. */
final class Faces {
  /** A cell's faces, as bits: low x, low y, high x, high y. */
  static final int COUNT = 4;

  /** For each face, the index of the cell beyond it less the cell's own. */
  final int[] beyond;

  /** For each cell, the faces that are not shut. */
  final byte[] open;

  /** The air cells with an open face: those whose x + y is even, and the others. */
  final int[] red;

  final int[] black;

  Faces(AirGrid grid) {
    int width = grid.width();
    beyond = new int[] {-1, -width, 1, width};
    open = new byte[grid.cells().length];
    for (int cell = 0; cell < open.length; cell++) {
      int x = cell % width;
      int y = cell / width;
      for (int face = 0; face < COUNT; face++) {
        int way = face < 2 ? -1 : 1;
        Cell other = Cells.at(grid, x + way * (1 - face % 2), y + way * (face % 2));
        open[cell] |= (byte) (Cells.isOpen(other, grid.cell(x, y)) ? 1 << face : 0);
      }
    }
    red = ofColour(grid, 0);
    black = ofColour(grid, 1);
  }

  private int[] ofColour(AirGrid grid, int colour) {
    return IntStream.range(0, open.length)
        .filter(cell -> grid.cells()[cell] == Cell.AIR.code() && open[cell] != 0)
        .filter(cell -> (cell % grid.width() + cell / grid.width()) % 2 == colour)
        .toArray();
  }

  boolean isOpen(int cell, int face) {
    return (open[cell] >> face & 1) != 0;
  }

  /** The sum of a field beyond a cell's open faces. */
  float around(float[] field, int cell) {
    int width = beyond[3];
    int bits = open[cell];
    return ((bits & 1) != 0 ? field[cell - 1] : 0)
        + ((bits & 4) != 0 ? field[cell + 1] : 0)
        + (((bits & 2) != 0 ? field[cell - width] : 0)
            + ((bits & 8) != 0 ? field[cell + width] : 0));
  }

  /** The sum of a field's drops across a cell's open faces, which rounds better than the sum. */
  float drops(float[] field, int cell) {
    int width = beyond[3];
    int bits = open[cell];
    float own = field[cell];
    return ((bits & 1) != 0 ? own - field[cell - 1] : 0)
        + ((bits & 4) != 0 ? own - field[cell + 1] : 0)
        + (((bits & 2) != 0 ? own - field[cell - width] : 0)
            + ((bits & 8) != 0 ? own - field[cell + width] : 0));
  }
}
