package hotplate.gpu.pipeline;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** Describes the shaders of a pipeline that is being made. */
public final class ShaderStages {
  private ShaderStages() {}

  /**
   * Fills in a stage that starts at {@code main}. It is valid until {@code stack} is popped.
   *
   * @param constants the bits of its specialization constants, from id 0 on
   */
  public static void fill(
      VkPipelineShaderStageCreateInfo info,
      int stage,
      long module,
      int[] constants,
      MemoryStack stack) {
    info.sType$Default().stage(stage).module(module).pName(stack.UTF8("main"));
    if (constants.length > 0) {
      var entries = VkSpecializationMapEntry.calloc(constants.length, stack);
      ByteBuffer values = stack.malloc(constants.length * Integer.BYTES);
      for (int id = 0; id < constants.length; id++) {
        entries.get(id).set(id, values.position(), Integer.BYTES);
        values.putInt(constants[id]);
      }
      info.pSpecializationInfo(
          VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(values.flip()));
    }
  }
}
