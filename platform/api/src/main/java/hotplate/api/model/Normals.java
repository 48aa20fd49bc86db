package hotplate.api.model;

import org.joml.Vector3f;

/** Makes the normals that a file leaves out. */
final class Normals {
  private Normals() {}

  /** The normal of each triangle, at each of its corners. */
  static float[] ofFaces(float[] corners) {
    float[] normals = new float[corners.length];
    Vector3f first = new Vector3f();
    Vector3f second = new Vector3f();
    for (int i = 0; i < corners.length; i += 9) {
      first
          .set(corners[i + 3], corners[i + 4], corners[i + 5])
          .sub(corners[i], corners[i + 1], corners[i + 2]);
      second
          .set(corners[i + 6], corners[i + 7], corners[i + 8])
          .sub(corners[i], corners[i + 1], corners[i + 2]);
      first.cross(second);
      for (int corner = 0; corner < 9; corner += 3) {
        storeUnit(first, normals, i + corner);
      }
    }
    return normals;
  }

  /** A vector of no length has no direction, and gets "up". */
  static void storeUnit(Vector3f v, float[] values, int at) {
    if (!v.normalize().isFinite()) {
      v.set(0, 1, 0);
    }
    values[at] = v.x;
    values[at + 1] = v.y;
    values[at + 2] = v.z;
  }
}
