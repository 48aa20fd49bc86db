package hotplate.api.physics;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.asset.MeshData;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The shape with which a body collides. Boxes, spheres and capsules are centred on the body's
 * position. Immutable. A size outside 2 mm to 100 km throws {@link IllegalArgumentException}.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public final class Collider {
  /** The most triangles of {@link #mesh}, which are all in each snapshot. */
  public static final int MAX_MESH_TRIANGLES = 10_000;

  private static final int TRIANGLE_FLOATS = 9;

  /** Which factory made a collider. */
  public enum Kind {
    BOX,
    SPHERE,
    CAPSULE,
    MESH,
    MODEL
  }

  private Kind kind = Kind.BOX;
  private Vector3f size = new Vector3f();
  private @Nullable String model;
  private @Nullable String node;

  /** Base64 of big-endian floats, which is far quicker to save and restore than a list of them. */
  private @Nullable String triangles;

  private Collider() {}

  private Collider(Kind kind, float width, float height, float depth) {
    this.kind = kind;
    size.set(width, height, depth);
  }

  /** A box with these whole sides, along x, y and z. */
  public static Collider box(float width, float height, float depth) {
    return new Collider(Kind.BOX, width, height, depth).checked();
  }

  /** A ball. */
  public static Collider sphere(float radius) {
    return new Collider(Kind.SPHERE, 2 * radius, 2 * radius, 2 * radius).checked();
  }

  /** A cylinder along y with round ends. The height includes them, so it is 2 radii or more. */
  public static Collider capsule(float radius, float height) {
    return new Collider(Kind.CAPSULE, 2 * radius, height, 2 * radius).checked();
  }

  /**
   * The triangles of a mesh, solid from both sides, for a static or kinematic body. They are copied
   * into the snapshot, so a large level is better made with {@link #model}.
   *
   * @throws IllegalArgumentException past {@link #MAX_MESH_TRIANGLES}
   */
  public static Collider mesh(MeshData mesh) {
    IntBuffer indices = mesh.indices();
    FloatBuffer positions = mesh.positions();
    Ranges.within("a mesh's triangles", indices.remaining() / 3f, 1, MAX_MESH_TRIANGLES);
    ByteBuffer corners = ByteBuffer.allocate(indices.remaining() * 3 * Float.BYTES);
    while (indices.hasRemaining()) {
      int at = 3 * indices.get();
      corners.putFloat(positions.get(at));
      corners.putFloat(positions.get(at + 1)).putFloat(positions.get(at + 2));
    }
    var collider = new Collider(Kind.MESH, 0, 0, 0);
    collider.triangles = Base64.getEncoder().encodeToString(corners.array());
    return collider;
  }

  /**
   * The triangles of the glTF asset {@code pack:path}, solid from both sides, for a static or
   * kinematic body. The snapshot holds only the id, and an edit of the file takes effect at once.
   */
  public static Collider model(String modelId) {
    return model(modelId, "");
  }

  /** The same for only those of the model's nodes whose names start with {@code node}. */
  public static Collider model(String modelId, String node) {
    var collider = new Collider(Kind.MODEL, 0, 0, 0);
    collider.model = Objects.requireNonNull(modelId);
    collider.node = Objects.requireNonNull(node);
    return collider;
  }

  /** Which factory made it. */
  public Kind kind() {
    return kind;
  }

  /** Its whole width, height and depth; zero for a mesh or a model. */
  public Vector3fc size() {
    return size;
  }

  /** A model's content id, or else empty. */
  public String modelId() {
    return Objects.requireNonNullElse(model, "");
  }

  /** How the names of a model's chosen nodes start; empty for all. */
  public String node() {
    return Objects.requireNonNullElse(node, "");
  }

  /** A copy of a mesh's triangles, as x, y, z for each corner; empty for any other kind. */
  public float[] triangles() {
    byte[] bytes = Base64.getDecoder().decode(Objects.requireNonNullElse(triangles, ""));
    float[] corners = new float[bytes.length / Float.BYTES / TRIANGLE_FLOATS * TRIANGLE_FLOATS];
    ByteBuffer.wrap(bytes).asFloatBuffer().get(corners);
    return corners;
  }

  /** The moments of inertia about x, y and z of a solid of this shape and of one kilogram. */
  public Vector3fc unitInertia() {
    float x = size.x * size.x;
    float y = size.y * size.y;
    float z = size.z * size.z;
    if (kind == Kind.BOX) {
      return new Vector3f(y + z, x + z, x + y).div(12);
    }
    float radius = size.x / 2;
    float length = size.y - size.x;
    float ends = 4 * radius / (4 * radius + 3 * length);
    float along = ends * x / 10 + (1 - ends) * x / 8;
    float across =
        ends * (x / 10 + length * length / 4 + 3 * length * radius / 8)
            + (1 - ends) * (x / 16 + length * length / 12);
    return new Vector3f(across, along, across);
  }

  boolean isSolid() {
    return kind != Kind.MESH && kind != Kind.MODEL;
  }

  /** A snapshot records which objects are shared, so each body has a collider of its own. */
  Collider copy() {
    var copy = new Collider(kind, size.x, size.y, size.z);
    copy.model = model;
    copy.node = node;
    copy.triangles = triangles;
    return copy;
  }

  Collider checked() {
    Objects.requireNonNull(kind);
    Objects.requireNonNull(size);
    if (isSolid()) {
      Ranges.size("a collider's width", size.x);
      Ranges.size("a collider's height", size.y);
      Ranges.size("a collider's depth", size.z);
      Ranges.require(
          kind == Kind.BOX || size.y >= size.x, "a capsule's height must be 2 radii or more");
    } else if (kind == Kind.MESH) {
      for (float coordinate : triangles()) {
        Ranges.within("a mesh's corner", coordinate, -Ranges.MAX_METRES, Ranges.MAX_METRES);
      }
    }
    return this;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Collider that
        && kind == that.kind
        && size.equals(that.size)
        && Objects.equals(model, that.model)
        && Objects.equals(node, that.node)
        && Objects.equals(triangles, that.triangles);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), size, model, node, triangles);
  }
}
