package hotplate.api.model;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies a pose to a model's vertices on the CPU, as a renderer does on the GPU. */
final class Flattening {
  /** One copy of a part, in the model's space. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Placed(float[] positions, float[] normals, int[] indices) {}

  private final ModelData model;
  private final PosedRig posed;

  Flattening(ModelData model, Pose pose) {
    this.model = model;
    posed = new PosedRig().set(model.rig(), pose);
  }

  /** For a renderer that knows no better: a double-sided part gets a copy of its back. */
  Model model() {
    List<Model.Part> parts = new ArrayList<>();
    long vertices = 0;
    for (ModelPart part : model.parts()) {
      Model.Surface surface = surface(part.primitive().material());
      for (int copy = 0; copy < part.copies(); copy++) {
        vertices += size(part);
        if (vertices > GltfLimits.FLAT_CORNERS) {
          break;
        }
        parts.add(new Model.Part(part.name, mesh(part.primitive(), place(part, copy)), surface));
      }
    }
    return new Model(parts);
  }

  /** Every part, with positions and normals alone. */
  Model geometry() {
    long corners = model.parts().stream().mapToLong(part -> part.copies() * size(part)).sum();
    GltfLimits.require(
        corners / 3, GltfLimits.FLAT_CORNERS / 3, "triangles in all uses of its meshes");
    List<Model.Part> parts = new ArrayList<>();
    float[] none = {};
    for (ModelPart part : model.parts()) {
      for (int copy = 0; copy < part.copies(); copy++) {
        Placed placed = place(part, copy);
        MeshData mesh = new MeshData(placed.positions, placed.normals, none, none, placed.indices);
        parts.add(new Model.Part(part.name, mesh, Model.Surface.PLAIN));
      }
    }
    return new Model(parts);
  }

  private static long size(ModelPart part) {
    return Math.max(part.primitive().mesh().vertexCount(), part.primitive().mesh().indexCount());
  }

  Bounds bounds() {
    Vector3f min = new Vector3f(Float.MAX_VALUE);
    Vector3f max = new Vector3f(-Float.MAX_VALUE);
    Vector3f point = new Vector3f();
    for (ModelPart part : model.parts()) {
      for (int copy = 0; copy < part.copies(); copy++) {
        float[] positions = place(part, copy).positions;
        for (int at = 0; at < positions.length; at += 3) {
          point.set(positions[at], positions[at + 1], positions[at + 2]);
          min.min(point);
          max.max(point);
        }
      }
    }
    return new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
  }

  private Placed place(ModelPart part, int copy) {
    Primitive primitive = part.primitive();
    float[] positions = array(primitive.mesh().positions());
    float[] normals = array(primitive.mesh().normals());
    morph(part, positions, normals);
    Skin skin = part.skin();
    float[] skinRows = new float[skin == null ? 0 : skin.jointCount() * Rows.FLOATS];
    float[] rows = new float[Rows.FLOATS];
    if (skin != null) {
      posed.skin(skin, skinRows);
    } else if (part.copies.length > 0) {
      Rows.multiply(
          posed.places(part.joint()),
          part.joint() * Rows.FLOATS,
          part.copies,
          copy * Rows.FLOATS,
          rows,
          0);
    } else {
      System.arraycopy(
          posed.places(part.joint()), part.joint() * Rows.FLOATS, rows, 0, Rows.FLOATS);
    }
    Matrix4f transform = Rows.get(rows, 0, new Matrix4f());
    Matrix3f normalTransform = transform.normal(new Matrix3f());
    Vector3f v = new Vector3f();
    for (int at = 0; at < positions.length; at += 3) {
      if (skin != null) {
        blend(primitive, at / 3, skinRows, rows);
        Rows.get(rows, 0, transform).normal(normalTransform);
      }
      float x = positions[at];
      float y = positions[at + 1];
      float z = positions[at + 2];
      for (int axis = 0; axis < 3; axis++) {
        float placed =
            rows[4 * axis] * x
                + rows[4 * axis + 1] * y
                + rows[4 * axis + 2] * z
                + rows[4 * axis + 3];
        positions[at + axis] = Float.isFinite(placed) ? placed : 0;
      }
      Normals.storeUnit(
          v.set(normals[at], normals[at + 1], normals[at + 2]).mul(normalTransform), normals, at);
    }
    int[] indices = new int[primitive.mesh().indexCount()];
    IntBuffer source = primitive.mesh().indices();
    boolean mirrored = transform.determinant3x3() < 0;
    for (int i = 0; i < indices.length; i++) {
      indices[i] = source.get(mirrored ? i + 2 - 2 * (i % 3) : i);
    }
    return new Placed(positions, normals, indices);
  }

  private void morph(ModelPart part, float[] positions, float[] normals) {
    Primitive primitive = part.primitive();
    for (int target = 0; target < primitive.morphTargets; target++) {
      float weight = posed.morphWeight(part.joint(), target);
      for (int i = 0; weight != 0 && i < positions.length; i++) {
        int from = (target * (positions.length / 3) + i / 3) * Primitive.MORPH_FLOATS + i % 3;
        positions[i] += weight * primitive.morphs[from];
        normals[i] += weight * primitive.morphs[from + 3];
      }
    }
  }

  private static void blend(Primitive primitive, int vertex, float[] skinRows, float[] rows) {
    Arrays.fill(rows, 0);
    for (int at = vertex * Primitive.INFLUENCES; at < (vertex + 1) * Primitive.INFLUENCES; at++) {
      for (int i = 0; i < Rows.FLOATS; i++) {
        rows[i] += primitive.weights[at] * skinRows[primitive.joints[at] * Rows.FLOATS + i];
      }
    }
  }

  private static MeshData mesh(Primitive primitive, Placed placed) {
    float[] colours = array(primitive.mesh().colours());
    float[] uvs = array(primitive.mesh().uvs());
    ModelTexture texture = primitive.material().texture(ModelMaterial.Slot.BASE_COLOR);
    Vector2f uv = new Vector2f();
    for (int at = 0; texture != null && at < uvs.length; at += 2) {
      if (texture.transform().transformPosition(uv.set(uvs[at], uvs[at + 1])).isFinite()) {
        uvs[at] = uv.x;
        uvs[at + 1] = uv.y;
      }
    }
    int[] indices = placed.indices;
    if (!primitive.material().doubleSided()) {
      return new MeshData(placed.positions, placed.normals, colours, uvs, indices);
    }
    int[] bothSides = Arrays.copyOf(indices, indices.length * 2);
    for (int i = 0; i < indices.length; i++) {
      bothSides[bothSides.length - 1 - i] = indices[i] + placed.positions.length / 3;
    }
    return new MeshData(
        twice(placed.positions, 1),
        twice(placed.normals, -1),
        twice(colours, 1),
        twice(uvs, 1),
        bothSides);
  }

  private static Model.Surface surface(ModelMaterial material) {
    // Without its map, the factor would make the whole part glow.
    Vector3fc glow =
        material.texture(ModelMaterial.Slot.EMISSION) == null ? material.emission : new Vector3f();
    ModelTexture texture = material.texture(ModelMaterial.Slot.BASE_COLOR);
    // Only a surface that is see-through has its texture's alpha heeded.
    float most = texture == null ? 1 : 254 / 255f;
    return new Model.Surface(
        material.baseColor.x,
        material.baseColor.y,
        material.baseColor.z,
        material.alpha == ModelMaterial.Alpha.OPAQUE ? 1 : Math.min(material.baseColor.w, most),
        1 - material.roughness,
        glow.x(),
        glow.y(),
        glow.z(),
        texture == null ? null : texture.image());
  }

  private static float[] twice(float[] values, float secondFactor) {
    float[] both = Arrays.copyOf(values, values.length * 2);
    for (int i = 0; i < values.length; i++) {
      both[values.length + i] = values[i] * secondFactor;
    }
    return both;
  }

  private static float[] array(FloatBuffer buffer) {
    float[] values = new float[buffer.remaining()];
    buffer.get(values);
    return values;
  }
}
