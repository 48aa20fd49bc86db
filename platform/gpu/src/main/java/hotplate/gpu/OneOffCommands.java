package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import hotplate.gpu.pipeline.Barriers;
import hotplate.gpu.pipeline.CommandPool;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Owns the command pool for work that is recorded, run and awaited in one call. */
final class OneOffCommands implements AutoCloseable {
  private final CommandPool pool;

  OneOffCommands(VkDevice vk, int queueFamily) {
    pool = new CommandPool(vk, queueFamily, VK_COMMAND_POOL_CREATE_TRANSIENT_BIT);
  }

  void run(VkQueue queue, Consumer<VkCommandBuffer> record) {
    VkCommandBuffer commands = pool.allocate();
    try (MemoryStack stack = stackPush()) {
      var begin =
          VkCommandBufferBeginInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
      check(vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
      fullBarrier(commands);
      record.accept(commands);
      fullBarrier(commands);
      check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
      var submit =
          VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
      check(vkQueueSubmit(queue, submit, VK_NULL_HANDLE), "vkQueueSubmit");
      check(vkQueueWaitIdle(queue), "vkQueueWaitIdle");
    } finally {
      pool.free(commands);
    }
  }

  private static void fullBarrier(VkCommandBuffer commands) {
    Barriers.memory(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_MEMORY_WRITE_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT,
        VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT);
  }

  @Override
  public void close() {
    pool.close();
  }
}
