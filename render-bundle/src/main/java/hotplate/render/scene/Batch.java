package hotplate.render.scene;

import hotplate.api.asset.Bounds;
import hotplate.api.asset.MeshData;
import hotplate.render.cache.Caches;
import hotplate.render.vulkan.Arena;
import hotplate.render.vulkan.Commands;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * This frame's instances of one mesh in one material. They go to the GPU once, and each pass draws
 * the runs of them that it can see. A full batch is culled in groups, so that the CPU's work stays
 * small.
 */
public abstract sealed class Batch permits MeshBatch, ModelBatch {
  /** A batch this full is sent on at once, while it is still in the processor's cache. */
  static final int CAPACITY = 2048;

  private static final int GROUP_SIZE = 32;

  public final boolean seeThrough;

  /** Whether the transforms are reflections, which turn the triangles' winding round. */
  public final boolean mirrored;

  final MeshData mesh;
  private final int instanceWords;
  private final boolean castsShadow;

  /** Tells it from any other batch, in a hash. */
  private final long identity = ThreadLocalRandom.current().nextLong();

  private final Vector3f centre;
  private final Vector3f extent;
  private final float radius;
  final Box bounds = new Box();

  /** For each instance: three rows of a transform, a tint, and whatever its kind adds. */
  float[] words;

  private float[] boxes = new float[0];
  private int count;
  private int groupSize;
  private long buffer;
  private long offsetBytes;
  private float scale;
  private @Nullable Batch next;

  Batch(
      MeshData mesh, int instanceWords, boolean seeThrough, boolean mirrored, boolean castsShadow) {
    this.mesh = mesh;
    this.instanceWords = instanceWords;
    this.castsShadow = castsShadow && !seeThrough;
    words = new float[instanceWords];
    this.seeThrough = seeThrough;
    this.mirrored = mirrored;
    Bounds box = mesh.bounds();
    centre =
        new Vector3f(box.minX(), box.minY(), box.minZ())
            .add(box.maxX(), box.maxY(), box.maxZ())
            .mul(0.5f);
    extent = new Vector3f(box.maxX(), box.maxY(), box.maxZ()).sub(centre);
    radius = box.reach();
  }

  public boolean castsShadow() {
    return castsShadow;
  }

  public int count() {
    return count;
  }

  void clear() {
    count = 0;
  }

  /** The batch that takes over once this one is full and uploaded. They share one array. */
  Batch next() {
    if (next == null) {
      next = createAlike();
    }
    next.words = words;
    return next;
  }

  void add(Matrix4fc m, int argb) {
    int at = count++ * instanceWords;
    if (at == words.length) {
      words = Arrays.copyOf(words, 2 * at);
    }
    float[] to = words;
    // The tint is only copied, so its bits survive even if as a float they are a NaN.
    to[at + 12] = Float.intBitsToFloat(argb);
    to[at] = m.m00();
    to[at + 1] = m.m10();
    to[at + 2] = m.m20();
    to[at + 3] = m.m30();
    to[at + 4] = m.m01();
    to[at + 5] = m.m11();
    to[at + 6] = m.m21();
    to[at + 7] = m.m31();
    to[at + 8] = m.m02();
    to[at + 9] = m.m12();
    to[at + 10] = m.m22();
    to[at + 11] = m.m32();
  }

  /** Finds the GPU's copies of the mesh and the texture, uploading them if need be. */
  abstract void resolve(Caches caches);

  /** An empty batch that draws the same. */
  abstract Batch createAlike();

  abstract float meshGrain();

  abstract void bindMesh(Commands commands);

  /** Whether each instance has a shape of its own, which {@link #measureInstance} gives. */
  boolean instancesDiffer() {
    return false;
  }

  /** Writes the box round an instance before its transform. */
  void measureInstance(int instance, Vector3f centre, Vector3f extent) {}

  /** Copies the instances for the GPU, and works out the boxes that they are culled by. */
  void upload(Arena arena) {
    arena.reserve(count * instanceWords * Integer.BYTES);
    arena.floats().put(words, 0, count * instanceWords);
    buffer = arena.buffer();
    offsetBytes = arena.offsetBytes();
    scale = 0;
    for (int at = 0; at < 12; at++) {
      scale = at % 4 == 3 ? scale : Math.max(scale, Math.abs(words[at]));
    }
    groupSize = count < CAPACITY || seeThrough || instancesDiffer() ? 1 : GROUP_SIZE;
    if (boxes.length < 6 * groups()) {
      boxes = new float[12 * groups()];
    }
    bounds.clear();
    for (int group = 0; group < groups(); group++) {
      int at = 6 * group;
      if (groupSize == 1) {
        if (instancesDiffer()) {
          measureInstance(group, centre, extent);
        }
        measureOne(group * instanceWords, at);
      } else {
        measureGroup(group * GROUP_SIZE * instanceWords, at);
      }
      bounds.add(
          boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
    }
  }

  /** Finds the tight box round one instance. */
  private void measureOne(int from, int box) {
    for (int axis = 0; axis < 3; axis++) {
      int at = from + 4 * axis;
      float middle = centre.dot(words[at], words[at + 1], words[at + 2]) + words[at + 3];
      float reach =
          extent.dot(Math.abs(words[at]), Math.abs(words[at + 1]), Math.abs(words[at + 2]));
      boxes[box + axis] = middle - reach;
      boxes[box + axis + 3] = middle + reach;
    }
  }

  /**
   * Finds a looser box round a group: about the point between its first and last instances, and
   * wider by the largest one's reach. Sizes are compared by their bits, which takes no branch.
   */
  private void measureGroup(int from, int box) {
    float[] rows = words;
    int last = from + (GROUP_SIZE - 1) * instanceWords;
    for (int axis = 0; axis < 3; axis++) {
      float middle = (rows[from + 4 * axis + 3] + rows[last + 4 * axis + 3]) / 2;
      int spread = 0;
      int stretch = 0;
      for (int at = from + 4 * axis; at < last + instanceWords; at += instanceWords) {
        float squared =
            rows[at] * rows[at] + rows[at + 1] * rows[at + 1] + rows[at + 2] * rows[at + 2];
        spread = Math.max(spread, Float.floatToRawIntBits(Math.abs(rows[at + 3] - middle)));
        stretch = Math.max(stretch, Float.floatToRawIntBits(squared));
      }
      float reach =
          Float.intBitsToFloat(spread) + radius * (float) Math.sqrt(Float.intBitsToFloat(stretch));
      boxes[box + axis] = middle - reach;
      boxes[box + axis + 3] = middle + reach;
    }
  }

  /** How many groups there are. In a see-through batch, each is one instance. */
  public int groups() {
    return (count + groupSize - 1) / groupSize;
  }

  public boolean visible(int group, FrustumIntersection frustum) {
    int at = 6 * group;
    return frustum.testAab(
        boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
  }

  /** Writes the least x, y and z of a group, and then the greatest. */
  public void copyBox(int group, float[] target, int at) {
    System.arraycopy(boxes, 6 * group, target, at, 6);
  }

  /** A hash of this batch, a number and an instance's transform. The batch must not be full. */
  long outlineHash(int instance, long number) {
    long hash = mix(identity, number);
    for (int at = 0; at < 12; at++) {
      hash = mix(hash, Float.floatToRawIntBits(words[instance * instanceWords + at]));
    }
    return hash;
  }

  private static long mix(long hash, long value) {
    long spread = (hash ^ value) * 0x9e3779b97f4a7c15L;
    return spread ^ (spread >>> Integer.SIZE);
  }

  /** The first group that can be seen from the one given on, or {@link #groups} if none can. */
  public int nextVisible(int group, FrustumIntersection frustum) {
    int next = group;
    while (next < groups() && !visible(next, frustum)) {
      next++;
    }
    return next;
  }

  /** The square of the distance to a group's middle. */
  public float distanceSquared(int group, Vector3fc point) {
    int at = 6 * group;
    return point.distanceSquared(
        (boxes[at] + boxes[at + 3]) / 2,
        (boxes[at + 1] + boxes[at + 4]) / 2,
        (boxes[at + 2] + boxes[at + 5]) / 2);
  }

  /** Whether a sphere reaches the box round all the instances. */
  public boolean touches(Vector3fc centre, float radius) {
    return Intersectionf.testAabSphere(bounds.min, bounds.max, centre, radius * radius);
  }

  /** The side of a typical triangle of the first instance, in metres. */
  public float grainMetres() {
    return scale * meshGrain();
  }

  public void bind(Commands commands) {
    bindMesh(commands);
    commands.vertices(1, buffer, offsetBytes);
  }

  /** Draws what can be seen, starting with a visible group. Returns how many instances that was. */
  public int drawVisible(Commands commands, int firstGroup, FrustumIntersection frustum) {
    int drawn = 0;
    int from = firstGroup;
    while (from < groups()) {
      int to = from + 1;
      while (to < groups() && visible(to, frustum)) {
        to++;
      }
      drawn += draw(commands, from, to);
      from = nextVisible(to + 1, frustum);
    }
    return drawn;
  }

  /** Draws the groups from one up to another. Returns how many instances that was. */
  public int draw(Commands commands, int fromGroup, int toGroup) {
    int first = fromGroup * groupSize;
    int instances = Math.min(count, toGroup * groupSize) - first;
    commands.drawInstances(mesh.indexCount(), first, instances);
    return instances;
  }
}
