package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;

import hotplate.render.cache.GpuMesh;
import hotplate.render.scene.MeshBatch;
import hotplate.render.vulkan.RasterState;
import java.util.List;

/** How the mesh shaders read their vertices and instances. */
final class MeshLayout {
  private static final int PLACING_ATTRIBUTES = 4;
  private static final List<Integer> STRIDES =
      List.of(GpuMesh.VERTEX_BYTES, MeshBatch.INSTANCE_WORDS * Integer.BYTES);
  private static final List<RasterState.Attribute> ATTRIBUTES =
      List.of(
          new RasterState.Attribute(0, VK_FORMAT_R32G32B32_SFLOAT, 0),
          new RasterState.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 0),
          new RasterState.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 16),
          new RasterState.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 32),
          new RasterState.Attribute(1, VK_FORMAT_B8G8R8A8_UNORM, 48),
          new RasterState.Attribute(0, VK_FORMAT_R32G32B32_SFLOAT, GpuMesh.NORMAL_OFFSET),
          new RasterState.Attribute(0, VK_FORMAT_R32G32B32A32_SFLOAT, GpuMesh.COLOR_OFFSET),
          new RasterState.Attribute(0, VK_FORMAT_R32G32_SFLOAT, GpuMesh.UV_OFFSET));

  private MeshLayout() {}

  static RasterState shaded(boolean mirrored, boolean seeThrough, boolean uvs) {
    RasterState.Depth depth = seeThrough ? RasterState.Depth.TESTED : RasterState.Depth.WRITTEN;
    return new RasterState(
        STRIDES,
        ATTRIBUTES.subList(0, ATTRIBUTES.size() - (uvs ? 0 : 1)),
        faces(mirrored),
        depth,
        seeThrough);
  }

  static RasterState depthOnly(boolean mirrored) {
    return new RasterState(
        STRIDES,
        ATTRIBUTES.subList(0, PLACING_ATTRIBUTES),
        faces(mirrored),
        RasterState.Depth.WRITTEN,
        false);
  }

  static RasterState.Faces faces(boolean mirrored) {
    return mirrored ? RasterState.Faces.CLOCKWISE : RasterState.Faces.COUNTER_CLOCKWISE;
  }
}
