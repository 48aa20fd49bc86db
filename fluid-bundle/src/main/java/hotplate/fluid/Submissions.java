package hotplate.fluid;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK12.VK_SEMAPHORE_TYPE_TIMELINE;
import static org.lwjgl.vulkan.VK12.vkGetSemaphoreCounterValue;
import static org.lwjgl.vulkan.VK12.vkWaitSemaphores;

import hotplate.gpu.pipeline.CommandPool;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreTypeCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreWaitInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkTimelineSemaphoreSubmitInfo;

/** Allocates command buffers, and submits those that are queued together in one batch. */
final class Submissions {
  private static final long POLL_NANOS = 10_000_000;

  /** A submission costs an H200 about 20 µs, as much as a step of a small grid. */
  private static final int MOST_WAITING = 128;

  /** A device that has nothing to do is not kept waiting for so many. */
  private static final int FIRST_WAITING = 12;

  private final boolean polls;
  private final VkDevice vk;
  private final VkQueue queue;
  private final CommandPool pool;
  private final long timeline;
  private final List<VkCommandBuffer> waiting = new ArrayList<>();
  private long submitted;
  private boolean idle = true;

  Submissions(Resources resources) {
    polls = !resources.device().adapter().software();
    vk = resources.device().vk();
    queue = resources.device().queue();
    pool =
        new CommandPool(
            vk, resources.device().queueFamily(), VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
    resources.onClose(pool::close);
    try (MemoryStack stack = stackPush()) {
      LongBuffer made = stack.mallocLong(1);
      var type =
          VkSemaphoreTypeCreateInfo.calloc(stack)
              .sType$Default()
              .semaphoreType(VK_SEMAPHORE_TYPE_TIMELINE);
      check(
          vkCreateSemaphore(
              vk, VkSemaphoreCreateInfo.calloc(stack).sType$Default().pNext(type), null, made),
          "vkCreateSemaphore");
      timeline = made.get(0);
      resources.onClose(() -> vkDestroySemaphore(vk, timeline, null));
    }
  }

  VkCommandBuffer allocate() {
    return pool.allocate();
  }

  /** Replaces the commands of a buffer that is not in use. They may be queued many times over. */
  static void record(VkCommandBuffer commands, Runnable recorder) {
    try (MemoryStack stack = stackPush()) {
      var info =
          VkCommandBufferBeginInfo.calloc(stack)
              .sType$Default()
              .flags(VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT);
      check(vkBeginCommandBuffer(commands, info), "vkBeginCommandBuffer");
      recorder.run();
      check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
    }
  }

  /** Returns a ticket for {@link #await}. */
  long add(VkCommandBuffer commands) {
    long ticket = submitted + 1;
    waiting.add(commands);
    if (waiting.size() >= (idle ? FIRST_WAITING : MOST_WAITING)) {
      flush();
    }
    return ticket;
  }

  /** Submits what waits, and returns the ticket of all work so far. */
  long flush() {
    if (waiting.isEmpty()) {
      return submitted;
    }
    try (MemoryStack stack = stackPush()) {
      PointerBuffer buffers = stack.mallocPointer(waiting.size());
      waiting.forEach(buffers::put);
      var values =
          VkTimelineSemaphoreSubmitInfo.calloc(stack)
              .sType$Default()
              .pSignalSemaphoreValues(stack.longs(submitted + 1));
      var info =
          VkSubmitInfo.calloc(stack)
              .sType$Default()
              .pNext(values)
              .pCommandBuffers(buffers.flip())
              .pSignalSemaphores(stack.longs(timeline));
      synchronized (queue) {
        check(vkQueueSubmit(queue, info, VK_NULL_HANDLE), "vkQueueSubmit");
      }
    }
    waiting.clear();
    idle = false;
    return ++submitted;
  }

  /**
   * Waits for all work. It polls at first, as CUDA does: being woken by the driver takes longer
   * than a whole step of a small grid.
   */
  void finish() {
    long ticket = flush();
    long[] reached = {0};
    long end = System.nanoTime() + POLL_NANOS;
    while (polls && reached[0] < ticket && System.nanoTime() < end) {
      check(vkGetSemaphoreCounterValue(vk, timeline, reached), "vkGetSemaphoreCounterValue");
    }
    await(ticket);
    idle = true;
  }

  void await(long ticket) {
    if (ticket > submitted) {
      flush();
    }
    try (MemoryStack stack = stackPush()) {
      var info =
          VkSemaphoreWaitInfo.calloc(stack)
              .sType$Default()
              .semaphoreCount(1)
              .pSemaphores(stack.longs(timeline))
              .pValues(stack.longs(ticket));
      check(vkWaitSemaphores(vk, info, -1L), "vkWaitSemaphores");
    }
  }
}
