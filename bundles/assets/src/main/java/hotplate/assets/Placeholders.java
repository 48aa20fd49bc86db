package hotplate.assets;

import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** What stands in for a broken asset: magenta and black chequers, which nobody takes for art. */
final class Placeholders {
  private static final int SIDE_PIXELS = 64;
  private static final int SQUARE_PIXELS = 16;

  private Placeholders() {}

  static Image image() {
    ByteBuffer rgba = ByteBuffer.allocate(SIDE_PIXELS * SIDE_PIXELS * 4);
    for (int i = 0; i < SIDE_PIXELS * SIDE_PIXELS; i++) {
      int square = i % SIDE_PIXELS / SQUARE_PIXELS + i / SIDE_PIXELS / SQUARE_PIXELS;
      rgba.putInt(square % 2 == 0 ? 0xFF00FFFF : 0x101010FF);
    }
    return new Image(SIDE_PIXELS, SIDE_PIXELS, rgba.array());
  }

  /** A cube of one metre that stands on the origin. */
  static Model model() {
    FloatBuffer positions = FloatBuffer.allocate(72);
    FloatBuffer normals = FloatBuffer.allocate(72);
    FloatBuffer uvs = FloatBuffer.allocate(48);
    IntBuffer indices = IntBuffer.allocate(36);
    for (int face = 0; face < 6; face++) {
      int axis = face / 2;
      int sign = face % 2 == 0 ? 1 : -1;
      for (int corner = 0; corner < 4; corner++) {
        int u = corner % 2;
        int v = corner / 2;
        float[] normal = new float[3];
        float[] position = new float[3];
        normal[axis] = sign;
        position[axis] = sign * 0.5f;
        position[(axis + 1) % 3] = sign * (u - 0.5f);
        position[(axis + 2) % 3] = v - 0.5f;
        position[1] += 0.5f;
        positions.put(position);
        normals.put(normal);
        uvs.put(u).put(v);
      }
      for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
        indices.put(face * 4 + corner);
      }
    }
    MeshData cube =
        new MeshData(
            positions.array(), normals.array(), new float[0], uvs.array(), indices.array());
    Model.Surface glowing = new Model.Surface(1, 1, 1, 1, 0, 0.1f, 0, 0.1f, image());
    return new Model(List.of(new Model.Part("placeholder", cube, glowing)));
  }
}
