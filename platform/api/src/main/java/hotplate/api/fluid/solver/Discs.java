package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds the cells of discs, in its own copy of the cells that the solver has been sent. */
final class Discs {
  /** Most discs stand still or come back, so they are remembered until a cell changes. */
  private static final int REMEMBERED = 4096;

  private final int width;
  private final int height;
  private final byte[] cells;
  private final Map<Reach, int[]> known = new HashMap<>();

  /** A disc in whole cells. */
  private record Reach(int x, int y, int radiusSquared) {}

  Discs(int width, byte[] cells) {
    this.width = width;
    this.height = cells.length / width;
    this.cells = cells.clone();
  }

  /** Returns whether that changed the cell. */
  boolean set(int index, Cell cell) {
    if (cells[index] == cell.code()) {
      return false;
    }
    cells[index] = cell.code();
    known.clear();
    return true;
  }

  /** The indices of a disc's cells. The array is shared, and must not be written. */
  int[] cellsOf(Disc disc) {
    if (known.size() > REMEMBERED) {
      known.clear();
    }
    double radius = disc.radiusMetres() / Air.CELL_METRES;
    return known.computeIfAbsent(
        new Reach(whole(disc.xMetres()), whole(disc.yMetres()), (int) (radius * radius)),
        this::flood);
  }

  /** Far places are brought nearer, still out of every disc's reach, so that no sum overflows. */
  private static int whole(double metres) {
    return (int) Math.max(-1e6, Math.min(1e6, Math.floor(metres / Air.CELL_METRES)));
  }

  private int[] flood(Reach disc) {
    int radius = (int) Math.sqrt(disc.radiusSquared());
    int side = 2 * radius + 1;
    int start = nearestAir(disc, radius);
    if (start < 0) {
      return new int[0];
    }
    boolean[] seen = new boolean[side * side];
    int[] found = new int[4 * seen.length + 1];
    int queued = 0;
    int kept = 0;
    found[queued++] = start;
    for (int next = 0; next < queued; next++) {
      int x = found[next] % width;
      int y = found[next] / width;
      int slot = (y - disc.y() + radius) * side + x - disc.x() + radius;
      if (seen[slot]) {
        continue;
      }
      seen[slot] = true;
      found[kept++] = found[next];
      for (int way = 0; way < 4; way++) {
        int toX = x + (way < 2 ? 2 * way - 1 : 0);
        int toY = y + (way < 2 ? 0 : 2 * way - 5);
        if (reaches(disc, toX, toY)) {
          found[queued++] = toY * width + toX;
        }
      }
    }
    return Arrays.copyOf(found, kept);
  }

  private int nearestAir(Reach disc, int radius) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int dy = -radius; dy <= radius; dy++) {
      for (int dx = -radius; dx <= radius; dx++) {
        if (dx * dx + dy * dy < least && reaches(disc, disc.x() + dx, disc.y() + dy)) {
          least = dx * dx + dy * dy;
          best = (disc.y() + dy) * width + disc.x() + dx;
        }
      }
    }
    return best;
  }

  private boolean reaches(Reach disc, int x, int y) {
    int dx = x - disc.x();
    int dy = y - disc.y();
    return dx * dx + dy * dy <= disc.radiusSquared() && isAir(x, y);
  }

  boolean isAir(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && cells[y * width + x] == Cell.AIR.code();
  }
}
