package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;

import hotplate.render.cache.GpuMesh;
import hotplate.render.cache.GpuPrimitive;
import hotplate.render.scene.MeshBatch;
import hotplate.render.scene.ModelBatch;
import hotplate.render.vulkan.RasterState;
import java.util.ArrayList;
import java.util.List;

/** How the shaders of models read their vertices and instances. */
final class ModelLayout {
  /** What the attributes after those of model_vertex.glsl are. */
  enum Use {
    SHADOW,
    BY_VERTEX,
    BY_PIXEL
  }

  private static final int VEC2 = VK_FORMAT_R32G32_SFLOAT;
  private static final int VEC3 = VK_FORMAT_R32G32B32_SFLOAT;
  private static final int VEC4 = VK_FORMAT_R32G32B32A32_SFLOAT;

  private ModelLayout() {}

  /**
   * An attribute that the primitive lacks points at its position: its shader makes no use of it.
   */
  static RasterState of(
      Use use, GpuPrimitive primitive, RasterState.Faces faces, boolean seeThrough) {
    int stride = GpuPrimitive.vertexBytes(primitive.hasMapping, primitive.hasSkin);
    int joints = primitive.hasSkin ? stride - GpuPrimitive.SKIN_BYTES : 0;
    List<RasterState.Attribute> attributes = new ArrayList<>();
    attributes.add(new RasterState.Attribute(0, VEC3, 0));
    for (int row = 0; row < 3; row++) {
      attributes.add(new RasterState.Attribute(1, VEC4, 16 * row));
    }
    attributes.add(
        new RasterState.Attribute(
            1, VK_FORMAT_R32G32_UINT, MeshBatch.INSTANCE_WORDS * Integer.BYTES));
    attributes.add(new RasterState.Attribute(0, VK_FORMAT_R16G16B16A16_UINT, joints));
    attributes.add(new RasterState.Attribute(0, VEC4, joints + 8));
    attributes.add(new RasterState.Attribute(0, VEC4, GpuMesh.COLOR_OFFSET));
    if (use != Use.SHADOW) {
      attributes.add(new RasterState.Attribute(1, VK_FORMAT_B8G8R8A8_UNORM, 48));
      attributes.add(new RasterState.Attribute(0, VEC3, GpuMesh.NORMAL_OFFSET));
    }
    if (use != Use.BY_VERTEX) {
      attributes.add(new RasterState.Attribute(0, VEC2, GpuMesh.UV_OFFSET));
      attributes.add(
          new RasterState.Attribute(
              0, VEC2, primitive.hasMapping ? GpuPrimitive.SECOND_UV_OFFSET : 0));
    }
    if (use == Use.BY_PIXEL) {
      attributes.add(
          new RasterState.Attribute(
              0, VEC4, primitive.hasMapping ? GpuPrimitive.TANGENT_OFFSET : 0));
    }
    return new RasterState(
        List.of(stride, ModelBatch.INSTANCE_WORDS * Integer.BYTES),
        attributes,
        faces,
        seeThrough ? RasterState.Depth.TESTED : RasterState.Depth.WRITTEN,
        seeThrough);
  }
}
