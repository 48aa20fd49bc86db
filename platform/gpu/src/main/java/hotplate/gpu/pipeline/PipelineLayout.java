package hotplate.gpu.pipeline;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import hotplate.gpu.Device;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** Owns a pipeline layout, and makes compute pipelines that have it. */
public final class PipelineLayout implements AutoCloseable {
  private final Device device;
  private final long handle;

  /**
   * Makes the layout.
   *
   * @param stages the {@code VkShaderStageFlags} that may read the push constants
   * @param sets the layout of each set, from set 0 on
   */
  public PipelineLayout(Device device, int stages, int pushBytes, List<DescriptorSets> sets) {
    this.device = device;
    try (MemoryStack stack = stackPush()) {
      LongBuffer layouts = stack.mallocLong(sets.size());
      sets.forEach(set -> layouts.put(set.layout()));
      var info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(layouts.flip())
              .pPushConstantRanges(
                  VkPushConstantRange.calloc(1, stack).stageFlags(stages).size(pushBytes));
      LongBuffer made = stack.mallocLong(1);
      check(vkCreatePipelineLayout(device.vk(), info, null, made), "vkCreatePipelineLayout");
      handle = made.get(0);
    }
  }

  /** The {@code VkPipelineLayout}. */
  public long handle() {
    return handle;
  }

  /**
   * Compiles a {@code VkPipeline} through the device's cache. The caller destroys it.
   *
   * @param name names the shader in a failure
   * @param constants the bits of its specialization constants, from id 0 on
   */
  public long createCompute(String name, byte[] spirv, int... constants) {
    long module = device.createShaderModule(spirv);
    try (MemoryStack stack = stackPush()) {
      var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(handle);
      ShaderStages.fill(info.stage(), VK_SHADER_STAGE_COMPUTE_BIT, module, constants, stack);
      LongBuffer made = stack.mallocLong(1);
      check(
          vkCreateComputePipelines(device.vk(), device.pipelineCache(), info, null, made),
          "compiling " + name);
      return made.get(0);
    } finally {
      vkDestroyShaderModule(device.vk(), module, null);
    }
  }

  @Override
  public void close() {
    vkDestroyPipelineLayout(device.vk(), handle, null);
  }
}
