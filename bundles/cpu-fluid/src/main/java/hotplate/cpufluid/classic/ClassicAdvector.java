package hotplate.cpufluid.classic;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.Cell;
import hotplate.cpufluid.flow.Column;
import java.util.List;

/** Carries a wind or densities any distance along the grid's wind, by midpoint traces. */
final class ClassicAdvector {
  /** A density under this is 0. */
  private static final float LEAST = 1e-20f;

  private final AirGrid grid;
  private final boolean corrects;
  private final Square square;
  private final float[] guess;
  private final float[] least;
  private final float[] most;

  /** The ends of each cell's traces, as x and y. */
  private final float[] behind;

  private final float[] ahead;

  ClassicAdvector(AirGrid grid, Advection advection) {
    this.grid = grid;
    corrects = advection == Advection.MACCORMACK;
    square = new Square(grid.width(), grid.height());
    int count = grid.cells().length;
    guess = new float[2 * count];
    least = new float[count];
    most = new float[count];
    behind = new float[2 * count];
    ahead = new float[2 * count];
  }

  /** Traces from a place, for so many cells for each metre a second. */
  private void trace(int cell, float x, float y, float cells) {
    float[] wind = grid.wind();
    float halfX = 0.5f * cells * square.wind(wind, 0, x, y);
    float halfY = 0.5f * cells * square.wind(wind, 1, x, y);
    behind[2 * cell] = x - cells * square.wind(wind, 0, x - halfX, y - halfY);
    behind[2 * cell + 1] = y - cells * square.wind(wind, 1, x - halfX, y - halfY);
    if (corrects) {
      ahead[2 * cell] = x + cells * square.wind(wind, 0, x + halfX, y + halfY);
      ahead[2 * cell + 1] = y + cells * square.wind(wind, 1, x + halfX, y + halfY);
    }
  }

  /** Writes a carried wind to {@code out}: 0 on shut faces. */
  void advectWind(Faces faces, float[] carried, float cells, float[] out) {
    for (int axis = 0; axis < 2; axis++) {
      for (int cell = 0; cell < least.length; cell++) {
        guess[2 * cell + axis] =
            faces.isOpen(cell, axis) ? guessWind(carried, axis, cell, cells) : 0;
      }
      for (int cell = 0; cell < least.length; cell++) {
        int at = 2 * cell + axis;
        out[at] = guess[at];
        if (corrects && faces.isOpen(cell, axis)) {
          float back = square.wind(guess, axis, ahead[2 * cell], ahead[2 * cell + 1]);
          out[at] = limited(cell, guess[at] + 0.5f * (carried[at] - back));
        }
      }
    }
  }

  private float guessWind(float[] carried, int axis, int cell, float cells) {
    int x = cell % grid.width();
    int y = cell / grid.width();
    trace(cell, x - 0.5f * (1 - axis), y - 0.5f * axis, cells);
    return noteRange(cell, square.wind(carried, axis, behind[2 * cell], behind[2 * cell + 1]));
  }

  private float noteRange(int cell, float sample) {
    least[cell] = square.least();
    most[cell] = square.most();
    return sample;
  }

  private float limited(int cell, float value) {
    return value < least[cell] ? least[cell] : Math.min(value, most[cell]);
  }

  /** Carries densities in place. A space cell adds what reaches it to what it has vented. */
  void advectDensities(Faces faces, List<Column> densities, float cells) {
    for (int cell = 0; cell < least.length; cell++) {
      int x = cell % grid.width();
      int y = cell / grid.width();
      if (isReached(faces, cell)) {
        trace(cell, x, y, cells);
      }
    }
    for (Column density : densities) {
      advect(faces, density);
    }
  }

  private void advect(Faces faces, Column density) {
    Column guessed = Column.of(guess);
    for (int cell = 0; cell < least.length; cell++) {
      if (isReached(faces, cell)) {
        guess[cell] = noteRange(cell, sample(density, behind, cell, own(density, cell)));
      }
    }
    for (int cell = 0; cell < least.length; cell++) {
      if (isReached(faces, cell)) {
        float moved = guess[cell];
        if (corrects && least[cell] < most[cell]) {
          float back = sample(guessed, ahead, cell, moved);
          moved = limited(cell, moved + 0.5f * (own(density, cell) - back));
        }
        density.set(cell, (isAir(cell) ? 0 : density.get(cell)) + (moved < LEAST ? 0 : moved));
      }
    }
  }

  /** Space is empty, and a wall looks like the cell that asks. */
  private float sample(Column density, float[] ends, int cell, float own) {
    square.at(ends[2 * cell], ends[2 * cell + 1]);
    for (int corner = 0; corner < 4; corner++) {
      int at = square.corners[corner];
      square.values[corner] =
          isAir(at) ? density.get(at) : grid.cells()[at] == Cell.SPACE.code() ? 0 : own;
    }
    return square.sample();
  }

  private float own(Column density, int cell) {
    return isAir(cell) ? density.get(cell) : 0;
  }

  private boolean isReached(Faces faces, int cell) {
    return isAir(cell) || faces.open[cell] != 0;
  }

  private boolean isAir(int cell) {
    return grid.cells()[cell] == Cell.AIR.code();
  }
}
