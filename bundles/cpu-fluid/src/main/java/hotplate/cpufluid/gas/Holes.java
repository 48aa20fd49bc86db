package hotplate.cpufluid.gas;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.GasModel;
import hotplate.cpufluid.flow.Cells;
import hotplate.cpufluid.gas.Tiling.Slot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/** The space cells beside air. They are few, so they are listed by band and worked on singly. */
final class Holes {
  private record Hole(int cell, Slot slot) {}

  private record Face(int axis, Slot slot, float wind) {}

  private final AirGrid grid;
  private final Tiling tiling;
  private final BitSet cells = new BitSet();
  private final List<List<Hole>> holes = new ArrayList<>();
  private final List<List<Face>> faces = new ArrayList<>();

  Holes(AirGrid grid, Tiling tiling) {
    this.grid = grid;
    this.tiling = tiling;
    for (int band = 0; band < tiling.bands(); band++) {
      holes.add(new ArrayList<>());
      faces.add(new ArrayList<>());
    }
  }

  /** Looks at a cell again. Call {@link #list} after the last. */
  void refresh(int x, int y) {
    cells.set(y * grid.width() + x, grid.cell(x, y) == Cell.SPACE && Walls.isLive(grid, x, y));
  }

  void list() {
    holes.forEach(List::clear);
    faces.forEach(List::clear);
    cells.stream().forEach(this::list);
  }

  private void list(int cell) {
    int x = cell % grid.width();
    int y = cell / grid.width();
    Slot slot = tiling.slot(x, y);
    holes.get(slot.band()).add(new Hole(cell, slot));
    for (int axis = 0; axis < 2; axis++) {
      if (Cells.at(grid, x - 1 + axis, y - axis) == Cell.AIR) {
        faces.get(slot.band()).add(new Face(axis, slot, GasModel.BREACH_SPEED));
      }
      if (Cells.at(grid, x + 1 - axis, y + axis) == Cell.AIR) {
        Slot high = tiling.slot(x + 1 - axis, y + axis);
        faces.get(high.band()).add(new Face(axis, high, -GasModel.BREACH_SPEED));
      }
    }
  }

  /** Visits the row of each hole. */
  void eachRow(IntConsumer action) {
    holes.forEach(list -> list.forEach(hole -> action.accept(hole.cell() / grid.width())));
  }

  /** Sets the wind through a band's faces to space. */
  void blow(int band, int axis, Field wind) {
    for (Face face : faces.get(band)) {
      if (face.axis() == axis) {
        wind.set(face.slot(), face.wind());
      }
    }
  }

  /** Moves what a sweep has carried into a band's holes out of the field, and into the grid. */
  void vent(int band, Density density) {
    for (Hole hole : holes.get(band)) {
      float vented = Math.max(0, density.next.get(hole.slot()));
      density.stored.set(hole.cell(), density.stored.get(hole.cell()) + vented);
      density.next.set(hole.slot(), 0);
    }
  }
}
