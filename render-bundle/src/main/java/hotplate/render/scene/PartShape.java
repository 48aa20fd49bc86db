package hotplate.render.scene;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.Image;
import hotplate.api.model.Primitive;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.joml.Vector3f;

/**
 * What is worked out once about a primitive, with or without its skin: how it is drawn, and how far
 * each joint and each morph target can take its vertices.
 */
public final class PartShape {
  /** A joint's index, and the centre and radius of a ball round the vertices that it moves. */
  private static final int BALL_FLOATS = 5;

  /** {@link ModelFeatures}' bits. */
  public final int features;

  final Primitive primitive;
  private final float[] balls;
  private final float[] morphMetres;

  PartShape(Primitive primitive, boolean skinned, Predicate<Image> hasAlpha) {
    this.primitive = primitive;
    features = ModelFeatures.of(primitive, skinned, hasAlpha);
    balls = skinned ? measureJoints(primitive) : new float[0];
    morphMetres = new float[primitive.morphTargets()];
    FloatBuffer morphs = primitive.morphs();
    int vertices = primitive.mesh().vertexCount();
    for (int i = 0; i < morphMetres.length * vertices; i++) {
      int at = i * Primitive.MORPH_FLOATS;
      float metres = Vector3f.length(morphs.get(at), morphs.get(at + 1), morphs.get(at + 2));
      morphMetres[i / vertices] = Math.max(morphMetres[i / vertices], metres);
    }
  }

  private static float[] measureJoints(Primitive primitive) {
    FloatBuffer positions = primitive.mesh().positions();
    IntBuffer joints = primitive.joints();
    FloatBuffer weights = primitive.weights();
    Map<Integer, Box> boxes = new TreeMap<>();
    Vector3f point = new Vector3f();
    while (positions.hasRemaining()) {
      point.set(positions.get(), positions.get(), positions.get());
      for (int i = 0; i < Primitive.INFLUENCES; i++) {
        int joint = joints.get();
        if (weights.get() > 0) {
          boxes.computeIfAbsent(joint, key -> new Box()).add(point);
        }
      }
    }
    FloatBuffer balls = FloatBuffer.allocate(boxes.size() * BALL_FLOATS);
    boxes.forEach(
        (joint, box) -> {
          box.min.lerp(box.max, 0.5f, point);
          balls
              .put((float) joint)
              .put(point.x)
              .put(point.y)
              .put(point.z)
              .put(point.distance(box.max));
        });
    return balls.array();
  }

  boolean seeThrough() {
    return (features & (ModelFeatures.BLENDED | ModelFeatures.TRANSMITS)) != 0;
  }

  boolean bends() {
    return (features & (ModelFeatures.SKINNED | ModelFeatures.MORPHED)) != 0;
  }

  /** The farthest that a morph target moves a vertex, at the weight 1. */
  float morphMetres(int target) {
    return morphMetres[target];
  }

  /** Finds a box round the vertices, where morphs move none farther than {@code margin}. */
  void measure(float margin, Box result) {
    Bounds box = primitive.mesh().bounds();
    result.min.set(box.minX() - margin, box.minY() - margin, box.minZ() - margin);
    result.max.set(box.maxX() + margin, box.maxY() + margin, box.maxZ() + margin);
  }

  /** Likewise with a skin, whose joints' rows start at {@code from}. */
  void measure(float margin, float[] rows, int from, Box result) {
    float minX = Float.POSITIVE_INFINITY;
    float minY = minX;
    float minZ = minX;
    float maxX = -minX;
    float maxY = maxX;
    float maxZ = maxX;
    float widest = 0;
    for (int ball = 0; ball < balls.length; ball += BALL_FLOATS) {
      float radius = balls[ball + 4] + margin;
      float cx = balls[ball + 1];
      float cy = balls[ball + 2];
      float cz = balls[ball + 3];
      int at = from + 12 * (int) balls[ball];
      float x = rows[at] * cx + rows[at + 1] * cy + rows[at + 2] * cz + rows[at + 3];
      float y = rows[at + 4] * cx + rows[at + 5] * cy + rows[at + 6] * cz + rows[at + 7];
      float z = rows[at + 8] * cx + rows[at + 9] * cy + rows[at + 10] * cz + rows[at + 11];
      minX = x < minX ? x : minX;
      minY = y < minY ? y : minY;
      minZ = z < minZ ? z : minZ;
      maxX = x > maxX ? x : maxX;
      maxY = y > maxY ? y : maxY;
      maxZ = z > maxZ ? z : maxZ;
      // No row is longer than all three together.
      float stretch = squared(rows, at) + squared(rows, at + 4) + squared(rows, at + 8);
      float reach = radius * radius * stretch;
      widest = reach > widest ? reach : widest;
    }
    float reach = (float) Math.sqrt(widest);
    result.min.set(minX - reach, minY - reach, minZ - reach);
    result.max.set(maxX + reach, maxY + reach, maxZ + reach);
  }

  private static float squared(float[] rows, int at) {
    return rows[at] * rows[at] + rows[at + 1] * rows[at + 1] + rows[at + 2] * rows[at + 2];
  }
}
