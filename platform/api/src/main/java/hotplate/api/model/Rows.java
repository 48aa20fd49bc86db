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

  /** Takes a translation, a quaternion of any length but 0, and a scale. */
  static void compose(float[] values, int from, float[] rows, int at) {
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
    rows[at] = (1 - y * y2 - z * z2) * scaleX;
    rows[at + 1] = (x * y2 - w * z2) * scaleY;
    rows[at + 2] = (x * z2 + w * y2) * scaleZ;
    rows[at + 3] = values[from];
    rows[at + 4] = (x * y2 + w * z2) * scaleX;
    rows[at + 5] = (1 - x * x2 - z * z2) * scaleY;
    rows[at + 6] = (y * z2 - w * x2) * scaleZ;
    rows[at + 7] = values[from + 1];
    rows[at + 8] = (x * z2 - w * y2) * scaleX;
    rows[at + 9] = (y * z2 + w * x2) * scaleY;
    rows[at + 10] = (1 - x * x2 - y * y2) * scaleZ;
    rows[at + 11] = values[from + 2];
  }

  /** Writes {@code left * right}, which may take the place of {@code right}. */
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
    for (int row = 0; row < FLOATS; row += 4) {
      float a = left[l + row];
      float b = left[l + row + 1];
      float c = left[l + row + 2];
      result[at + row] = a * r00 + b * r10 + c * r20;
      result[at + row + 1] = a * r01 + b * r11 + c * r21;
      result[at + row + 2] = a * r02 + b * r12 + c * r22;
      result[at + row + 3] = a * r03 + b * r13 + c * r23 + left[l + row + 3];
    }
  }
}
