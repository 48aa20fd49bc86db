package hotplate.gpu.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** Records barriers. */
public final class Barriers {
  private Barriers() {}

  /** Orders earlier accesses to any memory before later ones, each given by Vulkan's masks. */
  public static void memory(
      VkCommandBuffer commands, int fromStage, int fromAccess, int toStage, int toAccess) {
    try (MemoryStack stack = stackPush()) {
      var barrier =
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(fromAccess)
              .dstAccessMask(toAccess);
      vkCmdPipelineBarrier(commands, fromStage, toStage, 0, barrier, null, null);
    }
  }
}
