package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;

import hotplate.render.cache.GpuMesh;
import hotplate.render.scene.Batch;
import hotplate.render.vulkan.Raster;
import java.util.List;

/** How the mesh shaders read their vertices and instances. */
final class MeshLayout {
  private static final int PLACING_ATTRIBUTES = 4;
  private static final List<Integer> STRIDES =
      List.of(GpuMesh.VERTEX_BYTES, Batch.INSTANCE_WORDS * Integer.BYTES);
  private static final List<Raster.Attribute> ATTRIBUTES =
      List.of(
          new Raster.Attribute(0, VK_FORMAT_R32G32B32_SFLOAT, 0),
          new Raster.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 0),
          new Raster.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 16),
          new Raster.Attribute(1, VK_FORMAT_R32G32B32A32_SFLOAT, 32),
          new Raster.Attribute(1, VK_FORMAT_B8G8R8A8_UNORM, 48),
          new Raster.Attribute(0, VK_FORMAT_R32G32B32_SFLOAT, GpuMesh.NORMAL_OFFSET),
          new Raster.Attribute(0, VK_FORMAT_R32G32B32A32_SFLOAT, GpuMesh.COLOR_OFFSET),
          new Raster.Attribute(0, VK_FORMAT_R32G32_SFLOAT, GpuMesh.UV_OFFSET));

  private MeshLayout() {}

  static Raster shaded(boolean mirrored, boolean seeThrough, boolean uvs) {
    Raster.Depth depth = seeThrough ? Raster.Depth.TESTED : Raster.Depth.WRITTEN;
    return new Raster(
        STRIDES,
        ATTRIBUTES.subList(0, ATTRIBUTES.size() - (uvs ? 0 : 1)),
        faces(mirrored),
        depth,
        seeThrough);
  }

  static Raster depthOnly(boolean mirrored) {
    return new Raster(
        STRIDES,
        ATTRIBUTES.subList(0, PLACING_ATTRIBUTES),
        faces(mirrored),
        Raster.Depth.WRITTEN,
        false);
  }

  private static Raster.Faces faces(boolean mirrored) {
    return mirrored ? Raster.Faces.CLOCKWISE : Raster.Faces.COUNTER_CLOCKWISE;
  }
}
