package hotplate.api.shape;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.format.Srgb;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A primitive with its place and colour. Its vertices are moved only once, by {@link #merge}. */
record Piece(Surface surface, Matrix4fc transform, @Nullable Color color) {

  Piece transformed(Matrix4fc next) {
    return new Piece(surface, next.mul(transform, new Matrix4f()), color);
  }

  Piece colored(Color fresh) {
    return color == null ? new Piece(surface, transform, fresh) : this;
  }

  Piece faceted() {
    return new Piece(surface.faceted(), transform, color);
  }

  Piece tiled(float across, float down) {
    return new Piece(surface.tiled(across, down), transform, color);
  }

  static MeshData merge(List<Piece> pieces) {
    int vertex = 0;
    int index = 0;
    for (Piece piece : pieces) {
      vertex += piece.surface.vertexCount;
      index += piece.surface.indexCount;
    }
    float[] positions = new float[vertex * 3];
    float[] normals = new float[vertex * 3];
    float[] colours = new float[vertex * 4];
    float[] uvs = new float[vertex * 2];
    int[] indices = new int[index];
    vertex = 0;
    index = 0;
    for (Piece piece : pieces) {
      piece.writeVertices(vertex, positions, normals, colours, uvs);
      piece.writeIndices(vertex, index, indices);
      vertex += piece.surface.vertexCount;
      index += piece.surface.indexCount;
    }
    return new MeshData(positions, normals, colours, uvs, indices);
  }

  private void writeVertices(
      int first, float[] positions, float[] normals, float[] colours, float[] uvs) {
    Matrix3f normalTransform = transform.normal(new Matrix3f());
    Color paint = color == null ? Color.WHITE : color;
    int argb = paint.argb();
    float[] linear = {
      Srgb.decode(argb >> 16), Srgb.decode(argb >> 8), Srgb.decode(argb), paint.alpha()
    };
    float[] from = surface.vertices;
    Vector3f vector = new Vector3f();
    for (int i = 0; i < surface.vertexCount; i++) {
      int at = i * Surface.STRIDE;
      transform.transformPosition(from[at], from[at + 1], from[at + 2], vector);
      write(vector, positions, first + i);
      normalTransform.transform(from[at + 3], from[at + 4], from[at + 5], vector).normalize();
      write(vector, normals, first + i);
      System.arraycopy(linear, 0, colours, (first + i) * 4, 4);
      System.arraycopy(from, at + 6, uvs, (first + i) * 2, 2);
    }
  }

  private void writeIndices(int firstVertex, int first, int[] indices) {
    // A mirror turns triangles inside out unless their corners are reversed too.
    boolean mirrored = transform.determinant3x3() < 0;
    for (int i = 0; i < surface.indexCount; i++) {
      indices[first + i] = firstVertex + surface.indices[mirrored ? surface.indexCount - 1 - i : i];
    }
  }

  private static void write(Vector3f vector, float[] array, int vertex) {
    array[vertex * 3] = vector.x;
    array[vertex * 3 + 1] = vector.y;
    array[vertex * 3 + 2] = vector.z;
  }
}
