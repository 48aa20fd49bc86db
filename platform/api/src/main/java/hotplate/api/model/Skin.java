package hotplate.api.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Matrix4f;

/**
 * The joints that bend a mesh. A joint's matrix, which takes a vertex to the model's space, is the
 * product of the nodes from the root down to its own, and then its inverse bind matrix. Nodes are
 * the skin's joints and their ancestors, and {@link PosedRig#nodes} gives their values. Immutable.
 */
public final class Skin {
  /** A node's translation, its quaternion of any length but 0, and its scale. */
  public static final int NODE_FLOATS = 10;

  /** The most nodes that a skin has. */
  public static final int MAX_NODES = 1536;

  /** As the rig numbers them. */
  final int[] joints;

  /** For each joint, three rows that take a vertex to that joint's space. */
  final float[] inverseBinds;

  /** Where each run of nodes starts among the rig's joints, and where it ends. */
  final int[] runs;

  private final int[] nodes;
  private final int[] parents;
  private final boolean mirrored;

  Skin(Joints tree, int[] joints, float[] inverseBinds) {
    this.joints = joints;
    this.inverseBinds = inverseBinds;
    BitSet needed = new BitSet();
    for (int joint : joints) {
      for (int up = joint; up >= 0; up = tree.parents[up]) {
        needed.set(up);
      }
    }
    nodes = needed.stream().toArray();
    GltfLimits.require(nodes.length, MAX_NODES, "joints in one skin with their ancestors");
    parents =
        IntStream.of(nodes)
            .map(node -> Math.max(-1, Arrays.binarySearch(nodes, tree.parents[node])))
            .toArray();
    runs =
        IntStream.of(nodes)
            .filter(node -> node == 0 || !needed.get(node - 1))
            .flatMap(first -> IntStream.of(first, needed.nextClearBit(first)))
            .toArray();
    float handedness =
        joints.length == 0 ? 1 : Rows.get(inverseBinds, 0, new Matrix4f()).determinant3x3();
    for (int up = joints.length == 0 ? -1 : joints[0]; up >= 0; up = tree.parents[up]) {
      int scale = up * Joints.VALUES + Joints.SCALE;
      handedness *= tree.rest[scale] * tree.rest[scale + 1] * tree.rest[scale + 2] < 0 ? -1 : 1;
    }
    mirrored = handedness < 0;
  }

  /** How many joints it has. */
  public int jointCount() {
    return joints.length;
  }

  /** How many nodes it has. */
  public int nodeCount() {
    return nodes.length;
  }

  /** A joint's own node. */
  public int node(int joint) {
    return Arrays.binarySearch(nodes, joints[joint]);
  }

  /** A node's parent, or -1. */
  public int parent(int node) {
    return parents[node];
  }

  /** Writes a joint's inverse bind matrix as three rows of four numbers. */
  public void inverseBind(int joint, float[] result, int offset) {
    System.arraycopy(inverseBinds, joint * Rows.FLOATS, result, offset, Rows.FLOATS);
  }

  /** Whether it reflects its mesh at rest, which turns the triangles' winding round. */
  public boolean mirrored() {
    return mirrored;
  }
}
