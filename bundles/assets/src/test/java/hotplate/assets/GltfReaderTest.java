package hotplate.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.allocator.BucketAllocator;
import hotplate.api.asset.Bounds;
import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.problem.Problem;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestModels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfReaderTest {
  private static final String TRIANGLE = TestModels.triangle(1, "");
  private static final String NODES = "[{\"mesh\": 0}]";

  private final FolderContent content = new FolderContent();

  @ParameterizedTest
  @CsvSource({"5121, 1", "5123, 2", "5125, 4"})
  void readsAnInterleavedGlbWithAnyIndexType(int indexType, int indexBytes) {
    MeshData mesh = read(quad(indexType, indexBytes)).parts().get(0).mesh();
    assertThat(floats(mesh.positions())).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    assertThat(floats(mesh.uvs())).containsExactly(0, 0, 1, 0, 0, 1, 1, 1);
    assertThat(floats(mesh.colours())).startsWith(1, 0.2f, 0, 1);
    assertThat(mesh.indices()).isEqualTo(IntBuffer.wrap(new int[] {0, 1, 2, 2, 1, 3}));
    assertWindingAgreesWithNormals(mesh);
  }

  @Test
  void readsTheMaterialAndItsEmbeddedTexture() {
    Model.Surface surface = read(quad(5121, 1)).parts().get(0).surface();
    assertThat(surface)
        .isEqualTo(new Model.Surface(0.5f, 1, 1, 1, 0.75f, 4, 0, 0, surface.texture()));
    assertThat(surface.texture().rgba().getInt()).isEqualTo(0x102030ff);
  }

  @Test
  void appliesTheNodeHierarchy() {
    String nodes =
        """
        [{"translation": [10, 0, 0], "rotation": [0, 0, 1, 0], "children": [1, 2]},
         {"name": "big", "mesh": 0, "scale": [2, 2, 2]},
         {"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]}]\
        """;
    List<Model.Part> parts = read(TRIANGLE.replace(NODES, nodes)).parts();
    assertThat(parts.get(0).name()).isEqualTo("big");
    assertThat(parts.get(0).mesh().bounds()).isEqualTo(new Bounds(8, -2, 0, 10, 0, 0));
    assertThat(parts.get(1).mesh().bounds()).isEqualTo(new Bounds(10, -1, 5, 11, 0, 5));
    assertThat(parts.get(1).mesh().normals().get(2))
        .as("a mirror image still faces out")
        .isEqualTo(1);
  }

  @Test
  void makesMissingNormalsAndTheBackOfADoubleSidedPart() {
    MeshData mesh =
        read(TRIANGLE.replace("[{}]", "[{\"doubleSided\": true}]")).parts().get(0).mesh();
    assertThat(mesh.indexCount()).isEqualTo(6);
    assertThat(List.of(mesh.normals().get(2), mesh.normals().get(17))).containsExactly(1f, -1f);
    assertWindingAgreesWithNormals(mesh);
  }

  @ParameterizedTest
  @CsvSource({"5, 0 0 1 0 0 1 1 1", "6, 0 0 1 0 1 1 0 1"})
  void unrollsStripsAndFansFromAnExternalBuffer(int mode, String corners) {
    ByteBuffer data = ByteBuffer.allocate(48).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < 8; i++) {
      data.putFloat(i / 2 * 12 + i % 2 * 4, corners.charAt(i * 2) - '0');
    }
    content.put("p:assets/my data.bin", data.array());
    String text =
        TRIANGLE
            .replaceAll("data:[^\"]*", "../my%20data.bin")
            .replace(": 36", ": 48")
            .replace("\"count\": 3", "\"count\": 4")
            .replace("\"material\": 0", "\"mode\": " + mode);
    MeshData mesh = read(text).parts().get(0).mesh();
    assertThat(List.of(mesh.normals().get(2), mesh.normals().get(17))).containsOnly(1f);
  }

  @Test
  void readsSparseQuantisedPositions() {
    ByteBuffer data = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    data.put(0, (byte) 1).put(1, (byte) 2).putShort(4, (short) -7).putShort(12, (short) 300);
    content.put("p:assets/models/sparse.bin", data.array());
    Model model =
        read(
            """
            {"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_mesh_quantization"],
             "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"componentType": 5122, "count": 3, "type": "VEC3", "sparse": {"count": 2,
               "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 1}}}],
             "bufferViews": [{"buffer": 0, "byteLength": 2},
               {"buffer": 0, "byteOffset": 4, "byteLength": 12}],
             "buffers": [{"byteLength": 16, "uri": "sparse.bin"}]}
            """);
    assertThat(floats(model.parts().get(0).mesh().positions()))
        .containsExactly(0, 0, 0, -7, 0, 0, 0, 300, 0);
    assertThat(model.parts().get(0).surface()).isEqualTo(Model.Surface.PLAIN);
  }

  @Test
  void readsAJpegTexture() throws IOException {
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 4, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
    String uri = "data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg.toByteArray());
    assertThat(read(TestModels.triangle(1, uri)).parts().get(0).surface().texture().width())
        .isEqualTo(8);
  }

  @Test
  void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
    assertThat(read("\uFEFF" + TRIANGLE.replace("\n", "\r\n")).parts().get(0).mesh().positions())
        .isEqualTo(read(TRIANGLE).parts().get(0).mesh().positions());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../../../a.png",
        "%2e%2e/%2E%2E/..%2Fa.png",
        "..\\\\..\\\\..\\\\a.png",
        "/assets/a.png",
        "C:/a.png",
        "other:assets/a.png",
        "file:a.png"
      })
  void refusesAPointerOutOfThePack(String uri) {
    content.put("other:assets/a.png", TestModels.png(1, 1, 0));
    assertThat(problem(TestModels.triangle(1, uri)).cause()).contains("points outside its pack");
    assertThat(problem(TRIANGLE.replaceAll("data:[^\"]*", Matcher.quoteReplacement(uri))).cause())
        .contains("points outside its pack");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "2.0"         | "1.0"                          | 0 | not a glTF 2.0 model
          "nodes": [{   | "nodes": [{{                   | 3 | malformed
          "count": 3    | "count": -3                    | 5 | value of count
          "count": 3    | "count": 2000000000            | 0 | more than 32000000 numbers
          "count": 3    | "count": 300                   | 5 | damaged
          {"mesh": 0}   | {"mesh": 7}                    | 3 | damaged
          {"mesh": 0}   | {}                             | 0 | no triangles
          {"mesh": 0}   | {"mesh": 0, "children": [0]}   | 3 | its own ancestor
          "scenes"      | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | 2 | KHR_draco
          """)
  void namesWhatIsWrong(String good, String bad, int line, String cause) {
    Problem problem = problem(TRIANGLE.replace(good, bad));
    assertThat(problem.cause()).contains(cause);
    assertThat(problem.line()).isEqualTo(line);
    assertThat(problem.file()).isEqualTo("p:assets/models/m.gltf");
  }

  @Test
  void refusesAnAttributeThatIsLongerThanThePositions() {
    String text =
        TRIANGLE
            .replace("\"POSITION\": 0", "\"POSITION\": 0, \"COLOR_0\": 1")
            .replace(
                "\"VEC3\"}",
                "\"VEC3\"}, {\"componentType\": 5126, \"count\": 4, \"type\": \"VEC4\"}");
    assertThat(read(text.replace("\"count\": 4", "\"count\": 3")).parts()).hasSize(1);
    assertThat(problem(text).cause()).contains("damaged");
  }

  @Test
  void nestingIsLimited() {
    assertThat(read(chain(64)).parts()).hasSize(1);
    assertThat(problem(chain(20_000)).cause()).contains("more than 64 levels");
  }

  @Test
  void theCheckerReportsEveryFaultOfOnePack() {
    content
        .put("p:assets/good.gltf", TRIANGLE)
        .put("p:assets/lost.GLTF", TestModels.triangle(1, "lost.png"))
        .put("p:assets/cut.glb", Arrays.copyOf(quad(5121, 1), 200))
        .put("p:assets/cut.png", Arrays.copyOf(TestModels.png(9, 9, 0), 45))
        .put("p:assets/empty.png", "")
        .put("p:assets/wide.png", TestModels.png(Image.MAX_SIDE + 1, 1, 0))
        .put("other:assets/bad.png", "");
    assertThat(new AssetChecker().check(content, "p"))
        .extracting(problem -> problem.file() + ": " + problem.cause())
        .containsExactly(
            "p:assets/cut.glb: the model is cut short, or longer than its header says",
            "p:assets/cut.png: the picture is damaged or cut short",
            "p:assets/empty.png: the picture is neither PNG nor JPEG",
            "p:assets/lost.GLTF: the model needs lost.png, which is not in its pack",
            "p:assets/wide.png: the picture is 4097 by 1 pixels");
  }

  @Test
  @Tag("full")
  void aDamagedByteGivesAModelOrAProblemAndNothingElse() {
    Random random = new Random(3);
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
      byte[] file = quad(5123, 2);
      file[random.nextInt(file.length)] =
          (byte) (round % 2 == 0 ? random.nextInt() : '0' + round % 10);
      refused += new AssetChecker().check(content.put("p:assets/m.glb", file), "p").size();
    }
    assertThat(refused).isBetween(300, 1400);
  }

  static void assertWindingAgreesWithNormals(MeshData mesh) {
    for (int i = 0; i < mesh.indexCount(); i += 3) {
      Vector3f a = vector(mesh.positions(), mesh.indices().get(i));
      Vector3f facing =
          vector(mesh.positions(), mesh.indices().get(i + 1))
              .sub(a)
              .cross(vector(mesh.positions(), mesh.indices().get(i + 2)).sub(a));
      assertThat(facing.dot(vector(mesh.normals(), mesh.indices().get(i)))).isPositive();
    }
  }

  private static Vector3f vector(FloatBuffer values, int at) {
    return new Vector3f(values.get(at * 3), values.get(at * 3 + 1), values.get(at * 3 + 2));
  }

  private static float[] floats(FloatBuffer buffer) {
    float[] values = new float[buffer.remaining()];
    buffer.get(values);
    return values;
  }

  private static String chain(int depth) {
    return TRIANGLE.replace(
        NODES,
        IntStream.range(1, depth)
            .mapToObj(child -> "{\"children\": [" + child + "]},")
            .collect(Collectors.joining("", "[", "{\"mesh\": 0}]")));
  }

  /** Position, normal, colour as three bytes and uv as two shorts, 32 bytes to a vertex. */
  private static byte[] quad(int indexType, int indexBytes) {
    byte[] png = TestModels.png(1, 1, 0x102030ff);
    ByteBuffer data = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
    for (int corner = 0; corner < 4; corner++) {
      int x = corner % 2;
      int y = corner / 2;
      data.putFloat(x).putFloat(y).putFloat(0).putFloat(0).putFloat(0).putFloat(1);
      data.putInt(0x000033ff).putShort((short) -x).putShort((short) -y);
    }
    for (int index : new int[] {0, 1, 2, 2, 1, 3}) {
      data.put((byte) index).put(new byte[indexBytes - 1]);
    }
    data.put(152, png);
    String json =
        """
        {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"indices": 4, "material": 0,
           "attributes": {"POSITION": 0, "NORMAL": 1, "COLOR_0": 2, "TEXCOORD_0": 3}}]}],
         "materials": [{"emissiveFactor": [1, 0, 0],
           "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
           "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 0.1], "roughnessFactor": 0.25,
             "baseColorTexture": {"index": 0}}}],
         "textures": [{"source": 0}], "images": [{"bufferView": 2, "mimeType": "image/png"}],
         "accessors": [
           {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
           {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC3"},
           {"bufferView": 0, "byteOffset": 24, "componentType": 5121, "normalized": true,
            "count": 4, "type": "VEC3"},
           {"bufferView": 0, "byteOffset": 28, "componentType": 5123, "normalized": true,
            "count": 4, "type": "VEC2"},
           {"bufferView": 1, "componentType": %d, "count": 6, "type": "SCALAR"}],
         "bufferViews": [{"buffer": 0, "byteLength": 128, "byteStride": 32},
           {"buffer": 0, "byteOffset": 128, "byteLength": %d},
           {"buffer": 0, "byteOffset": 152, "byteLength": %d}],
         "buffers": [{"byteLength": 256}]}
        """
            .formatted(indexType, 6 * indexBytes, png.length);
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(28 + text.length + 256).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
    return glb.putInt(256).put("BIN\0".getBytes(UTF_8)).put(data.array()).array();
  }

  private Model read(String text) {
    return read(text.getBytes(UTF_8));
  }

  private Model read(byte[] file) {
    content.put("p:assets/models/m.gltf", file);
    assertThat(new AssetChecker().check(content, "p")).isEmpty();
    try (AssetCache cache = new AssetCache(content, new BucketAllocator())) {
      return cache.model("p:assets/models/m.gltf");
    }
  }

  private Problem problem(String text) {
    List<Problem> problems =
        new AssetChecker().check(content.put("p:assets/models/m.gltf", text), "p");
    assertThat(problems).hasSize(1);
    return problems.get(0);
  }
}
