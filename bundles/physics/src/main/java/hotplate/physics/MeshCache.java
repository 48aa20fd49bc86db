package hotplate.physics;

import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.content.Content;
import hotplate.api.model.Models;
import hotplate.api.physics.Collider;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The meshes that worlds have asked for lately, so that restoring a game does not build its level
 * again. Any thread may use it.
 */
final class MeshCache {
  private static final int MOST_TRIANGLES = 1_000_000;
  private static final int MOST_MESHES = 4096;

  /** By a mesh's collider, or by the list of a model's parts, which an edit of the file renews. */
  private final Map<Object, TriangleMesh> meshes = new LinkedHashMap<>(16, 0.75f, true);

  private long triangles;

  /** Throws {@link ProblemException} for a model that is broken or missing. */
  TriangleMesh of(Collider collider, Content content) {
    if (collider.kind() == Collider.Kind.MESH) {
      return get(collider, collider::triangles);
    }
    List<Model.Part> all = Models.geometry(content, collider.modelId()).parts();
    List<MeshData> parts =
        all.stream()
            .filter(part -> part.name().startsWith(collider.node()))
            .map(Model.Part::mesh)
            .toList();
    if (parts.isEmpty()) {
      List<String> names = all.stream().map(Model.Part::name).distinct().limit(20).toList();
      throw new ProblemException(
          new Problem(
              collider.modelId(),
              0,
              "a collider needs the nodes whose names start with '%s', and the model has %s"
                  .formatted(collider.node(), names),
              "rename one of them"));
    }
    return get(parts, () -> corners(parts));
  }

  private synchronized TriangleMesh get(Object key, Supplier<float[]> corners) {
    TriangleMesh mesh = meshes.get(key);
    if (mesh == null) {
      mesh = new TriangleMesh(corners.get());
      triangles += mesh.count();
      Iterator<TriangleMesh> oldest = meshes.values().iterator();
      while (oldest.hasNext() && (meshes.size() >= MOST_MESHES || triangles > MOST_TRIANGLES)) {
        triangles -= oldest.next().count();
        oldest.remove();
      }
      meshes.put(key, mesh);
    }
    return mesh;
  }

  private static float[] corners(List<MeshData> parts) {
    FloatBuffer corners =
        FloatBuffer.allocate(3 * parts.stream().mapToInt(MeshData::indexCount).sum());
    for (MeshData part : parts) {
      FloatBuffer positions = part.positions();
      for (IntBuffer indices = part.indices(); indices.hasRemaining(); ) {
        corners.put(positions.slice(3 * indices.get(), 3));
      }
    }
    return corners.array();
  }
}
