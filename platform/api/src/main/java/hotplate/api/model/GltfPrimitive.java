package hotplate.api.model;

import hotplate.api.asset.MeshData;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns one glTF primitive into indexed triangles, with all that their vertices carry. */
final class GltfPrimitive {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;
  private static final int MOST_JOINT_SETS = 4;

  private final GltfDocument document;
  private final GltfAccessors accessors;
  private final GltfValue source;
  private final GltfValue attributes;
  private final String title;
  private final int mode;
  private final int storedVertices;

  /** For each vertex made, the file's; null while they are the same. */
  private int @Nullable [] origins;

  GltfPrimitive(GltfDocument document, GltfAccessors accessors, GltfValue source, String title) {
    this.document = document;
    this.accessors = accessors;
    this.source = source;
    this.title = title;
    attributes = source.get("attributes");
    mode = source.get("mode").count(TRIANGLES);
    storedVertices =
        attributes.get("POSITION").isPresent() ? accessors.count(attributes.get("POSITION")) : 0;
    if (mode < TRIANGLES) {
      document.note(
          "the " + (mode == 0 ? "points" : "lines") + " of " + title + " are ignored",
          "turn them into triangles");
    }
  }

  /** How many are read, or made if that is more. */
  long vertexCount() {
    return Math.max(
        storedVertices, attributes.get("NORMAL").isPresent() ? 0 : 3L * triangleCount());
  }

  /** Points and lines have none. */
  int triangleCount() {
    GltfValue indices = source.get("indices");
    int corners =
        indices.isPresent() && storedVertices > 0 ? accessors.count(indices) : storedVertices;
    return switch (mode) {
      case TRIANGLES -> corners / 3;
      case STRIP, FAN -> Math.max(0, corners - 2);
      default -> 0;
    };
  }

  /** Reads all but the morph targets. */
  Primitive read(ModelMaterial material) {
    int[] indices = triangles();
    boolean flat = !attributes.get("NORMAL").isPresent();
    if (flat) {
      // glTF asks for flat shading here, which needs a vertex for each corner.
      origins = indices;
      indices = IntStream.range(0, indices.length).toArray();
    }
    float[] positions = floats(attributes.get("POSITION"), 3);
    float[] normals = flat ? Normals.ofFaces(positions) : floats(attributes.get("NORMAL"), 3);
    Vector3f normal = new Vector3f();
    for (int at = 0; at < normals.length; at += 3) {
      Normals.storeUnit(normal.set(normals[at], normals[at + 1], normals[at + 2]), normals, at);
    }
    List<Integer> sets = material.uvSets;
    float[][] uvs = {{}};
    document.optional(
        "the first set of texture coordinates of " + title,
        () -> uvs[0] = uvs(sets.isEmpty() ? 0 : sets.get(0)));
    Primitive primitive =
        new Primitive(
            new MeshData(positions, normals, floats(attributes.get("COLOR_0"), 4), uvs[0], indices),
            material);
    if (sets.size() > 1) {
      document.optional(
          "the second set of texture coordinates of " + title,
          () -> primitive.secondUvs = uvs(sets.get(1)));
    }
    if (!flat && material.texture(ModelMaterial.Slot.NORMAL) != null) {
      document.optional(
          "each tangent of " + title,
          () -> primitive.tangents = floats(attributes.get("TANGENT"), 4));
    }
    if (attributes.get("JOINTS_0").isPresent()) {
      document.optional("the skin of " + title, () -> addInfluences(primitive));
    }
    for (String key : attributes.keys()) {
      if (!key.matches("POSITION|NORMAL|TANGENT|COLOR_0|TEXCOORD_\\d+|(JOINTS|WEIGHTS)_[0-3]")) {
        document.note("the attribute " + key + " of " + title + " is ignored", "");
      }
    }
    return primitive;
  }

  int morphTargets() {
    return source.get("targets").size();
  }

  /** The caller has limited their size. */
  void addMorphs(Primitive primitive) {
    int vertices = primitive.mesh().vertexCount();
    float[] morphs = new float[morphTargets() * vertices * Primitive.MORPH_FLOATS];
    float[] metres = new float[morphTargets()];
    for (int target = 0; target < morphTargets(); target++) {
      GltfValue changes = source.get("targets").get(target);
      float[] positions = floats(changes.get("POSITION"), 3);
      for (int at = 0; at < positions.length; at += 3) {
        metres[target] =
            Math.max(
                metres[target],
                Vector3f.length(positions[at], positions[at + 1], positions[at + 2]));
      }
      float[][] vectors = {
        positions,
        origins == null
            ? floats(changes.get("NORMAL"), 3)
            : flatNormalChanges(primitive.mesh(), positions),
        floats(changes.get("TANGENT"), 3)
      };
      for (int vector = 0; vector < vectors.length; vector++) {
        for (int vertex = 0; vertex < vectors[vector].length / 3; vertex++) {
          int to = (target * vertices + vertex) * Primitive.MORPH_FLOATS + 3 * vector;
          System.arraycopy(vectors[vector], 3 * vertex, morphs, to, 3);
        }
      }
      for (String key : changes.keys()) {
        if (!Set.of("POSITION", "NORMAL", "TANGENT").contains(key)) {
          document.note("the morphing of " + key + " in " + title + " is ignored", "");
        }
      }
    }
    primitive.morphs = morphs;
    primitive.morphMetres = metres;
    primitive.morphTargets = morphTargets();
  }

  private static float[] flatNormalChanges(MeshData mesh, float[] positionChanges) {
    float[] moved = positionChanges.clone();
    FloatBuffer positions = mesh.positions();
    for (int i = 0; i < moved.length; i++) {
      moved[i] += positions.get(i);
    }
    float[] changes = Normals.ofFaces(moved);
    FloatBuffer normals = mesh.normals();
    for (int i = 0; i < changes.length; i++) {
      changes[i] -= normals.get(i);
    }
    return changes;
  }

  /** Keeps the heaviest joints of each vertex, and makes their weights add up to 1. */
  private void addInfluences(Primitive primitive) {
    int width = Primitive.INFLUENCES;
    int[] joints = new int[primitive.mesh().vertexCount() * width];
    float[] weights = new float[joints.length];
    boolean dropped = false;
    for (int set = 0; set < MOST_JOINT_SETS && attributes.get("JOINTS_" + set).isPresent(); set++) {
      float[] moreJoints = floats(attributes.get("JOINTS_" + set), width);
      float[] moreWeights = floats(attributes.get("WEIGHTS_" + set), width);
      if (moreWeights.length == 0) {
        throw attributes.get("WEIGHTS_" + set).invalid();
      }
      for (int i = 0; i < joints.length; i++) {
        int lightest = i - i % width;
        for (int at = lightest + 1, end = lightest + width; at < end; at++) {
          lightest = weights[at] < weights[lightest] ? at : lightest;
        }
        dropped |= Math.min(weights[lightest], moreWeights[i]) > 0;
        if (moreWeights[i] > weights[lightest]) {
          weights[lightest] = Math.min(moreWeights[i], 65_535);
          joints[lightest] = (int) Math.max(0, Math.min(moreJoints[i], GltfLimits.SKIN_JOINTS));
        }
      }
    }
    for (int first = 0; first < weights.length; first += width) {
      float sum = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
      for (int at = first; at < first + width; at++) {
        weights[at] = sum > 0 ? weights[at] / sum : at == first ? 1 : 0;
      }
    }
    if (dropped) {
      document.note(
          "all but the four heaviest joints of each vertex of " + title + " are ignored",
          "limit its bone influences to 4");
    }
    primitive.joints = joints;
    primitive.weights = weights;
    primitive.jointsNeeded = 1 + IntStream.of(joints).max().orElse(0);
  }

  private int[] triangles() {
    int[] stored =
        source.get("indices").isPresent() ? accessors.integers(source.get("indices")) : null;
    int[] indices = new int[triangleCount() * 3];
    for (int i = 0; i < indices.length; i++) {
      int triangle = i / 3;
      int corner = i % 3;
      int at =
          switch (mode) {
            case STRIP -> triangle + (triangle % 2 == 0 ? corner : 2 - corner);
            case FAN -> corner == 0 ? 0 : triangle + corner;
            default -> i;
          };
      indices[i] = stored == null ? at : stored[at];
      if (indices[i] < 0 || indices[i] >= storedVertices) {
        throw source.get("indices").damaged("names a vertex that is not there");
      }
    }
    return indices;
  }

  private float[] uvs(int set) {
    return floats(attributes.get("TEXCOORD_" + set), 2);
  }

  /** So many numbers for each vertex that is made; none if the reference is absent. */
  private float[] floats(GltfValue reference, int width) {
    if (!reference.isPresent()) {
      return new float[0];
    }
    float[] stored = accessors.floats(reference, storedVertices, width);
    if (origins == null) {
      return stored;
    }
    float[] made = new float[origins.length * width];
    for (int i = 0; i < origins.length; i++) {
      System.arraycopy(stored, origins[i] * width, made, i * width, width);
    }
    return made;
  }
}
