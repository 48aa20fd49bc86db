package hotplate.api.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Puts the nodes of a glTF file's scene, and those that its skins need, in order as joints. */
final class GltfNodes {
  final Joints joints;

  /** The joints from 0 up to this one are in the scene; the others only bend a skin. */
  final int inScene;

  private final GltfDocument document;
  private final GltfValue nodes;
  private final int[] jointOfNode;
  private final int[] nodeOfJoint;
  private final int[] parents;
  private int count;

  GltfNodes(GltfDocument document) {
    this.document = document;
    nodes = document.root.get("nodes");
    jointOfNode = new int[nodes.size()];
    nodeOfJoint = new int[nodes.size()];
    parents = new int[nodes.size()];
    Arrays.fill(jointOfNode, -1);
    GltfValue scenes = document.root.get("scenes");
    if (scenes.size() > 0) {
      GltfValue chosen = document.root.get("scene");
      GltfValue scene = chosen.isPresent() ? chosen.itemOf(scenes) : scenes.get(0);
      scene.get("nodes").items().forEach(root -> visit(root.indexIn(nodes), -1, 1));
      noteOtherScenes(scenes, chosen.count(0));
    } else {
      otherRoots().forEach(root -> visit(root, -1, 1));
    }
    inScene = count;
    if (document.root.get("skins").isPresent()) {
      document.optional(
          "what is outside the scene", () -> otherRoots().forEach(root -> visit(root, -1, 1)));
    }
    joints = new Joints(count);
    for (int joint = count - 1; joint >= 0; joint--) {
      describe(joint);
    }
    addMorphWeights();
  }

  GltfValue node(int joint) {
    return nodes.get(nodeOfJoint[joint]);
  }

  /** The joint of the node that a number names, or -1 if that is in no use. */
  int joint(GltfValue reference) {
    return jointOfNode[reference.indexIn(nodes)];
  }

  private void noteOtherScenes(GltfValue scenes, int chosen) {
    for (int i = 0; i < scenes.size(); i++) {
      if (i != chosen) {
        document.note(
            scenes.get(i).title("scene") + " is ignored, since only the default scene is drawn",
            "export each scene to a file of its own");
      }
    }
  }

  private IntStream otherRoots() {
    BitSet children = new BitSet();
    for (GltfValue node : nodes.items()) {
      node.get("children").items().forEach(child -> children.set(child.indexIn(nodes)));
    }
    return IntStream.range(0, nodes.size())
        .filter(node -> !children.get(node) && jointOfNode[node] < 0);
  }

  private void visit(int node, int parent, int depth) {
    if (jointOfNode[node] >= 0) {
      throw new GltfException(
          nodes.get(node).pointer(),
          "node " + node + " has two parents, or is its own ancestor",
          "export the model again");
    }
    GltfLimits.require(depth, GltfLimits.DEPTH, "levels of nodes");
    int joint = count++;
    jointOfNode[node] = joint;
    nodeOfJoint[joint] = node;
    parents[joint] = parent;
    for (GltfValue child : nodes.get(node).get("children").items()) {
      visit(child.indexIn(nodes), joint, depth + 1);
    }
  }

  /** Its children must have been described. */
  private void describe(int joint) {
    GltfValue node = node(joint);
    String name = node.get("name").text("");
    joints.names[joint] = name.isEmpty() ? Integer.toString(nodeOfJoint[joint]) : name;
    joints.parents[joint] = parents[joint];
    joints.ends[joint] = Math.max(joints.ends[joint], joint + 1);
    if (parents[joint] >= 0) {
      joints.ends[parents[joint]] = Math.max(joints.ends[parents[joint]], joints.ends[joint]);
    }
    int at = joint * Joints.VALUES;
    float[] rest = joints.rest;
    if (node.get("matrix").isPresent()) {
      float[] columns = node.get("matrix").numbers(new float[16]);
      float[] rows = new float[Rows.FLOATS];
      Rows.fromColumns(columns, 0, rows, 0);
      joints.matrices[joint] = rows;
      decompose(Rows.get(rows, 0, new Matrix4f()), at);
    } else {
      System.arraycopy(node.get("translation").numbers(0, 0, 0), 0, rest, at, 3);
      System.arraycopy(node.get("rotation").numbers(0, 0, 0, 1), 0, rest, at + Joints.ROTATION, 4);
      System.arraycopy(node.get("scale").numbers(1, 1, 1), 0, rest, at + Joints.SCALE, 3);
    }
    normalize(rest, at + Joints.ROTATION);
  }

  /** For the files that animate a node with a matrix, though glTF forbids it. */
  private void decompose(Matrix4f matrix, int at) {
    Vector3f scale = matrix.getScale(new Vector3f());
    scale.x *= matrix.determinant3x3() < 0 ? -1 : 1;
    Quaternionf turn =
        new Quaternionf()
            .setFromNormalized(new Matrix3f(matrix).scale(1 / scale.x, 1 / scale.y, 1 / scale.z));
    float[] values = {
      matrix.m30(),
      matrix.m31(),
      matrix.m32(),
      turn.x,
      turn.y,
      turn.z,
      turn.w,
      scale.x,
      scale.y,
      scale.z
    };
    System.arraycopy(values, 0, joints.rest, at, values.length);
  }

  /** Gives a quaternion the length 1. One that has no length turns nothing. */
  static void normalize(float[] q, int at) {
    float length =
        (float)
            Math.sqrt(
                q[at] * q[at]
                    + q[at + 1] * q[at + 1]
                    + q[at + 2] * q[at + 2]
                    + q[at + 3] * q[at + 3]);
    boolean usable = length > 1e-15f && length < Float.POSITIVE_INFINITY;
    for (int i = 0; i < 4; i++) {
      q[at + i] = usable ? q[at + i] / length : i == 3 ? 1 : 0;
    }
  }

  private void addMorphWeights() {
    GltfValue meshes = document.root.get("meshes");
    int at = joints.rest.length;
    int withMeshes = 0;
    for (int joint = 0; joint < inScene; joint++) {
      GltfValue mesh = node(joint).get("mesh");
      if (mesh.isPresent()) {
        GltfLimits.require(++withMeshes, GltfLimits.PARTS, "parts");
        int targets = mesh.itemOf(meshes).get("primitives").get(0).get("targets").size();
        joints.weightsAt[joint] = at;
        joints.weightCounts[joint] = targets > GltfLimits.MORPH_TARGETS ? 0 : targets;
        at += joints.weightCounts[joint];
      }
    }
    joints.rest = Arrays.copyOf(joints.rest, at);
    for (int joint = 0; joint < inScene; joint++) {
      int first = joints.weightsAt[joint];
      float[] none = new float[joints.weightCounts[joint]];
      if (none.length > 0) {
        GltfValue own = node(joint).get("weights");
        GltfValue weights =
            own.isPresent() ? own : node(joint).get("mesh").itemOf(meshes).get("weights");
        document.optional(
            weights.path(),
            () -> System.arraycopy(weights.numbers(none), 0, joints.rest, first, none.length));
      }
    }
  }
}
