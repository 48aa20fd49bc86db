package hotplate.cpufluid.classic;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The classic model's pressure solve, for one set of cells: conjugate gradients with a multigrid
 * preconditioner. It keeps no pressure, whose rounding would stall a large grid, but takes each
 * iteration's slope off the wind itself.
 */
final class Projection {
  /** How fast a cell swells, in metres a second for each unit of density: 0.001 of it a step. */
  private static final float CONTROL = (float) (0.001 * Air.CELL_METRES / Air.STEP_SECONDS);

  /** A little under the tolerance squared, for the rounding of the wind. */
  private static final double GOAL = 0.8 * AirSetup.TOLERANCE * AirSetup.TOLERANCE;

  private static final double ROUNDING = 1e-6;

  /** Air cells that are joined, and whether they are shut off from space. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Region(int[] cells, boolean sealed) {}

  private final AirGrid grid;
  private final Faces faces;
  private final Multigrid multigrid;
  private final List<Region> regions = new ArrayList<>();
  private final int[] cells;
  private final float[] swell;
  private final float[] residual;
  private final float[] direction;
  private final float[] work;
  private int iterations;

  Projection(AirGrid grid, Faces faces) {
    this.grid = grid;
    this.faces = faces;
    multigrid = new Multigrid(grid, faces);
    int count = grid.cells().length;
    swell = new float[count];
    residual = new float[count];
    direction = new float[count];
    work = new float[count];
    boolean[] seen = new boolean[count];
    int[] queue = new int[count];
    for (int cell = 0; cell < count; cell++) {
      if (!seen[cell] && grid.cells()[cell] == Cell.AIR.code() && faces.open[cell] != 0) {
        regions.add(flood(cell, seen, queue));
      }
    }
    cells = regions.stream().flatMapToInt(each -> Arrays.stream(each.cells())).sorted().toArray();
  }

  private Region flood(int start, boolean[] seen, int[] queue) {
    boolean sealed = true;
    int found = 0;
    queue[found++] = start;
    seen[start] = true;
    for (int next = 0; next < found; next++) {
      for (int face = 0; face < Faces.COUNT; face++) {
        int other = queue[next] + faces.beyond[face];
        if (faces.isOpen(queue[next], face) && grid.cells()[other] == Cell.SPACE.code()) {
          sealed = false;
        } else if (faces.isOpen(queue[next], face) && !seen[other]) {
          seen[other] = true;
          queue[found++] = other;
        }
      }
    }
    return new Region(Arrays.copyOf(queue, found), sealed);
  }

  /** Finds how fast each cell should swell. A sealed region cannot, so its mean is taken off. */
  void control() {
    for (Region region : regions) {
      double sum = 0;
      for (int cell : region.cells()) {
        sum += density(cell);
      }
      float mean = region.sealed() ? (float) (sum / region.cells().length) : 0;
      for (int cell : region.cells()) {
        swell[cell] = CONTROL * (density(cell) - mean);
      }
    }
  }

  private float density(int cell) {
    return grid.gases()[2 * cell] + grid.gases()[2 * cell + 1];
  }

  /** Makes a wind's divergence that of {@link #control}, and returns the relative residual. */
  double project(float[] wind, int mostIterations) {
    double given = findResidual(wind);
    double enough = Math.max(GOAL * given, noise(wind));
    double left = given;
    double lastProduct = 1;
    for (iterations = 0; left > enough && iterations < mostIterations; iterations++) {
      multigrid.apply(residual, work);
      double product = dot(residual, work);
      float beta = iterations == 0 ? 0 : (float) (product / lastProduct);
      lastProduct = product;
      for (int cell : cells) {
        direction[cell] = iterations == 0 ? work[cell] : work[cell] + beta * direction[cell];
      }
      for (int cell : cells) {
        work[cell] = faces.drops(direction, cell);
      }
      float alpha = (float) (product / dot(direction, work));
      if (!(alpha > 0 && Float.isFinite(alpha))) {
        break;
      }
      advance(wind, alpha);
      left = dot(residual, residual);
    }
    return given == 0 ? 0 : Math.sqrt(findResidual(wind) / given);
  }

  /** Those of the last solve. */
  int iterations() {
    return iterations;
  }

  private void advance(float[] wind, float alpha) {
    for (int cell : cells) {
      residual[cell] -= alpha * work[cell];
    }
    int width = grid.width();
    for (int cell = 0; cell < direction.length; cell++) {
      if (faces.isOpen(cell, 0)) {
        wind[2 * cell] -= alpha * (direction[cell] - direction[cell - 1]);
      }
      if (faces.isOpen(cell, 1)) {
        wind[2 * cell + 1] -= alpha * (direction[cell] - direction[cell - width]);
      }
    }
  }

  /** Returns the sum of its squares. */
  private double findResidual(float[] wind) {
    for (int cell : cells) {
      float alongX = wind[2 * cell] - high(wind, cell, 0);
      residual[cell] = alongX + (wind[2 * cell + 1] - high(wind, cell, 1)) + swell[cell];
    }
    return dot(residual, residual);
  }

  /** What rounding leaves in the residual's squares. Below it a sealed room has no solution. */
  private double noise(float[] wind) {
    double sum = 0;
    for (int cell : cells) {
      float low = Math.abs(wind[2 * cell]) + Math.abs(wind[2 * cell + 1]);
      float high = Math.abs(high(wind, cell, 0)) + Math.abs(high(wind, cell, 1));
      double size = ROUNDING * ((low + high) / 4 + CONTROL * density(cell));
      sum += size * size;
    }
    return sum;
  }

  private float high(float[] wind, int cell, int axis) {
    return faces.isOpen(cell, 2 + axis) ? wind[2 * (cell + faces.beyond[2 + axis]) + axis] : 0;
  }

  private double dot(float[] one, float[] other) {
    double sum = 0;
    for (int cell : cells) {
      sum += (double) one[cell] * other[cell];
    }
    return sum;
  }
}
