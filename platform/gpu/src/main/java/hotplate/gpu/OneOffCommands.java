package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import java.util.function.Consumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Owns the command pool for work that is recorded, run and awaited in one call. */
final class OneOffCommands implements AutoCloseable {
  private final VkDevice vk;
  private final long pool;

  OneOffCommands(VkDevice vk, int queueFamily) {
    this.vk = vk;
    try (MemoryStack stack = stackPush()) {
      LongBuffer handle = stack.mallocLong(1);
      var info =
          VkCommandPoolCreateInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
              .queueFamilyIndex(queueFamily);
      check(vkCreateCommandPool(vk, info, null, handle), "vkCreateCommandPool");
      pool = handle.get(0);
    }
  }

  void run(VkQueue queue, Consumer<VkCommandBuffer> record) {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer handle = stack.mallocPointer(1);
      var allocation =
          VkCommandBufferAllocateInfo.calloc(stack)
              .sType$Default()
              .commandPool(pool)
              .commandBufferCount(1);
      check(vkAllocateCommandBuffers(vk, allocation, handle), "vkAllocateCommandBuffers");
      VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), vk);
      try {
        var begin =
            VkCommandBufferBeginInfo.calloc(stack)
                .sType$Default()
                .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
        check(vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
        fullBarrier(commands, stack);
        record.accept(commands);
        fullBarrier(commands, stack);
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(handle);
        check(vkQueueSubmit(queue, submit, VK_NULL_HANDLE), "vkQueueSubmit");
        check(vkQueueWaitIdle(queue), "vkQueueWaitIdle");
      } finally {
        vkFreeCommandBuffers(vk, pool, commands);
      }
    }
  }

  private static void fullBarrier(VkCommandBuffer commands, MemoryStack stack) {
    VkMemoryBarrier.Buffer barrier = VkMemoryBarrier.calloc(1, stack);
    barrier
        .get(0)
        .sType$Default()
        .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
        .dstAccessMask(
            VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT);
    vkCmdPipelineBarrier(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT,
        0,
        barrier,
        null,
        null);
  }

  @Override
  public void close() {
    vkDestroyCommandPool(vk, pool, null);
  }
}
