package hotplate.api.model;

import hotplate.api.asset.MeshData;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Triangles in one material, with what a {@link MeshData} has no room for. A buffer is empty where
 * the model lacks that data. Immutable once its model has been read, and equal only to itself.
 */
public final class Primitive {
  /** How many joints may move one vertex. */
  public static final int INFLUENCES = 4;

  /** A morph target has three vectors for each vertex. */
  public static final int MORPH_FLOATS = 9;

  private final MeshData mesh;
  private final ModelMaterial material;
  float[] secondUvs = {};
  float[] tangents = {};
  int[] joints = {};
  float[] weights = {};
  float[] morphs = {};
  int morphTargets;

  /** The farthest that each target moves a vertex. */
  float[] morphMetres = {};

  /** The least number of joints that a skin must have to bend it. */
  int jointsNeeded;

  Primitive(MeshData mesh, ModelMaterial material) {
    this.mesh = mesh;
    this.material = material;
  }

  /** The vertices as they are before morphing and skinning. */
  public MeshData mesh() {
    return mesh;
  }

  /** What it is made of. */
  public ModelMaterial material() {
    return material;
  }

  /** A read-only view: u, v for each vertex. */
  public FloatBuffer secondUvs() {
    return FloatBuffer.wrap(secondUvs).asReadOnlyBuffer();
  }

  /** A read-only view: x, y, z and the bitangent's sign for each vertex. */
  public FloatBuffer tangents() {
    return FloatBuffer.wrap(tangents).asReadOnlyBuffer();
  }

  /** A read-only view: {@link #INFLUENCES} indices into its part's skin for each vertex. */
  public IntBuffer joints() {
    return IntBuffer.wrap(joints).asReadOnlyBuffer();
  }

  /** A read-only view: a weight for each of {@link #joints}. A vertex's weights add up to 1. */
  public FloatBuffer weights() {
    return FloatBuffer.wrap(weights).asReadOnlyBuffer();
  }

  /** How many morph targets it has. */
  public int morphTargets() {
    return morphTargets;
  }

  /**
   * A read-only view: target after target, for each vertex, what is added to its position, its
   * normal and its tangent.
   */
  public FloatBuffer morphs() {
    return FloatBuffer.wrap(morphs).asReadOnlyBuffer();
  }
}
