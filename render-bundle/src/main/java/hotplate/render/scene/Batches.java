package hotplate.render.scene;

import hotplate.api.asset.MeshData;
import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.scene.Material;
import hotplate.render.cache.Caches;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a frame's instances into batches, which are kept from frame to frame while they are used.
 */
public final class Batches {
  private static final int SWEEP_FRAMES = 16;

  /** A mesh in one material, with a batch for each way of drawing it. */
  private static final class Pairing {
    final MeshData mesh;
    final Object material;
    final boolean seeThrough;
    final @Nullable Batch[] first = new Batch[4];
    final @Nullable Batch[] filling = new Batch[4];
    long usedFrame;

    Pairing(MeshData mesh, Object material) {
      this.mesh = mesh;
      this.material = material;
      seeThrough =
          material instanceof PartShape shape
              ? shape.seeThrough()
              : ((Material) material).color().alpha() < 1;
    }

    Batch createBatch(boolean seeThrough, boolean mirrored) {
      return material instanceof PartShape shape
          ? new ModelBatch(shape, seeThrough, mirrored)
          : new MeshBatch(mesh, RenderMaterial.of((Material) material), seeThrough, mirrored);
    }
  }

  /** The batches that have instances, in the order of their first ones. */
  public final List<Batch> active = new ArrayList<>();

  /** Round every instance, after {@link #upload}. */
  public final Box bounds = new Box();

  /** Round those that cast shadows. */
  public final Box casters = new Box();

  private final Frames frames;
  private final Pool<Pairing> pool;
  private final IdentityHashMap<MeshData, Map<Object, Handle<Pairing>>> byMesh =
      new IdentityHashMap<>();
  private final BiConsumer<Handle<Pairing>, Pairing> dropIfOld = this::dropIfOld;
  private @Nullable Pairing last;
  private long frameNumber;
  private int instances;
  private boolean hasModels;

  Batches(Allocator allocator, Frames frames) {
    this.frames = frames;
    pool = allocator.pool("material", 128, 1);
  }

  void clear() {
    active.forEach(Batch::clear);
    active.clear();
    bounds.clear();
    casters.clear();
    last = null;
    hasModels = false;
    if (++frameNumber % SWEEP_FRAMES == 0) {
      pool.forEach(dropIfOld);
    }
  }

  private void dropIfOld(Handle<Pairing> handle, Pairing pairing) {
    if (frameNumber - pairing.usedFrame > SWEEP_FRAMES) {
      Map<Object, Handle<Pairing>> materials = Objects.requireNonNull(byMesh.get(pairing.mesh));
      materials.remove(pairing.material);
      if (materials.isEmpty()) {
        byMesh.remove(pairing.mesh);
      }
      pool.free(handle);
    }
  }

  void add(MeshData mesh, Material material, Matrix4fc transform, int argb) {
    Batch batch = place(mesh, material, transform, false, argb);
    if (batch != null && batch.count() == Batch.CAPACITY) {
      batch.upload(frames.current().arena);
    }
  }

  /**
   * Adds a part of a model.
   *
   * @param flipped whether its skin mirrors it
   * @param posed the box round it in its pose, before the transform
   */
  void add(
      PartShape shape,
      Matrix4fc transform,
      boolean flipped,
      int argb,
      int jointsAt,
      int morphsAt,
      Box posed) {
    if (place(shape.primitive.mesh(), shape, transform, flipped, argb)
        instanceof ModelBatch batch) {
      hasModels = true;
      batch.pose(jointsAt, morphsAt, posed);
      if (batch.count() == Batch.CAPACITY) {
        batch.upload(frames.current().arena);
      }
    }
  }

  /**
   * Takes a {@link Material} or a {@link PartShape}, and returns the batch that the instance went
   * to.
   */
  private @Nullable Batch place(
      MeshData mesh, Object material, Matrix4fc transform, boolean flipped, int argb) {
    Pairing pairing = last;
    if (pairing == null || pairing.mesh != mesh || pairing.material != material) {
      if (mesh.indexCount() == 0) {
        return null;
      }
      pairing = find(mesh, material);
      last = pairing;
    }
    boolean seeThrough = pairing.seeThrough || argb >>> 24 != 0xff;
    boolean mirrored =
        flipped
            != ((transform.properties() & Matrix4fc.PROPERTY_TRANSLATION) == 0
                && transform.determinant3x3() < 0);
    int way = (seeThrough ? 1 : 0) | (mirrored ? 2 : 0);
    Batch batch = pairing.filling[way];
    if (batch == null || batch.count() == Batch.CAPACITY) {
      batch = start(pairing, way, seeThrough, mirrored);
    }
    batch.add(transform, argb);
    return batch;
  }

  private Batch start(Pairing pairing, int way, boolean seeThrough, boolean mirrored) {
    Batch full = pairing.filling[way];
    Batch batch = full == null ? pairing.first[way] : full.next();
    if (batch == null) {
      batch = pairing.createBatch(seeThrough, mirrored);
      pairing.first[way] = batch;
    }
    pairing.filling[way] = batch;
    active.add(batch);
    return batch;
  }

  private Pairing find(MeshData mesh, Object material) {
    Map<Object, Handle<Pairing>> materials = byMesh.computeIfAbsent(mesh, key -> new HashMap<>(2));
    Handle<Pairing> handle = materials.get(material);
    if (handle == null) {
      handle = pool.add(new Pairing(mesh, material));
      materials.put(material, handle);
    }
    Pairing pairing = pool.get(handle);
    if (pairing.usedFrame != frameNumber) {
      pairing.usedFrame = frameNumber;
      Arrays.fill(pairing.filling, null);
    }
    return pairing;
  }

  /** Sends the remaining instances, and any new mesh or texture, to the GPU. */
  public void upload(Caches caches) {
    Frame frame = frames.current();
    instances = 0;
    for (int i = 0; i < active.size(); i++) {
      Batch batch = active.get(i);
      batch.resolve(caches);
      if (batch.count() < Batch.CAPACITY) {
        batch.upload(frame.arena);
      }
      instances += batch.count();
      bounds.add(batch.bounds);
      if (batch.castsShadow()) {
        casters.add(batch.bounds);
      }
    }
    frame.copies.finishMeshes();
  }

  /** Whether any batch is a {@link ModelBatch}. */
  public boolean hasModels() {
    return hasModels;
  }

  /** How many instances were uploaded. */
  public int instances() {
    return instances;
  }
}
