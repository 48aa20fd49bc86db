package hotplate.api.asset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model file's scene, flattened: each node's transform is already applied to its vertices. */
public record Model(List<Part> parts) {

  /** Copies the list. */
  public Model {
    parts = List.copyOf(parts);
  }

  /**
   * Triangles that share one surface.
   *
   * @param name the name of the node that it came from, or empty
   */
  public record Part(String name, MeshData mesh, Surface surface) {}

  /**
   * The material that a model file gives a part. Colours are linear; the vertex colour, this colour
   * and the texture are multiplied.
   *
   * @param gloss 0 for matt to 1 for polished
   * @param texture repeats outside 0 to 1
   */
  public record Surface(
      float red,
      float green,
      float blue,
      float alpha,
      float gloss,
      float emissionRed,
      float emissionGreen,
      float emissionBlue,
      @Nullable Image texture) {

    /** White and matt. */
    public static final Surface PLAIN = new Surface(1, 1, 1, 1, 0, 0, 0, 0, null);
  }
}
