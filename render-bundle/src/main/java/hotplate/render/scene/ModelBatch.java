package hotplate.render.scene;

import static java.util.Objects.requireNonNull;

import hotplate.render.cache.Caches;
import hotplate.render.cache.GpuPrimitive;
import hotplate.render.vulkan.Commands;
import java.util.Arrays;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The instances of one primitive of a model. Each may stand in a pose of its own. */
public final class ModelBatch extends Batch {
  /** A mesh's, and then where its joints and its morph weights are among the frame's poses. */
  public static final int INSTANCE_WORDS = MeshBatch.INSTANCE_WORDS + 2;

  public final PartShape shape;

  /** For a shape that bends: the box round each instance before its transform. */
  private float[] posedBoxes = new float[0];

  private @Nullable GpuPrimitive gpuPrimitive;

  ModelBatch(PartShape shape, boolean seeThrough, boolean mirrored) {
    super(shape.primitive.mesh(), INSTANCE_WORDS, seeThrough, mirrored, true);
    this.shape = shape;
  }

  @Override
  Batch createAlike() {
    return new ModelBatch(shape, seeThrough, mirrored);
  }

  /** Gives the instance last added its pose. */
  void pose(int jointsAt, int morphsAt, Box posed) {
    int at = count() * INSTANCE_WORDS;
    words[at - 2] = Float.intBitsToFloat(jointsAt);
    words[at - 1] = Float.intBitsToFloat(morphsAt);
    if (posedBoxes.length < 6 * count()) {
      posedBoxes = Arrays.copyOf(posedBoxes, 12 * count());
    }
    at = 6 * (count() - 1);
    for (int axis = 0; axis < 3; axis++) {
      posedBoxes[at + axis] = (posed.min.get(axis) + posed.max.get(axis)) / 2;
      posedBoxes[at + axis + 3] = (posed.max.get(axis) - posed.min.get(axis)) / 2;
    }
  }

  @Override
  boolean instancesDiffer() {
    return shape.bends();
  }

  @Override
  void measureInstance(int instance, Vector3f centre, Vector3f extent) {
    int at = 6 * instance;
    centre.set(posedBoxes[at], posedBoxes[at + 1], posedBoxes[at + 2]);
    extent.set(posedBoxes[at + 3], posedBoxes[at + 4], posedBoxes[at + 5]);
  }

  @Override
  void resolve(Caches caches) {
    gpuPrimitive = caches.primitives.get(shape.primitive);
    gpuPrimitive.keepTextures(caches);
  }

  public GpuPrimitive gpuPrimitive() {
    return requireNonNull(gpuPrimitive);
  }

  @Override
  float meshGrain() {
    return gpuPrimitive().grain();
  }

  @Override
  void bindMesh(Commands commands) {
    gpuPrimitive().bind(commands);
  }
}
