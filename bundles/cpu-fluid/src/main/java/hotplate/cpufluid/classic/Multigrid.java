package hotplate.cpufluid.classic;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.solver.CoarseLevels;
import hotplate.api.fluid.solver.CoarseLevels.Level;
import java.util.Arrays;
import java.util.List;

/**
 * The preconditioner of the classic model's solve: one V-cycle from zero, with a red and a black
 * Gauss-Seidel sweep on the way down, and the reverse on the way up, so that it is symmetric. After
 * a black sweep only red nodes have a residual, and only they need a coarser level's correction.
 */
final class Multigrid {
  private static final float[] PER_FACE = {0, 1, 1f / 2, 1f / 3, 1f / 4};

  private final Faces faces;
  private final int[] cellParents;
  private final List<Level> levels;
  private final float[][] residuals;
  private final float[][] solutions;

  Multigrid(AirGrid grid, Faces faces) {
    this.faces = faces;
    var coarse = new CoarseLevels(grid.width(), grid.cells());
    cellParents = coarse.cellParents();
    levels = coarse.levels();
    residuals = levels.stream().map(level -> new float[level.size()]).toArray(float[][]::new);
    solutions = levels.stream().map(level -> new float[level.size()]).toArray(float[][]::new);
  }

  /** Writes an approximate solution for a residual: 0 in every cell that is not air. */
  void apply(float[] residual, float[] solution) {
    Arrays.fill(solution, 0);
    relax(faces.red, residual, solution);
    relax(faces.black, residual, solution);
    if (!levels.isEmpty()) {
      Arrays.fill(residuals[0], 0);
      for (int cell : faces.red) {
        if (cellParents[cell] != CoarseLevels.NO_PARENT) {
          residuals[0][cellParents[cell]] += residual[cell] - faces.drops(solution, cell);
        }
      }
      cycle(0);
      for (int cell : faces.red) {
        if (cellParents[cell] != CoarseLevels.NO_PARENT) {
          solution[cell] += solutions[0][cellParents[cell]];
        }
      }
    }
    relax(faces.black, residual, solution);
    relax(faces.red, residual, solution);
  }

  private void relax(int[] cells, float[] residual, float[] solution) {
    for (int cell : cells) {
      float share = PER_FACE[Integer.bitCount(faces.open[cell])];
      solution[cell] = (residual[cell] + faces.around(solution, cell)) * share;
    }
  }

  private void cycle(int depth) {
    Level level = levels.get(depth);
    float[] solution = solutions[depth];
    Arrays.fill(solution, 0);
    relax(depth, 0, level.size());
    if (depth + 1 < levels.size()) {
      restrict(depth);
      cycle(depth + 1);
      int[] parents = level.parents();
      for (int node = 0; node < level.reds(); node++) {
        if (parents[node] != CoarseLevels.NO_PARENT) {
          solution[node] += solutions[depth + 1][parents[node]];
        }
      }
    }
    relax(depth, level.reds(), level.size());
    relax(depth, 0, level.reds());
  }

  private void relax(int depth, int from, int to) {
    Level level = levels.get(depth);
    int[] firstEdges = level.firstEdges();
    int[] neighbours = level.neighbours();
    float[] weights = level.weights();
    float[] solution = solutions[depth];
    for (int node = from; node < to; node++) {
      float sum = residuals[depth][node];
      float diagonal = level.leaks()[node];
      for (int edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        diagonal += weights[edge];
        sum += weights[edge] * solution[neighbours[edge]];
      }
      solution[node] = diagonal == 0 ? 0 : sum / diagonal;
    }
  }

  private void restrict(int depth) {
    Level level = levels.get(depth);
    int[] firstEdges = level.firstEdges();
    float[] solution = solutions[depth];
    Arrays.fill(residuals[depth + 1], 0);
    for (int node = 0; node < level.reds(); node++) {
      if (level.parents()[node] != CoarseLevels.NO_PARENT) {
        float left = residuals[depth][node] - level.leaks()[node] * solution[node];
        for (int edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
          left -= level.weights()[edge] * (solution[node] - solution[level.neighbours()[edge]]);
        }
        residuals[depth + 1][level.parents()[node]] += left;
      }
    }
  }
}
