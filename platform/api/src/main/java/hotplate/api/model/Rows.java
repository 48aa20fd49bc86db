package hotplate.api.model;

import org.joml.Matrix4f;

/** Affine transforms, kept in arrays as three rows of four numbers. */
final class Rows {
  static final int FLOATS = 12;

  private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

  private Rows() {}

  static Matrix4f get(float[] rows, int at, Matrix4f result) {
    return result.set(
        rows[at],
        rows[at + 4],
        rows[at + 8],
        0,
        rows[at + 1],
        rows[at + 5],
        rows[at + 9],
        0,
        rows[at + 2],
        rows[at + 6],
        rows[at + 10],
        0,
        rows[at + 3],
        rows[at + 7],
        rows[at + 11],
        1);
  }

  /** Takes a matrix as glTF stores it, column after column. */
  static void fromColumns(float[] columns, int from, float[] rows, int at) {
    for (int i = 0; i < FLOATS; i++) {
      rows[at + i] = columns[from + i % 4 * 4 + i / 4];
    }
  }

  static void identity(float[] rows, int at) {
    System.arraycopy(IDENTITY, 0, rows, at, FLOATS);
  }

  /**
   * Writes the rows at {@code parent} times a translation, a quaternion of any length but 0, and a
   * scale. It is {@link #multiply} over again, so that a pose's inner loop stays in registers.
   */
  static void compose(float[] values, int from, float[] rows, int parent, int at) {
    float x = values[from + 3];
    float y = values[from + 4];
    float z = values[from + 5];
    float w = values[from + 6];
    float scaleX = values[from + 7];
    float scaleY = values[from + 8];
    float scaleZ = values[from + 9];
    float two = 2 / (x * x + y * y + z * z + w * w);
    float x2 = x * two;
    float y2 = y * two;
    float z2 = z * two;
    float r00 = (1 - y * y2 - z * z2) * scaleX;
    float r01 = (x * y2 - w * z2) * scaleY;
    float r02 = (x * z2 + w * y2) * scaleZ;
    float r03 = values[from];
    float r10 = (x * y2 + w * z2) * scaleX;
    float r11 = (1 - x * x2 - z * z2) * scaleY;
    float r12 = (y * z2 - w * x2) * scaleZ;
    float r13 = values[from + 1];
    float r20 = (x * z2 - w * y2) * scaleX;
    float r21 = (y * z2 + w * x2) * scaleY;
    float r22 = (1 - x * x2 - y * y2) * scaleZ;
    float r23 = values[from + 2];
    float a = rows[parent];
    float b = rows[parent + 1];
    float c = rows[parent + 2];
    rows[at + 3] = a * r03 + b * r13 + c * r23 + rows[parent + 3];
    rows[at] = a * r00 + b * r10 + c * r20;
    rows[at + 1] = a * r01 + b * r11 + c * r21;
    rows[at + 2] = a * r02 + b * r12 + c * r22;
    a = rows[parent + 4];
    b = rows[parent + 5];
    c = rows[parent + 6];
    rows[at + 7] = a * r03 + b * r13 + c * r23 + rows[parent + 7];
    rows[at + 4] = a * r00 + b * r10 + c * r20;
    rows[at + 5] = a * r01 + b * r11 + c * r21;
    rows[at + 6] = a * r02 + b * r12 + c * r22;
    a = rows[parent + 8];
    b = rows[parent + 9];
    c = rows[parent + 10];
    rows[at + 11] = a * r03 + b * r13 + c * r23 + rows[parent + 11];
    rows[at + 8] = a * r00 + b * r10 + c * r20;
    rows[at + 9] = a * r01 + b * r11 + c * r21;
    rows[at + 10] = a * r02 + b * r12 + c * r22;
  }

  /** Writes {@code left * right}. */
  static void multiply(float[] left, int l, float[] right, int r, float[] result, int at) {
    float r23 = right[r + 11];
    float r00 = right[r];
    float r01 = right[r + 1];
    float r02 = right[r + 2];
    float r03 = right[r + 3];
    float r10 = right[r + 4];
    float r11 = right[r + 5];
    float r12 = right[r + 6];
    float r13 = right[r + 7];
    float r20 = right[r + 8];
    float r21 = right[r + 9];
    float r22 = right[r + 10];
    // Written out, since Java's compiler makes three loops of a short one.
    float a = left[l];
    float b = left[l + 1];
    float c = left[l + 2];
    result[at + 3] = a * r03 + b * r13 + c * r23 + left[l + 3];
    result[at] = a * r00 + b * r10 + c * r20;
    result[at + 1] = a * r01 + b * r11 + c * r21;
    result[at + 2] = a * r02 + b * r12 + c * r22;
    a = left[l + 4];
    b = left[l + 5];
    c = left[l + 6];
    result[at + 7] = a * r03 + b * r13 + c * r23 + left[l + 7];
    result[at + 4] = a * r00 + b * r10 + c * r20;
    result[at + 5] = a * r01 + b * r11 + c * r21;
    result[at + 6] = a * r02 + b * r12 + c * r22;
    a = left[l + 8];
    b = left[l + 9];
    c = left[l + 10];
    result[at + 11] = a * r03 + b * r13 + c * r23 + left[l + 11];
    result[at + 8] = a * r00 + b * r10 + c * r20;
    result[at + 9] = a * r01 + b * r11 + c * r21;
    result[at + 10] = a * r02 + b * r12 + c * r22;
  }
}
