package hotplate.testkit;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a small glTF file from named arrays and a piece of JSON, in which {@code $name} stands for
 * an array's accessor and single quotes for double ones.
 *
 * <pre>{@code
 * new TestGltf().floats("corners", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0).text("""
 *     'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': $corners}}]}]""")
 * }</pre>
 */
public final class TestGltf {
  private static final Map<String, Integer> WIDTHS =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  private final Map<String, Integer> indices = new HashMap<>();
  private final List<String> accessors = new ArrayList<>();
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();

  /** Adds an array of floats of a glTF type, such as {@code VEC3}. */
  public TestGltf floats(String name, String type, double... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(values).forEach(value -> bytes.putFloat((float) value));
    return add(name, type, 5126, values.length, bytes.array());
  }

  /** Adds an array of unsigned 16-bit numbers, such as indices or joints. */
  public TestGltf shorts(String name, String type, int... values) {
    ByteBuffer bytes =
        ByteBuffer.allocate((2 * values.length + 3) & -4).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
    return add(name, type, 5123, values.length, bytes.array());
  }

  private TestGltf add(String name, String type, int componentType, int numbers, byte[] bytes) {
    indices.put(name, accessors.size());
    accessors.add(
        "{'bufferView': 0, 'byteOffset': %s, 'componentType': %s, 'type': '%s', 'count': %s}"
            .formatted(
                data.size(),
                componentType,
                type,
                numbers / requireNonNull(WIDTHS.get(type), type)));
    data.writeBytes(bytes);
    return this;
  }

  /** The whole file, given the members of its top object but for the asset and the arrays. */
  public String text(String members) {
    Matcher names = Pattern.compile("\\$(\\w+)").matcher(members);
    return """
        {'asset': {'version': '2.0'},
        %s,
        'accessors': %s,
        'bufferViews': [{'buffer': 0, 'byteLength': %s}],
        'buffers': [{'byteLength': %s, 'uri': '%s'}]}
        """
        .formatted(
            names.replaceAll(name -> "" + requireNonNull(indices.get(name.group(1)), name.group())),
            accessors,
            data.size(),
            data.size(),
            uri(data.toByteArray()))
        .replace('\'', '"');
  }

  /** A URI that holds some bytes, such as a picture's. */
  public static String uri(byte[] bytes) {
    return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
  }
}
