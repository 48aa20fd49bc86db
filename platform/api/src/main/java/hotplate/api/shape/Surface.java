package hotplate.api.shape;

import java.util.Arrays;
import org.joml.Vector3f;

/** The vertices and triangles of one primitive. Never changed once a shape holds it. */
final class Surface {
  /** Numbers for each vertex: its position, then its normal. */
  static final int STRIDE = 6;

  float[] vertices = new float[24 * STRIDE];
  int[] indices = new int[36];
  int vertexCount;
  int indexCount;

  /** Adds a vertex, whose normal may have any length, and returns its index. */
  int vertex(float x, float y, float z, float normalX, float normalY, float normalZ) {
    int at = vertexCount * STRIDE;
    if (at == vertices.length) {
      vertices = Arrays.copyOf(vertices, at * 2);
    }
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = z;
    vertices[at + 3] = normalX;
    vertices[at + 4] = normalY;
    vertices[at + 5] = normalZ;
    return vertexCount++;
  }

  void triangle(int a, int b, int c) {
    if (indexCount == indices.length) {
      indices = Arrays.copyOf(indices, indexCount * 2);
    }
    indices[indexCount++] = a;
    indices[indexCount++] = b;
    indices[indexCount++] = c;
  }

  /** Adds a flat convex face, given counter-clockwise. */
  void face(Vector3f... corners) {
    Vector3f normal =
        new Vector3f(corners[1]).sub(corners[0]).cross(new Vector3f(corners[2]).sub(corners[0]));
    if (normal.lengthSquared() == 0) {
      return;
    }
    int first = vertexCount;
    for (Vector3f corner : corners) {
      vertex(corner.x, corner.y, corner.z, normal.x, normal.y, normal.z);
    }
    for (int i = 2; i < corners.length; i++) {
      triangle(first, first + i - 1, first + i);
    }
  }

  Surface faceted() {
    Surface flat = new Surface();
    for (int i = 0; i < indexCount; i += 3) {
      flat.face(position(indices[i]), position(indices[i + 1]), position(indices[i + 2]));
    }
    return flat;
  }

  private Vector3f position(int vertex) {
    int at = vertex * STRIDE;
    return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
  }
}
