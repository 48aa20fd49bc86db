package hotplate.render.vulkan;

import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import hotplate.gpu.Device;
import java.nio.IntBuffer;
import org.lwjgl.vulkan.VkPresentInfoKHR;

/**
 * The two calls by which a display says that a swapchain no longer suits it. Both give a VkResult.
 */
public interface Presenter {
  /** Calls {@code vkAcquireNextImageKHR}, giving up after a quarter of a second. */
  default int acquire(Device device, long swapchain, long semaphore, IntBuffer index) {
    return vkAcquireNextImageKHR(
        device.vk(), swapchain, 250_000_000L, semaphore, VK_NULL_HANDLE, index);
  }

  /** Calls {@code vkQueuePresentKHR}. */
  default int present(Device device, VkPresentInfoKHR info) {
    synchronized (device.queue()) {
      return vkQueuePresentKHR(device.queue(), info);
    }
  }

  /** Waits until no call is using the swapchain. */
  default void finish() {}

  /** Call last, after {@link #finish}. */
  default void close() {}
}
