package hotplate.api.model;

/** The joints that bend a mesh. {@link PosedRig#skin} gives their matrices. Immutable. */
public final class Skin {
  final int[] joints;

  /** For each joint, three rows that take a vertex to that joint's space. */
  final float[] inverseBinds;

  Skin(int[] joints, float[] inverseBinds) {
    this.joints = joints;
    this.inverseBinds = inverseBinds;
  }

  /** How many joints it has. */
  public int jointCount() {
    return joints.length;
  }
}
