package hotplate.gpu.pipeline;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkFreeCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;

/** Owns a command pool, and so the command buffers that come from it. */
public final class CommandPool implements AutoCloseable {
  private final VkDevice vk;
  private final long handle;

  /** Makes a pool with some {@code VkCommandPoolCreateFlags}. */
  public CommandPool(VkDevice vk, int queueFamily, int flags) {
    this.vk = vk;
    try (MemoryStack stack = stackPush()) {
      var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
      info.flags(flags).queueFamilyIndex(queueFamily);
      LongBuffer made = stack.mallocLong(1);
      check(vkCreateCommandPool(vk, info, null, made), "vkCreateCommandPool");
      handle = made.get(0);
    }
  }

  /** A new primary command buffer. */
  public VkCommandBuffer allocate() {
    try (MemoryStack stack = stackPush()) {
      var info = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
      info.commandPool(handle).commandBufferCount(1);
      PointerBuffer made = stack.mallocPointer(1);
      check(vkAllocateCommandBuffers(vk, info, made), "vkAllocateCommandBuffers");
      return new VkCommandBuffer(made.get(0), vk);
    }
  }

  /** Frees one buffer that is not in use. */
  public void free(VkCommandBuffer commands) {
    vkFreeCommandBuffers(vk, handle, commands);
  }

  /** Empties all of its buffers, none of which may be in use. */
  public void reset() {
    check(vkResetCommandPool(vk, handle, 0), "vkResetCommandPool");
  }

  @Override
  public void close() {
    vkDestroyCommandPool(vk, handle, null);
  }
}
