package hotplate.api.model;

import hotplate.api.asset.Bounds;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A primitive, where a model's scene puts it. Immutable. */
public final class ModelPart {
  final String name;

  /** Three rows for each copy; empty for a part that stands once, at its joint. */
  final float[] copies;

  private final int joint;
  private final Primitive primitive;
  private final @Nullable Skin skin;

  /** Set while the model is read, for a part with a skin. */
  Reach.@Nullable Ball ball;

  ModelPart(String name, int joint, Primitive primitive, @Nullable Skin skin, float[] copies) {
    this.name = name;
    this.joint = joint;
    this.primitive = primitive;
    this.skin = skin;
    this.copies = copies;
  }

  /** The index in {@link Rig#joints} of the joint that places it and has its morph weights. */
  public int joint() {
    return joint;
  }

  /** Its triangles and material. */
  public Primitive primitive() {
    return primitive;
  }

  /** What bends it, if anything does. A skin alone places its vertices. */
  public @Nullable Skin skin() {
    return skin;
  }

  /** How many times it is drawn: more than once where the file has instances. */
  public int copies() {
    return Math.max(1, copies.length / Rows.FLOATS);
  }

  /**
   * Writes the corners of a box that holds its vertices, once morphed and skinned and before {@link
   * #place}. It is quick, and not tight.
   */
  public void bounds(PosedRig posed, Vector3f min, Vector3f max) {
    float margin = 0;
    for (int target = 0; target < primitive.morphTargets; target++) {
      margin += Math.abs(posed.morphWeight(joint, target)) * primitive.morphMetres[target];
    }
    if (ball == null) {
      Bounds box = primitive.mesh().bounds();
      min.set(box.minX(), box.minY(), box.minZ());
      max.set(box.maxX(), box.maxY(), box.maxZ());
    } else {
      margin = ball.radius() + ball.stretch() * margin;
      int at = ball.joint() * Rows.FLOATS;
      float[] places = posed.places(ball.joint());
      max.set(at < 0 ? min.zero() : min.set(places[at + 3], places[at + 7], places[at + 11]));
    }
    min.sub(margin, margin, margin);
    max.add(margin, margin, margin);
  }

  /**
   * Writes the matrix from one copy's vertices, once morphed and skinned, to the model's space.
   *
   * @return {@code result}
   */
  public Matrix4f place(PosedRig posed, int copy, Matrix4f result) {
    if (skin != null) {
      return result.identity();
    }
    posed.place(joint, result);
    if (copies.length == 0) {
      return result;
    }
    int at = copy * Rows.FLOATS;
    float[] rows = copies;
    return result.mul(
        rows[at],
        rows[at + 4],
        rows[at + 8],
        0,
        rows[at + 1],
        rows[at + 5],
        rows[at + 9],
        0,
        rows[at + 2],
        rows[at + 6],
        rows[at + 10],
        0,
        rows[at + 3],
        rows[at + 7],
        rows[at + 11],
        1);
  }
}
