package hotplate.fluid;

import hotplate.api.fluid.solver.CoarseLevels;
import hotplate.api.fluid.solver.CoarseLevels.Level;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The coarse levels as the words that multigrid-nodes.comp reads. The nodes of all levels are
 * numbered together from 1, and node 0 stands for no parent.
 */
final class CoarseGraph {
  private static final int NODE_WORDS = 4;
  private static final int HEAD_WORDS = 32;

  private final List<Level> levels;
  private final int[] cellParents;
  private final int[] nodes;
  private final int[] edges;
  private final int[] lists;
  private int edgeCount;
  private int childCount;

  CoarseGraph(Flags flags) {
    CoarseLevels coarse = new CoarseLevels(flags.width(), flags.cells());
    levels = coarse.levels();
    int count = 1 + levels.stream().mapToInt(Level::size).sum();
    nodes = new int[NODE_WORDS * (count + 1)];
    edges = new int[2 * levels.stream().mapToInt(level -> level.weights().length).sum() + 2];
    lists = new int[HEAD_WORDS + (flags.count() + 1) / 2 + count];
    cellParents = Arrays.stream(coarse.cellParents()).map(parent -> parent + 1).toArray();
    lists[0] = levels.size();
    int first = 1;
    for (int at = 0; at < levels.size(); at++) {
      Level level = levels.get(at);
      lists[1 + 2 * at] = first;
      lists[2 + 2 * at] = first + level.reds();
      lists[3 + 2 * at] = first + level.size();
      addNodes(level, first);
      if (at == 0) {
        addChildren(level, first, coarse.cellParents(), 0, cell -> !flags.has(cell, Flags.ODD));
      } else {
        Level finer = levels.get(at - 1);
        addChildren(level, first, finer.parents(), first - finer.size(), n -> n < finer.reds());
      }
      first += level.size();
    }
    nodes[NODE_WORDS * count] = edgeCount;
    nodes[NODE_WORDS * count + 1] = childCount;
  }

  private void addNodes(Level level, int first) {
    for (int node = 0; node < level.size(); node++) {
      int word = NODE_WORDS * (first + node);
      int parent = level.parents()[node];
      nodes[word] = edgeCount;
      nodes[word + 2] = parent == CoarseLevels.NO_PARENT ? 0 : first + level.size() + parent;
      float diagonal = level.leaks()[node];
      for (int edge = level.firstEdges()[node]; edge < level.firstEdges()[node + 1]; edge++) {
        diagonal += level.weights()[edge];
        edges[2 * edgeCount] = first + level.neighbours()[edge];
        edges[2 * edgeCount++ + 1] = Float.floatToIntBits(level.weights()[edge]);
      }
      nodes[word + 3] = Float.floatToIntBits(diagonal == 0 ? 0 : 1 / diagonal);
    }
  }

  /** Lists the red children by parent. Each node's word ends up counted back to its first child. */
  private void addChildren(
      Level level, int first, int[] parents, int firstChild, IntPredicate red) {
    for (int child = 0; child < parents.length; child++) {
      if (parents[child] != CoarseLevels.NO_PARENT && red.test(child)) {
        nodes[NODE_WORDS * (first + parents[child]) + 1]++;
      }
    }
    for (int node = first; node < first + level.size(); node++) {
      childCount += nodes[NODE_WORDS * node + 1];
      nodes[NODE_WORDS * node + 1] = childCount;
    }
    for (int child = parents.length - 1; child >= 0; child--) {
      if (parents[child] != CoarseLevels.NO_PARENT && red.test(child)) {
        int place = --nodes[NODE_WORDS * (first + parents[child]) + 1];
        lists[HEAD_WORDS + place] = firstChild + child;
      }
    }
  }

  List<Level> levels() {
    return levels;
  }

  /** The count of nodes, with node 0. */
  int size() {
    return nodes.length / NODE_WORDS - 1;
  }

  /** For each cell, its node. */
  int[] cellParents() {
    return cellParents;
  }

  /** For each node and one more: its first edge and child, its parent, and 1 over its diagonal. */
  int[] nodes() {
    return nodes;
  }

  /** For each edge, its far end and its weight. */
  int[] edges() {
    return edges;
  }

  /**
   * The count of levels; where the red and the black nodes of each start, and the last end; and,
   * from word 32, every node's red children.
   */
  int[] lists() {
    return lists;
  }
}
