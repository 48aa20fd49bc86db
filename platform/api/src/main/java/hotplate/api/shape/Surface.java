package hotplate.api.shape;

import java.util.Arrays;
import org.joml.Vector3f;

/** The vertices and triangles of one primitive. Never changed once a shape holds it. */
final class Surface {
  /** Numbers for each vertex: its position, its normal, and its texture coordinates. */
  static final int STRIDE = 8;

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

  /** Sets a vertex's texture coordinates. */
  void map(int vertex, float u, float v) {
    vertices[vertex * STRIDE + 6] = u;
    vertices[vertex * STRIDE + 7] = v;
  }

  /**
   * Lays a whole picture on each side of the box about the origin with these half sizes, upright as
   * seen from outside; on the top, -z is up. Each vertex from one on goes with the side it faces.
   */
  void mapToBox(int first, float halfX, float halfY, float halfZ) {
    for (int vertex = first; vertex < vertexCount; vertex++) {
      int at = vertex * STRIDE;
      float x = vertices[at] / halfX / 2;
      float y = vertices[at + 1] / halfY / 2;
      float z = vertices[at + 2] / halfZ / 2;
      float normalX = vertices[at + 3];
      float normalY = vertices[at + 4];
      float normalZ = vertices[at + 5];
      // A bevel faces two sides equally, and rounding must not choose between them.
      if (Math.abs(normalY) > 1.01f * Math.max(Math.abs(normalX), Math.abs(normalZ))) {
        map(vertex, 0.5f + x, 0.5f + z * Math.signum(normalY));
      } else if (Math.abs(normalX) > 1.01f * Math.abs(normalZ)) {
        map(vertex, 0.5f - z * Math.signum(normalX), 0.5f - y);
      } else {
        map(vertex, 0.5f + x * Math.signum(normalZ), 0.5f - y);
      }
    }
  }

  /** A copy whose texture coordinates are multiplied. */
  Surface tiled(float across, float down) {
    Surface tiled = new Surface();
    tiled.vertices = vertices.clone();
    tiled.indices = indices;
    tiled.vertexCount = vertexCount;
    tiled.indexCount = indexCount;
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      tiled.map(
          vertex, vertices[vertex * STRIDE + 6] * across, vertices[vertex * STRIDE + 7] * down);
    }
    return tiled;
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
      int first = flat.vertexCount;
      flat.face(position(indices[i]), position(indices[i + 1]), position(indices[i + 2]));
      for (int corner = 0; first + corner < flat.vertexCount; corner++) {
        int at = indices[i + corner] * STRIDE;
        flat.map(first + corner, vertices[at + 6], vertices[at + 7]);
      }
    }
    return flat;
  }

  Vector3f position(int vertex) {
    int at = vertex * STRIDE;
    return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
  }
}
