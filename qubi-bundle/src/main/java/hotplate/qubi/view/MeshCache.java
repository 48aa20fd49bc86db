package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.shape.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Meshes, each built when it is first drawn. */
final class MeshCache {
  private record Key(String name, Object variant) {}

  private final Map<Key, MeshData> built = new HashMap<>();

  MeshData get(String name, Supplier<Shape> recipe) {
    return get(name, "", recipe);
  }

  /** Takes a value that tells meshes of one name apart. */
  MeshData get(String name, Object variant, Supplier<Shape> recipe) {
    return built.computeIfAbsent(new Key(name, variant), key -> recipe.get().mesh());
  }
}
