package hotplate.example.rams;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.asset.MeshData;
import hotplate.api.shape.Shape;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Writes shapes as a flat-shaded binary glTF, with a skin and clips if it is given joints. */
final class Glb {
  private static final int UNSIGNED_BYTE = 5121;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int FLOAT = 5126;
  private static final int KEYS = 12;

  /** A value over a clip, whose phase runs once round, from 0 to 2π. */
  interface Curve {
    Vector3f at(double phase);
  }

  private record Vertex(Vector3f place, Vector3f color, int joint) {}

  private final ObjectNode json = new ObjectMapper().createObjectNode();
  private final ByteBuffer data = ByteBuffer.allocate(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
  private final Map<Vertex, Integer> vertices = new LinkedHashMap<>();
  private final List<Integer> indices = new ArrayList<>();
  private final List<String> joints = new ArrayList<>();
  private final List<Vector3f> pivots = new ArrayList<>();
  private int times;

  /** Adds a shape, which moves with the last joint. */
  Glb add(Shape shape) {
    MeshData mesh = shape.mesh();
    for (int i = 0; i < mesh.indexCount(); i++) {
      int index = mesh.indices().get(i);
      var vertex =
          new Vertex(
              new Vector3f(floats(mesh.positions(), 3 * index)),
              new Vector3f(floats(mesh.colours(), 4 * index)),
              joints.size() - 1);
      indices.add(vertices.computeIfAbsent(vertex, unused -> vertices.size()));
    }
    return this;
  }

  private static float[] floats(FloatBuffer buffer, int from) {
    return new float[] {buffer.get(from), buffer.get(from + 1), buffer.get(from + 2)};
  }

  /** Adds a joint at a place in the model. The first has no parent. */
  Glb joint(String name, String parent, float x, float y, float z) {
    var offset = new Vector3f(x, y, z);
    if (!joints.isEmpty()) {
      offset.sub(pivots.get(joints.indexOf(parent)));
      node(parent).withArray("children").add(joints.size());
    }
    ObjectNode node = json.withArray("nodes").addObject().put("name", name);
    put(node.putArray("translation"), offset);
    joints.add(name);
    pivots.add(new Vector3f(x, y, z));
    return this;
  }

  private ObjectNode node(String joint) {
    return (ObjectNode) json.get("nodes").get(joints.indexOf(joint));
  }

  /** Begins a clip, to which the calls that follow add. */
  Glb clip(String name, float seconds) {
    json.withArray("animations").addObject().put("name", name);
    times = accessor("SCALAR", FLOAT, KEYS + 1, key -> data.putFloat(seconds * key / KEYS));
    last("accessors").putArray("min").add(0);
    last("accessors").putArray("max").add(seconds * KEYS / KEYS);
    return this;
  }

  /** Turns a joint, by radians about x, y and z. */
  Glb turn(String joint, Curve angles) {
    return channel(
        joint,
        "rotation",
        key -> {
          Vector3f by = angles.at(2 * Math.PI * key / KEYS);
          var turn = new Quaternionf().rotationXYZ(by.x, by.y, by.z);
          data.putFloat(turn.x).putFloat(turn.y).putFloat(turn.z).putFloat(turn.w);
        });
  }

  /** Moves a joint from its place at rest. */
  Glb move(String joint, Curve offset) {
    var rest = node(joint).get("translation");
    var from =
        new Vector3f(rest.get(0).floatValue(), rest.get(1).floatValue(), rest.get(2).floatValue());
    return channel(joint, "translation", key -> put(offset.at(2 * Math.PI * key / KEYS).add(from)));
  }

  Glb scale(String joint, Curve factors) {
    return channel(joint, "scale", key -> put(factors.at(2 * Math.PI * key / KEYS)));
  }

  private Glb channel(String joint, String path, Consumer<Integer> writer) {
    int values = accessor(path.equals("rotation") ? "VEC4" : "VEC3", FLOAT, KEYS + 1, writer);
    ArrayNode samplers = last("animations").withArray("samplers");
    ObjectNode channel = last("animations").withArray("channels").addObject();
    channel.put("sampler", samplers.size());
    channel.putObject("target").put("node", joints.indexOf(joint)).put("path", path);
    samplers.addObject().put("input", times).put("output", values);
    return this;
  }

  private int accessor(String type, int component, int count, Consumer<Integer> writer) {
    int start = data.position();
    for (int i = 0; i < count; i++) {
      writer.accept(i);
    }
    int number = json.withArray("accessors").size();
    ObjectNode view = json.withArray("bufferViews").addObject().put("buffer", 0);
    view.put("byteOffset", start).put("byteLength", data.position() - start);
    ObjectNode accessor = json.withArray("accessors").addObject().put("bufferView", number);
    accessor.put("type", type).put("componentType", component).put("count", count);
    data.position((data.position() + 3) & ~3);
    return number;
  }

  private ObjectNode last(String array) {
    return (ObjectNode) json.get(array).get(json.get(array).size() - 1);
  }

  private void put(Vector3f value) {
    data.putFloat(value.x).putFloat(value.y).putFloat(value.z);
  }

  private static void put(ArrayNode array, Vector3f value) {
    array.add(value.x).add(value.y).add(value.z);
  }

  void write(Path file, double roughness) throws IOException {
    json.putObject("asset").put("version", "2.0");
    ObjectNode material = json.withArray("materials").addObject();
    material
        .putObject("pbrMetallicRoughness")
        .put("metallicFactor", 0)
        .put("roughnessFactor", roughness);
    ObjectNode part = json.withArray("meshes").addObject().withArray("primitives").addObject();
    part.put("material", 0);
    part.put(
        "indices",
        accessor(
            "SCALAR",
            UNSIGNED_SHORT,
            indices.size(),
            i -> data.putShort(indices.get(i).shortValue())));
    ObjectNode attributes = part.putObject("attributes");
    List<Vertex> all = List.copyOf(vertices.keySet());
    attributes.put("POSITION", accessor("VEC3", FLOAT, all.size(), i -> put(all.get(i).place)));
    var least = new Vector3f(Float.MAX_VALUE);
    var most = new Vector3f(-Float.MAX_VALUE);
    for (Vertex vertex : all) {
      least.min(vertex.place);
      most.max(vertex.place);
    }
    put(last("accessors").putArray("min"), least);
    put(last("accessors").putArray("max"), most);
    attributes.put("COLOR_0", accessor("VEC3", FLOAT, all.size(), i -> put(all.get(i).color)));
    ObjectNode node = json.withArray("nodes").addObject().put("mesh", 0);
    ArrayNode roots = json.put("scene", 0).withArray("scenes").addObject().putArray("nodes");
    roots.add(joints.size());
    if (!joints.isEmpty()) {
      roots.add(0);
      node.put("skin", 0);
      addSkin(attributes, all);
    }
    json.withArray("buffers").addObject().put("byteLength", data.position());
    String text = json.toString();
    byte[] head = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
    var out =
        ByteBuffer.allocate(28 + head.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(0x46546c67).putInt(2).putInt(out.capacity());
    out.putInt(head.length).putInt(0x4e4f534a).put(head);
    out.putInt(data.position()).putInt(0x004e4942).put(data.flip());
    Files.write(file, out.array());
  }

  private void addSkin(ObjectNode attributes, List<Vertex> all) {
    attributes.put(
        "JOINTS_0",
        accessor("VEC4", UNSIGNED_BYTE, all.size(), i -> data.putInt(all.get(i).joint)));
    attributes.put("WEIGHTS_0", accessor("VEC4", UNSIGNED_BYTE, all.size(), i -> data.putInt(255)));
    last("accessors").put("normalized", true);
    ObjectNode skin = json.withArray("skins").addObject();
    Consumer<Integer> unbind =
        joint -> {
          skin.withArray("joints").add(joint);
          for (float number :
              new Matrix4f().translation(pivots.get(joint)).invert().get(new float[16])) {
            data.putFloat(number);
          }
        };
    skin.put("inverseBindMatrices", accessor("MAT4", FLOAT, joints.size(), unbind));
  }
}
