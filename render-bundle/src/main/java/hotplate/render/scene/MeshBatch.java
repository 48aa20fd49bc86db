package hotplate.render.scene;

import static java.util.Objects.requireNonNull;

import hotplate.api.asset.MeshData;
import hotplate.render.cache.Caches;
import hotplate.render.cache.GpuMesh;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.GpuImage;
import org.jspecify.annotations.Nullable;

/** The instances of a game's own mesh in one of its materials. */
public final class MeshBatch extends Batch {
  /** Three rows of a transform, and a tint. */
  public static final int INSTANCE_WORDS = 13;

  public final RenderMaterial material;
  private @Nullable GpuMesh gpuMesh;
  private @Nullable GpuImage texture;

  MeshBatch(MeshData mesh, RenderMaterial material, boolean seeThrough, boolean mirrored) {
    super(mesh, INSTANCE_WORDS, seeThrough, mirrored, material.castsShadow());
    this.material = material;
  }

  @Override
  Batch createAlike() {
    return new MeshBatch(mesh, material, seeThrough, mirrored);
  }

  @Override
  void resolve(Caches caches) {
    gpuMesh = caches.mesh(mesh);
    String id = material.textureId();
    texture = id.isEmpty() ? null : caches.textures.get(caches.assets.image(id));
  }

  public @Nullable GpuImage texture() {
    return texture;
  }

  @Override
  float meshGrain() {
    return requireNonNull(gpuMesh).grain();
  }

  @Override
  void bindMesh(Commands commands) {
    requireNonNull(gpuMesh).bind(commands);
  }
}
