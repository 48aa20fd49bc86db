package hotplate.api.asset;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * Indexed triangles, counter-clockwise seen from outside, in metres with y up. Immutable, and equal
 * only to itself: build one once and keep it.
 */
public final class MeshData implements Asset {
  private final float[] positions;
  private final float[] normals;
  private final float[] colours;
  private final float[] uvs;
  private final int[] indices;
  private final Bounds bounds;

  /**
   * Copies the arrays.
   *
   * @param positions x, y, z for each vertex
   * @param normals a unit vector for each vertex
   * @param colours linear r, g, b, a for each vertex, or empty for white
   * @param uvs u, v for each vertex with (0, 0) at an image's top left, or empty for zeros
   * @param indices three vertices for each triangle
   * @throws IllegalArgumentException if the lengths disagree, a number is not finite, or an index
   *     names no vertex
   */
  public MeshData(float[] positions, float[] normals, float[] colours, float[] uvs, int[] indices) {
    int vertices = positions.length / 3;
    this.positions = checked("positions", positions, vertices * 3);
    this.normals = checked("normals", normals, vertices * 3);
    this.colours =
        colours.length == 0 ? ones(vertices * 4) : checked("colours", colours, vertices * 4);
    this.uvs = uvs.length == 0 ? new float[vertices * 2] : checked("uvs", uvs, vertices * 2);
    this.indices = indices.clone();
    if (indices.length % 3 != 0) {
      throw new IllegalArgumentException(indices.length + " indices do not make whole triangles");
    }
    for (int index : this.indices) {
      if (index < 0 || index >= vertices) {
        throw new IllegalArgumentException(
            "index " + index + " names none of the " + vertices + " vertices");
      }
    }
    this.bounds = Bounds.around(this.positions);
  }

  /** How many vertices there are. */
  public int vertexCount() {
    return positions.length / 3;
  }

  /** Three times the number of triangles. */
  public int indexCount() {
    return indices.length;
  }

  /** A read-only view: x, y, z for each vertex. */
  public FloatBuffer positions() {
    return FloatBuffer.wrap(positions).asReadOnlyBuffer();
  }

  /** A read-only view: a unit vector for each vertex. */
  public FloatBuffer normals() {
    return FloatBuffer.wrap(normals).asReadOnlyBuffer();
  }

  /** A read-only view: linear r, g, b, a for each vertex. */
  public FloatBuffer colours() {
    return FloatBuffer.wrap(colours).asReadOnlyBuffer();
  }

  /** A read-only view: u, v for each vertex. */
  public FloatBuffer uvs() {
    return FloatBuffer.wrap(uvs).asReadOnlyBuffer();
  }

  /** A read-only view: three vertices for each triangle. */
  public IntBuffer indices() {
    return IntBuffer.wrap(indices).asReadOnlyBuffer();
  }

  /** The box round all vertices. */
  public Bounds bounds() {
    return bounds;
  }

  private static float[] ones(int length) {
    float[] ones = new float[length];
    Arrays.fill(ones, 1);
    return ones;
  }

  private static float[] checked(String name, float[] values, int length) {
    if (values.length != length) {
      throw new IllegalArgumentException(
          name + " has " + values.length + " numbers where " + length + " are needed");
    }
    float[] copy = values.clone();
    for (float value : copy) {
      if (!Float.isFinite(value)) {
        throw new IllegalArgumentException(name + " holds " + value + ", which is not finite");
      }
    }
    return copy;
  }
}
