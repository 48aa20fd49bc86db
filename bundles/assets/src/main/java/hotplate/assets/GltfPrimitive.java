package hotplate.assets;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import hotplate.api.asset.MeshData;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.GeometryUtils;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns one glTF primitive, however its numbers are stored, into plain triangles. */
final class GltfPrimitive {
  private final MeshPrimitive primitive;
  private final List<AccessorModel> accessors;
  private final int mode;

  GltfPrimitive(MeshPrimitive primitive, List<AccessorModel> accessors) {
    this.primitive = primitive;
    this.accessors = accessors;
    this.mode = Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
  }

  int vertexCount() {
    AccessorModel positions = attribute("POSITION");
    return positions == null ? 0 : positions.getCount();
  }

  /** Points and lines have none. */
  int triangleCount() {
    Integer indices = primitive.getIndices();
    int corners =
        indices == null || vertexCount() == 0 ? vertexCount() : accessors.get(indices).getCount();
    return switch (mode) {
      case GltfConstants.GL_TRIANGLES -> corners / 3;
      case GltfConstants.GL_TRIANGLE_STRIP, GltfConstants.GL_TRIANGLE_FAN ->
          Math.max(0, corners - 2);
      default -> 0;
    };
  }

  MeshData toMesh(Matrix4fc transform, int uvSet, boolean doubleSided) {
    float[] positions = floats("POSITION", 3);
    float[] normals = floats("NORMAL", 3);
    float[] colours = floats("COLOR_0", 4);
    float[] uvs = floats("TEXCOORD_" + uvSet, 2);
    int[] indices = triangles(transform.determinant3x3() < 0);
    place(positions, normals, transform);
    if (normals.length == 0) {
      // glTF asks for flat shading here, which needs a vertex for each corner.
      positions = perCorner(positions, 3, indices);
      colours = perCorner(colours, 4, indices);
      uvs = perCorner(uvs, 2, indices);
      normals = faceNormals(positions);
      Arrays.setAll(indices, i -> i);
    }
    if (!doubleSided) {
      return new MeshData(positions, normals, colours, uvs, indices);
    }
    int[] bothSides = Arrays.copyOf(indices, indices.length * 2);
    for (int i = 0; i < indices.length; i++) {
      bothSides[bothSides.length - 1 - i] = indices[i] + positions.length / 3;
    }
    return new MeshData(
        twice(positions, 1), twice(normals, -1), twice(colours, 1), twice(uvs, 1), bothSides);
  }

  private int[] triangles(boolean mirrored) {
    Integer source = primitive.getIndices();
    AccessorData data = source == null ? null : AccessorDatas.create(accessors.get(source));
    int[] indices = new int[triangleCount() * 3];
    for (int i = 0; i < indices.length; i++) {
      int triangle = i / 3;
      int corner = mirrored ? 2 - i % 3 : i % 3;
      int at =
          switch (mode) {
            case GltfConstants.GL_TRIANGLE_STRIP ->
                triangle + (triangle % 2 == 0 ? corner : 2 - corner);
            case GltfConstants.GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
            default -> triangle * 3 + corner;
          };
      indices[i] = data == null ? at : integer(data, at, 0);
    }
    return indices;
  }

  /** Empty if absent. A component that the file leaves out, such as a colour's alpha, is 1. */
  private float[] floats(String name, int components) {
    AccessorModel accessor = attribute(name);
    if (accessor == null) {
      return new float[0];
    }
    // Only positions are counted against the limits, so a longer attribute would slip past them.
    if (accessor.getCount() != vertexCount()) {
      throw new IllegalArgumentException(name + " does not have one value for each vertex");
    }
    // The accessor's own getter gives null where it is sparse.
    AccessorData data = AccessorDatas.create(accessor);
    float full = accessor.isNormalized() ? fullScale(accessor.getComponentType()) : 1;
    float[] values = new float[accessor.getCount() * components];
    for (int i = 0; i < values.length; i++) {
      if (i % components >= data.getNumComponentsPerElement()) {
        values[i] = 1;
      } else if (data instanceof AccessorFloatData floats) {
        values[i] = floats.get(i / components, i % components);
      } else {
        values[i] = (float) integer(data, i / components, i % components) / full;
      }
    }
    return values;
  }

  private @Nullable AccessorModel attribute(String name) {
    Integer index = primitive.getAttributes().get(name);
    return index == null ? null : accessors.get(index);
  }

  private static int integer(AccessorData data, int element, int component) {
    if (data instanceof AccessorByteData bytes) {
      return bytes.getInt(element, component);
    }
    if (data instanceof AccessorShortData shorts) {
      return shorts.getInt(element, component);
    }
    return ((AccessorIntData) data).get(element, component);
  }

  private static float fullScale(int componentType) {
    return switch (componentType) {
      case GltfConstants.GL_BYTE -> 127;
      case GltfConstants.GL_UNSIGNED_BYTE -> 255;
      case GltfConstants.GL_SHORT -> 32767;
      default -> 65535;
    };
  }

  private static void place(float[] positions, float[] normals, Matrix4fc transform) {
    Matrix3f normalTransform = transform.normal(new Matrix3f());
    Vector3f v = new Vector3f();
    for (int i = 0; i < positions.length; i += 3) {
      store(transform.transformPosition(load(positions, i, v)), positions, i);
    }
    for (int i = 0; i < normals.length; i += 3) {
      storeUnit(normalTransform.transform(load(normals, i, v)), normals, i);
    }
  }

  private static float[] faceNormals(float[] corners) {
    float[] normals = new float[corners.length];
    Vector3f a = new Vector3f();
    Vector3f b = new Vector3f();
    Vector3f c = new Vector3f();
    Vector3f normal = new Vector3f();
    for (int i = 0; i < corners.length; i += 9) {
      GeometryUtils.normal(
          load(corners, i, a), load(corners, i + 3, b), load(corners, i + 6, c), normal);
      for (int corner = 0; corner < 9; corner += 3) {
        storeUnit(normal, normals, i + corner);
      }
    }
    return normals;
  }

  private static float[] perCorner(float[] values, int components, int[] indices) {
    if (values.length == 0) {
      return values;
    }
    float[] corners = new float[indices.length * components];
    for (int i = 0; i < indices.length; i++) {
      System.arraycopy(values, indices[i] * components, corners, i * components, components);
    }
    return corners;
  }

  private static float[] twice(float[] values, float secondFactor) {
    float[] both = Arrays.copyOf(values, values.length * 2);
    for (int i = 0; i < values.length; i++) {
      both[values.length + i] = values[i] * secondFactor;
    }
    return both;
  }

  private static Vector3f load(float[] values, int at, Vector3f into) {
    return into.set(values[at], values[at + 1], values[at + 2]);
  }

  /** A triangle of no area has no direction, and gets "up". */
  private static void storeUnit(Vector3f v, float[] values, int at) {
    store(v.normalize().isFinite() ? v : v.set(0, 1, 0), values, at);
  }

  private static void store(Vector3f v, float[] values, int at) {
    values[at] = v.x;
    values[at + 1] = v.y;
    values[at + 2] = v.z;
  }
}
