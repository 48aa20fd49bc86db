package hotplate.api.model;

import org.jspecify.annotations.Nullable;

/**
 * A model's tree of nodes, numbered so that each joint's descendants follow it in one run. It is
 * filled while the model is read, and not changed afterwards.
 */
final class Joints {
  /** A joint's translation, rotation and scale. */
  static final int VALUES = Skin.NODE_FLOATS;

  static final int ROTATION = 3;
  static final int SCALE = 7;

  final String[] names;

  /** -1 for a root. */
  final int[] parents;

  /** The first joint after each joint's descendants. */
  final int[] ends;

  /** Three rows, for a joint whose file gives a matrix and which no clip moves. */
  final float[] @Nullable [] matrices;

  /** Where each joint's morph weights start among the values. */
  final int[] weightsAt;

  final int[] weightCounts;

  /** The values of the rest pose: every joint's own, and then the morph weights. */
  float[] rest;

  Joints(int count) {
    names = new String[count];
    parents = new int[count];
    ends = new int[count];
    matrices = new float[count][];
    weightsAt = new int[count];
    weightCounts = new int[count];
    rest = new float[count * VALUES];
  }

  int count() {
    return names.length;
  }
}
