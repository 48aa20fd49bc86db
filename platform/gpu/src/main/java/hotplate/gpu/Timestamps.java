package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.LongBuffer;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Times work on the GPU. On a device with no clock it records nothing, and every time is NaN. */
public final class Timestamps implements AutoCloseable {
  private final VkDevice vk;
  private final int count;
  private final long validMask;
  private final double tickMillis;
  private long pool;

  Timestamps(Device device, int count) {
    this.vk = device.vk();
    this.count = count;
    validMask = -1L >>> (Long.SIZE - device.timestampBits());
    tickMillis = device.limits().timestampPeriod() * 1e-6;
    if (device.timestampBits() > 0) {
      try (MemoryStack stack = stackPush()) {
        LongBuffer handle = stack.mallocLong(1);
        var info =
            VkQueryPoolCreateInfo.calloc(stack)
                .sType$Default()
                .queryType(VK_QUERY_TYPE_TIMESTAMP)
                .queryCount(count);
        check(vkCreateQueryPool(vk, info, null, handle), "vkCreateQueryPool");
        pool = handle.get(0);
      }
      vkResetQueryPool(vk, pool, 0, count);
    }
  }

  /** Records a reset of all of them. It goes before the first write, outside a render pass. */
  public void reset(VkCommandBuffer commands) {
    if (pool != VK_NULL_HANDLE) {
      vkCmdResetQueryPool(commands, pool, 0, count);
    }
  }

  /** Records the time at which all earlier commands have finished. */
  public void write(VkCommandBuffer commands, int index) {
    Objects.checkIndex(index, count);
    if (pool != VK_NULL_HANDLE) {
      vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, index);
    }
  }

  /** The time between two of them, or NaN until the GPU has written both. Never waits. */
  public double millisBetween(int from, int to) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer start = stack.mallocLong(1);
      LongBuffer end = stack.mallocLong(1);
      return read(from, start) && read(to, end)
          ? ((end.get(0) - start.get(0)) & validMask) * tickMillis
          : Double.NaN;
    }
  }

  private boolean read(int index, LongBuffer ticks) {
    Objects.checkIndex(index, count);
    return pool != VK_NULL_HANDLE
        && check(
                vkGetQueryPoolResults(
                    vk, pool, index, 1, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT),
                "vkGetQueryPoolResults")
            == VK_SUCCESS;
  }

  @Override
  public void close() {
    vkDestroyQueryPool(vk, pool, null);
    pool = VK_NULL_HANDLE;
  }
}
