package hotplate.api.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what a glTF file's scene draws: each node's primitives, with its skin and instances. */
final class GltfParts {
  private final GltfDocument document;
  private final GltfAccessors accessors;
  private final GltfNodes nodes;
  private final GltfMaterials materials;
  private final List<ModelPart> parts = new ArrayList<>();
  private final Map<String, Primitive> primitives = new HashMap<>();
  private final Map<Integer, Skin> skins = new HashMap<>();
  private int visited;
  private long triangles;
  private long vertices;
  private long usedVertices;
  private long morphNumbers;
  private long skinJoints;
  private long instances;
  private long instancedVertices;

  GltfParts(
      GltfDocument document, GltfAccessors accessors, GltfNodes nodes, GltfMaterials materials) {
    this.document = document;
    this.accessors = accessors;
    this.nodes = nodes;
    this.materials = materials;
  }

  List<ModelPart> read() {
    for (int joint = 0; joint < nodes.inScene; joint++) {
      GltfValue reference = nodes.node(joint).get("mesh");
      if (reference.isPresent()) {
        GltfValue mesh = reference.itemOf(document.root.get("meshes"));
        for (GltfValue primitive : mesh.get("primitives").items()) {
          add(joint, primitive, mesh.title("mesh"));
        }
      }
    }
    if (parts.isEmpty()) {
      throw new GltfException(
          "", "the model's scene has no triangles", "export it with its meshes");
    }
    return parts;
  }

  private void add(int joint, GltfValue source, String title) {
    GltfLimits.require(++visited, GltfLimits.PARTS, "parts");
    GltfPrimitive stored = new GltfPrimitive(document, accessors, source, title);
    if (stored.triangleCount() == 0) {
      return;
    }
    Primitive primitive =
        primitives.computeIfAbsent(
            source.pointer(),
            key -> {
              GltfLimits.require(
                  triangles += stored.triangleCount(), GltfLimits.TRIANGLES, "triangles");
              GltfLimits.require(vertices += stored.vertexCount(), GltfLimits.VERTICES, "vertices");
              Primitive made = stored.read(materials.get(source.get("material")));
              document.optional(
                  "each morph target of " + title, () -> addMorphs(stored, made, joint));
              return made;
            });
    GltfLimits.require(
        usedVertices += size(primitive),
        GltfLimits.DRAWN_VERTICES,
        "vertices in all uses of its meshes");
    GltfValue node = nodes.node(joint);
    String name = node.get("name").text("");
    ModelPart[] part = {new ModelPart(name, joint, primitive, null, new float[0])};
    GltfValue instancing = node.extension("EXT_mesh_gpu_instancing").get("attributes");
    if (node.get("skin").isPresent() && primitive.jointsNeeded > 0) {
      document.optional(
          "the skin of " + title,
          () ->
              part[0] =
                  new ModelPart(
                      name, joint, primitive, skin(node.get("skin"), primitive), new float[0]));
      if (instancing.isPresent()) {
        document.note(
            "each instance of " + node.title("node") + " is ignored, since it has a skin", "");
      }
    } else if (instancing.isPresent()) {
      document.optional(
          "each instance of " + node.title("node"),
          () ->
              part[0] = new ModelPart(name, joint, primitive, null, copies(instancing, primitive)));
    }
    parts.add(part[0]);
  }

  private static int size(Primitive primitive) {
    return Math.max(primitive.mesh().vertexCount(), primitive.mesh().indexCount() / 3);
  }

  private void addMorphs(GltfPrimitive stored, Primitive primitive, int joint) {
    int targets = stored.morphTargets();
    if (targets == 0) {
      return;
    }
    GltfLimits.require(targets, GltfLimits.MORPH_TARGETS, "morph targets in one mesh");
    if (targets != nodes.joints.weightCounts[joint]) {
      throw new GltfException(
          "", "its primitives differ in their number of targets", "export it again");
    }
    long numbers = (long) targets * primitive.mesh().vertexCount() * Primitive.MORPH_FLOATS;
    GltfLimits.require(
        morphNumbers + numbers, GltfLimits.MORPH_NUMBERS, "numbers in its morph targets");
    morphNumbers += numbers;
    stored.addMorphs(primitive);
  }

  private Skin skin(GltfValue reference, Primitive primitive) {
    GltfValue all = document.root.get("skins");
    Skin skin = skins.computeIfAbsent(reference.indexIn(all), index -> readSkin(all.get(index)));
    if (skin.jointCount() < primitive.jointsNeeded) {
      throw reference.damaged("has fewer joints than its vertices name");
    }
    return skin;
  }

  private Skin readSkin(GltfValue source) {
    GltfValue listed = source.get("joints");
    int count = listed.size();
    GltfLimits.require(count, GltfLimits.SKIN_JOINTS, "joints in one skin");
    GltfValue binds = source.get("inverseBindMatrices");
    int stored = binds.isPresent() ? Math.max(count, accessors.count(binds)) : count;
    GltfLimits.require(skinJoints + stored, GltfLimits.ALL_SKINS_JOINTS, "joints in its skins");
    skinJoints += stored;
    float[] columns = binds.isPresent() ? accessors.floats(binds, stored, 16) : null;
    int[] joints = new int[count];
    float[] rows = new float[count * Rows.FLOATS];
    for (int i = 0; i < count; i++) {
      joints[i] = nodes.joint(listed.get(i));
      if (joints[i] < 0) {
        throw listed.get(i).damaged("is in no tree of nodes");
      }
      if (columns == null) {
        Rows.identity(rows, i * Rows.FLOATS);
      } else {
        Rows.fromColumns(columns, 16 * i, rows, i * Rows.FLOATS);
      }
    }
    return new Skin(nodes.joints, joints, rows);
  }

  private float[] copies(GltfValue attributes, Primitive primitive) {
    List<String> keys = attributes.keys();
    int count = keys.isEmpty() ? 0 : accessors.count(attributes.get(keys.get(0)));
    long drawn = (long) count * size(primitive);
    GltfLimits.require(instances + count, GltfLimits.INSTANCES, "instances");
    GltfLimits.require(
        instancedVertices + drawn, GltfLimits.DRAWN_VERTICES, "vertices in its instances");
    instances += count;
    instancedVertices += drawn;
    float[] values = new float[count * Joints.VALUES];
    for (int at = 0; at < values.length; at += Joints.VALUES) {
      Arrays.fill(values, at + Joints.SCALE - 1, at + Joints.VALUES, 1);
    }
    for (String key : keys) {
      switch (key) {
        case "TRANSLATION" -> interleave(attributes.get(key), 3, values, 0);
        case "ROTATION" -> interleave(attributes.get(key), 4, values, Joints.ROTATION);
        case "SCALE" -> interleave(attributes.get(key), 3, values, Joints.SCALE);
        default -> document.note("the instances' attribute " + key + " is ignored", "");
      }
    }
    float[] rows = new float[count * Rows.FLOATS];
    for (int i = 0; i < count; i++) {
      GltfNodes.normalize(values, i * Joints.VALUES + Joints.ROTATION);
      Rows.compose(values, i * Joints.VALUES, rows, i * Rows.FLOATS);
    }
    return rows;
  }

  private void interleave(GltfValue reference, int width, float[] values, int offset) {
    int count = values.length / Joints.VALUES;
    float[] stored = accessors.floats(reference, count, width);
    for (int i = 0; i < count; i++) {
      System.arraycopy(stored, i * width, values, i * Joints.VALUES + offset, width);
    }
  }
}
