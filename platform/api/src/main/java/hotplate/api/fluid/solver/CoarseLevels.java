package hotplate.api.fluid.solver;

import hotplate.api.fluid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The coarse levels of a multigrid solve for the classic model's pressure. Level k cuts the grid
 * into squares of 2<sup>k</sup> cells a side, and has a node for each <em>connected</em> piece of
 * air in a square. So no node reaches through a wall, however thin, and each level is a graph.
 *
 * <p>A node is red if its square's x + y is even, and otherwise black; so is a cell. Every edge
 * joins a red node to a black one. The arrays are the caller's to read, and not to change.
 *
 * @since 1.1
 */
public final class CoarseLevels {
  /** The parent of a cell or node that has no edge, and so needs no coarser level. */
  public static final int NO_PARENT = -1;

  /**
   * The resistance from the middle of a node's children to its own middle. It makes the weights of
   * open air 1 on every level, and lets a door's fall as slowly as the real flow through it does.
   */
  private static final float RESISTANCE = 0.25f;

  private final int[] cellParents;
  private final List<Level> levels = new ArrayList<>();

  /** Builds the levels for cells given row after row, each as its {@link Cell#code}. */
  public CoarseLevels(int width, byte[] cells) {
    Graph graph = new Grid(width, cells);
    cellParents = graph.parents;
    for (Level level = graph.coarsen(); level.size() > 0; level = level.coarsen()) {
      levels.add(level);
    }
  }

  /** For each cell, its node in the first level, or {@link #NO_PARENT}. */
  public int[] cellParents() {
    return cellParents;
  }

  /** The levels, finest first. The last has no edges. There are none if no two air cells touch. */
  public List<Level> levels() {
    return List.copyOf(levels);
  }

  /**
   * One level's equations: (Ax)ᵢ is {@code leaks[i]} · xᵢ plus, for each edge e from {@code
   * firstEdges[i]} up to {@code firstEdges[i + 1]}, {@code weights[e]} · (xᵢ - x of {@code
   * neighbours[e]}).
   */
  public static final class Level extends Graph {
    private final int reds;
    private final int[] squares;
    private final int[] firstEdges;
    private final float[] leaks;
    private int[] neighbours;
    private float[] weights;

    private Level(int size, int reds) {
      super(size);
      this.reds = reds;
      squares = new int[size];
      firstEdges = new int[size + 1];
      leaks = new float[size];
      neighbours = new int[4 * size];
      weights = new float[4 * size];
    }

    /** The count of nodes. */
    public int size() {
      return parents.length;
    }

    /** The count of red nodes, which come first. */
    public int reds() {
      return reds;
    }

    /** Where each node's edges start, and then where the last one's end. */
    public int[] firstEdges() {
      return firstEdges;
    }

    /** The node at the far end of each edge. */
    public int[] neighbours() {
      return neighbours;
    }

    /** The weight of each edge, which is the same from both ends. */
    public float[] weights() {
      return weights;
    }

    /** The weight that ties each node to space, where the pressure is 0. */
    public float[] leaks() {
      return leaks;
    }

    /** For each node, its node in the next level, or {@link #NO_PARENT}. */
    public int[] parents() {
      return parents;
    }

    @Override
    int square(int node) {
      return squares[node];
    }

    @Override
    int degree(int node) {
      return firstEdges[node + 1] - firstEdges[node];
    }

    @Override
    int neighbour(int node, int edge) {
      return neighbours[firstEdges[node] + edge];
    }

    @Override
    float weight(int node, int edge) {
      return weights[firstEdges[node] + edge];
    }

    @Override
    float leak(int node) {
      return leaks[node];
    }

    /** Adds to an edge of the last node so far. */
    private void join(int node, int other, float weight) {
      int edge = firstEdges[node];
      while (edge < firstEdges[node + 1] && neighbours[edge] != other) {
        edge++;
      }
      if (edge == neighbours.length) {
        resizeEdges(2 * edge);
      }
      firstEdges[node + 1] = Math.max(firstEdges[node + 1], edge + 1);
      neighbours[edge] = other;
      weights[edge] += weight;
    }

    private void resizeEdges(int count) {
      neighbours = Arrays.copyOf(neighbours, count);
      weights = Arrays.copyOf(weights, count);
    }
  }

  /** The cells, as a graph with four places for edges at each. */
  private static final class Grid extends Graph {
    private static final byte AIR = Cell.AIR.code();
    private static final byte SPACE = Cell.SPACE.code();

    private final int width;
    private final byte[] cells;

    Grid(int width, byte[] cells) {
      super(cells.length);
      this.width = width;
      this.cells = cells;
    }

    @Override
    int square(int cell) {
      return (cell / width) << 16 | cell % width;
    }

    @Override
    int degree(int cell) {
      return cells[cell] == AIR ? 4 : 0;
    }

    @Override
    int neighbour(int cell, int face) {
      return across(cell, face, AIR);
    }

    @Override
    float weight(int cell, int face) {
      return 1;
    }

    @Override
    float leak(int cell) {
      int holes = 0;
      for (int face = 0; face < 4; face++) {
        holes += across(cell, face, SPACE) < 0 ? 0 : 1;
      }
      return holes;
    }

    private int across(int cell, int face, byte wanted) {
      int other =
          switch (face) {
            case 0 -> cell % width > 0 ? cell - 1 : -1;
            case 1 -> cell - width;
            case 2 -> (cell + 1) % width > 0 ? cell + 1 : -1;
            default -> cell + width;
          };
      return other >= 0 && other < cells.length && cells[other] == wanted ? other : -1;
    }
  }

  /** What can be coarsened. */
  private abstract static class Graph {
    final int[] parents;

    Graph(int size) {
      parents = new int[size];
    }

    /** The node's square, as y in the high half and x in the low half. */
    abstract int square(int node);

    abstract int degree(int node);

    /** Negative where the edge is missing. */
    abstract int neighbour(int node, int edge);

    abstract float weight(int node, int edge);

    abstract float leak(int node);

    /** Fills in the parents, and returns their level. */
    final Level coarsen() {
      Arrays.fill(parents, NO_PARENT);
      // The children of parent p stand in `children` up to ends[p].
      int[] children = new int[parents.length];
      int[] ends = new int[parents.length];
      int size = 0;
      int reds = 0;
      for (int colour = 0; colour < 2; colour++) {
        reds = size;
        for (int node = 0; node < parents.length; node++) {
          if (parents[node] == NO_PARENT && parentColour(node) == colour && hasEdge(node)) {
            ends[size] = flood(node, size, children, size == 0 ? 0 : ends[size - 1]);
            size++;
          }
        }
      }
      Level level = new Level(size, reds);
      for (int parent = 0, child = 0; parent < size; parent++) {
        level.squares[parent] = parentSquare(children[child]);
        level.firstEdges[parent + 1] = level.firstEdges[parent];
        for (; child < ends[parent]; child++) {
          addToParent(children[child], level);
        }
        level.leaks[parent] /= 1 + RESISTANCE * level.leaks[parent];
      }
      level.resizeEdges(level.firstEdges[size]);
      for (int edge = 0; edge < level.weights.length; edge++) {
        level.weights[edge] /= 1 + 2 * RESISTANCE * level.weights[edge];
      }
      return level;
    }

    private int parentSquare(int node) {
      return (square(node) >> 1) & 0x7fff_7fff;
    }

    private int parentColour(int node) {
      int square = parentSquare(node);
      return (square + (square >> 16)) & 1;
    }

    private boolean hasEdge(int node) {
      for (int edge = 0; edge < degree(node); edge++) {
        if (neighbour(node, edge) >= 0) {
          return true;
        }
      }
      return false;
    }

    /** Lists all that a seed reaches within its parent's square, and returns the list's new end. */
    private int flood(int seed, int parent, int[] children, int start) {
      int square = parentSquare(seed);
      int end = start;
      children[end++] = seed;
      parents[seed] = parent;
      for (int next = start; next < end; next++) {
        for (int edge = 0; edge < degree(children[next]); edge++) {
          int other = neighbour(children[next], edge);
          if (other >= 0 && parents[other] == NO_PARENT && parentSquare(other) == square) {
            parents[other] = parent;
            children[end++] = other;
          }
        }
      }
      return end;
    }

    private void addToParent(int node, Level level) {
      level.leaks[parents[node]] += leak(node);
      for (int edge = 0; edge < degree(node); edge++) {
        int other = neighbour(node, edge);
        if (other >= 0 && parents[other] != parents[node]) {
          level.join(parents[node], parents[other], weight(node, edge));
        }
      }
    }
  }
}
