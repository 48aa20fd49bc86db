package hotplate.bench.render;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Writes the crowd's character as glTF: a spine and four limbs of six joints each, a box on every
 * joint, and two clips that turn them all. benchmarks/jme builds the same.
 */
final class Walker {
  static final List<String> CLIPS = List.of("walk", "run");

  private static final int CHAIN = 6;
  private static final int JOINTS = 5 * CHAIN;
  private static final int KEYS = 31;
  private static final float BONE_METRES = 0.13f;
  private static final int[] BOX = {
    0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3,
    5, 3, 7, 5
  };

  private final ObjectNode gltf = new ObjectMapper().createObjectNode();
  private final ByteBuffer data = ByteBuffer.allocate(1 << 17).order(ByteOrder.LITTLE_ENDIAN);
  private final Vector3f[] places = new Vector3f[JOINTS];

  private Walker() {}

  static String gltf() {
    Walker walker = new Walker();
    walker.gltf.putObject("asset").put("version", "2.0");
    walker.addJoints();
    walker.addMesh();
    walker.addClip(CLIPS.get(0), 0.12f);
    walker.addClip(CLIPS.get(1), 0.28f);
    byte[] bytes = Arrays.copyOf(walker.data.array(), walker.data.position());
    String uri =
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    walker.add("buffers").put("byteLength", bytes.length).put("uri", uri);
    walker.add("bufferViews").put("buffer", 0).put("byteLength", bytes.length);
    return walker.gltf.toString();
  }

  /** The legs hang from the spine's first joint, and the arms from its fifth. */
  private static int parent(int joint) {
    return joint % CHAIN > 0 || joint == 0 ? joint - 1 : joint < 3 * CHAIN ? 0 : 4;
  }

  private static float rise(int joint) {
    return joint < CHAIN ? BONE_METRES : -BONE_METRES;
  }

  private void addJoints() {
    ObjectNode skin = add("skins");
    float[] binds = new float[16 * JOINTS];
    for (int joint = 0; joint < JOINTS; joint++) {
      float aside = (joint / CHAIN % 2 * 2 - 1) * (joint < 3 * CHAIN ? 0.08f : 0.17f);
      Vector3f offset =
          joint % CHAIN > 0
              ? new Vector3f(0, rise(joint), 0)
              : joint == 0 ? new Vector3f(0, 0.8f, 0) : new Vector3f(aside, 0, 0);
      add("nodes").putArray("translation").add(offset.x).add(offset.y).add(offset.z);
      if (joint > 0) {
        gltf.withArrayProperty("nodes").get(parent(joint)).withArrayProperty("children").add(joint);
        offset.add(places[parent(joint)]);
      }
      places[joint] = offset;
      new Matrix4f().translation(-offset.x, -offset.y, -offset.z).get(binds, 16 * joint);
      skin.withArrayProperty("joints").add(joint);
    }
    skin.put("inverseBindMatrices", floats("MAT4", 16, binds));
    add("nodes").put("mesh", 0).put("skin", 0);
  }

  private void addMesh() {
    int vertices = 8 * JOINTS;
    float[] positions = new float[3 * vertices];
    float[] normals = new float[3 * vertices];
    float[] weights = new float[4 * vertices];
    int[] joints = new int[4 * vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      int joint = vertex / 8;
      Vector3f corner =
          new Vector3f(vertex & 1, vertex >> 1 & 1, vertex >> 2 & 1).mul(2).sub(1, 1, 1);
      Vector3f place =
          corner
              .mul(0.05f, BONE_METRES / 2, 0.05f, new Vector3f())
              .add(places[joint])
              .add(0, rise(joint) / 2, 0);
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * vertex + axis] = place.get(axis);
        normals[3 * vertex + axis] = corner.get(axis) / corner.length();
      }
      joints[4 * vertex] = joint;
      joints[4 * vertex + 1] = Math.max(0, parent(joint));
      weights[4 * vertex + 1] = corner.y * rise(joint) < 0 ? 0.5f : 0;
      weights[4 * vertex] = 1 - weights[4 * vertex + 1];
    }
    int[] indices =
        IntStream.range(0, BOX.length * JOINTS)
            .map(i -> i / BOX.length * 8 + BOX[i % BOX.length])
            .toArray();
    ObjectNode primitive = add("meshes").putArray("primitives").addObject();
    primitive
        .put("indices", shorts("SCALAR", 1, indices))
        .putObject("attributes")
        .put("POSITION", floats("VEC3", 3, positions))
        .put("NORMAL", floats("VEC3", 3, normals))
        .put("JOINTS_0", shorts("VEC4", 4, joints))
        .put("WEIGHTS_0", floats("VEC4", 4, weights));
  }

  private void addClip(String name, float radians) {
    ObjectNode clip = add("animations").put("name", name);
    float[] times = new float[KEYS];
    for (int key = 0; key < KEYS; key++) {
      times[key] = key / (KEYS - 1f);
    }
    int input = floats("SCALAR", 1, times);
    for (int joint = 0; joint < JOINTS; joint++) {
      int limb = joint / CHAIN;
      float[] turns = new float[4 * KEYS];
      for (int key = 0; key < KEYS; key++) {
        double angle =
            radians
                * (limb == 0 ? 0.2 : 1)
                * Math.sin(2 * Math.PI * times[key] + Math.PI * (limb + (limb > 2 ? 1 : 0)));
        turns[4 * key] = (float) Math.sin(angle / 2);
        turns[4 * key + 3] = (float) Math.cos(angle / 2);
      }
      clip.withArrayProperty("samplers")
          .addObject()
          .put("input", input)
          .put("output", floats("VEC4", 4, turns));
      clip.withArrayProperty("channels")
          .addObject()
          .put("sampler", joint)
          .putObject("target")
          .put("node", joint)
          .put("path", "rotation");
    }
  }

  private int floats(String type, int width, float[] values) {
    int index = accessor(type, values.length / width, 5126);
    for (float value : values) {
      data.putFloat(value);
    }
    return index;
  }

  private int shorts(String type, int width, int[] values) {
    int index = accessor(type, values.length / width, 5123);
    IntStream.of(values).forEach(value -> data.putShort((short) value));
    return index;
  }

  private int accessor(String type, int count, int componentType) {
    add("accessors")
        .put("bufferView", 0)
        .put("byteOffset", data.position())
        .put("type", type)
        .put("count", count)
        .put("componentType", componentType);
    return gltf.withArrayProperty("accessors").size() - 1;
  }

  private ObjectNode add(String list) {
    return gltf.withArrayProperty(list).addObject();
  }
}
