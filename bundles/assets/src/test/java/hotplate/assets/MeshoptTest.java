package hotplate.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.asset.MeshData;
import hotplate.api.model.ModelData;
import hotplate.api.model.Pose;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestGltf;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** The library packs and filters these, as gltfpack does. */
class MeshoptTest {
  private static final float[] CORNERS = {0, 0, 0, 2.5f, 0, 0, 0, -3, 0, 2.5f, -3, 0.125f};
  private static final float[] NORMALS = {
    0, 0, 1, 1, 0.6f, 0, -0.8f, 1, -0.48f, 0.6f, -0.64f, 1, 0, -1, 0, 1
  };
  private static final float[] COLORS = {
    1, 0, 0, 1, 0, 1, 0, 0.5f, 0.2f, 0.4f, 0.6f, 0, 1, 1, 1, 1
  };
  private static final float[] TURNS = {0, 0, 0, 1, 0.1f, -0.7f, 0.5f, 0.5f};

  private final ModelData model = Arms.read(new FolderContent().put(Arms.ID, packedSquare()));

  @Test
  void unpacksVerticesAndTrianglesThroughEachFilter() {
    MeshData mesh = model.parts().get(0).primitive().mesh();
    assertThat(mesh.positions()).isEqualTo(FloatBuffer.wrap(CORNERS));
    assertThat(mesh.indices()).isEqualTo(IntBuffer.wrap(new int[] {0, 1, 2, 2, 1, 3}));
    for (int i = 0; i < 16; i++) {
      assertThat(mesh.colours().get(i)).isCloseTo(COLORS[i], within(0.01f));
      assertThat(i % 4 == 3 ? 1 : mesh.normals().get(i / 4 * 3 + i % 4))
          .isCloseTo(NORMALS[i], within(0.02f));
    }
    Matrix4f turned = model.rig().place(new Pose().once("0", 99), "0", new Matrix4f());
    assertThat(
            turned.equals(new Matrix4f().rotation(new Quaternionf(0.1f, -0.7f, 0.5f, 0.5f)), 1e-3f))
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "\"byteStride\": 12, \"byteStride\": 13, do not go together",
    "\"count\": 6, \"count\": 60, cannot be unpacked"
  })
  void refusesWhatTheDecoderCannotTake(String sound, String changed, String cause) {
    String text = packedSquare().replace(sound, changed);
    assertThatThrownBy(() -> Arms.read(new FolderContent().put(Arms.ID, text)))
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAFewBytesThatUnpackToAGreatMany() {
    String text =
        packedSquare()
            .replace("\"count\": 6, \"byteStride\": 2", "\"count\": 1999999998, \"byteStride\": 2");
    assertThatThrownBy(() -> Arms.read(new FolderContent().put(Arms.ID, text)))
        .hasMessageContaining("bytes once unpacked");
  }

  static String packedSquare() {
    ByteBuffer data = BufferUtils.createByteBuffer(1 << 14);
    List<String> views = new ArrayList<>();
    ByteBuffer plain = BufferUtils.createByteBuffer(48);
    MeshOptimizer.meshopt_encodeFilterExp(
        plain, 4, 12, 16, direct(CORNERS), MeshOptimizer.meshopt_EncodeExpSeparate);
    views.add(pack(data, plain, 4, 12, "EXPONENTIAL"));
    MeshOptimizer.meshopt_encodeFilterOct(plain, 4, 4, 8, direct(NORMALS));
    views.add(pack(data, plain, 4, 4, "OCTAHEDRAL"));
    MeshOptimizer.meshopt_encodeFilterColor(plain, 4, 8, 12, direct(COLORS));
    views.add(pack(data, plain, 4, 8, "COLOR"));
    MeshOptimizer.meshopt_encodeFilterQuat(plain, 2, 8, 14, direct(TURNS));
    views.add(pack(data, plain, 2, 8, "QUATERNION"));
    views.add(pack(data, plain.putFloat(0, 0).putFloat(4, 1), 2, 4, "NONE"));
    IntBuffer indices = BufferUtils.createIntBuffer(6).put(new int[] {0, 1, 2, 2, 1, 3}).flip();
    views.add(
        view(
            data,
            MeshOptimizer.meshopt_encodeIndexBuffer(data, indices),
            6,
            2,
            "TRIANGLES",
            "NONE"));
    byte[] bytes = new byte[data.flip().limit()];
    data.get(bytes);
    return """
        {'asset': {'version': '2.0'}, 'extensionsRequired': ['EXT_meshopt_compression'],
         'nodes': [{'mesh': 0}],
         'meshes': [{'primitives': [{'indices': 5, 'attributes': {'POSITION': 0, 'NORMAL': 1, 'COLOR_0': 2}}]}],
         'animations': [{'samplers': [{'input': 4, 'output': 3}],
           'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}]}],
         'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
           {'bufferView': 1, 'componentType': 5120, 'normalized': true, 'count': 4, 'type': 'VEC3'},
           {'bufferView': 2, 'componentType': 5123, 'normalized': true, 'count': 4, 'type': 'VEC4'},
           {'bufferView': 3, 'componentType': 5122, 'normalized': true, 'count': 2, 'type': 'VEC4'},
           {'bufferView': 4, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},
           {'bufferView': 5, 'componentType': 5123, 'count': 6, 'type': 'SCALAR'}],
         'bufferViews': %s,
         'buffers': [{'uri': '%s'}, {'extensions': {'EXT_meshopt_compression': {'fallback': true}}}]}
        """
        .formatted(views, TestGltf.uri(bytes))
        .replace('\'', '"');
  }

  private static String pack(
      ByteBuffer data, ByteBuffer plain, int count, int stride, String filter) {
    return view(
        data,
        MeshOptimizer.meshopt_encodeVertexBuffer(data, plain, count, stride),
        count,
        stride,
        "ATTRIBUTES",
        filter);
  }

  private static String view(
      ByteBuffer data, long length, int count, int stride, String mode, String filter) {
    int offset = data.position();
    data.position(offset + (int) length);
    return """
        {'buffer': 1, 'byteStride': %s, 'extensions': {'EXT_meshopt_compression': {'buffer': 0,
         'byteOffset': %s, 'byteLength': %s, 'count': %s, 'byteStride': %s, 'mode': '%s', 'filter': '%s'}}}\
        """
        .formatted(stride, offset, length, count, stride, mode, filter);
  }

  private static FloatBuffer direct(float[] values) {
    return BufferUtils.createFloatBuffer(values.length).put(values).flip();
  }
}
