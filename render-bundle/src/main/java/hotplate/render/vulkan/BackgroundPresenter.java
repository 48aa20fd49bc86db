package hotplate.render.vulkan;

import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import hotplate.gpu.Device;
import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkPresentInfoKHR;

/**
 * Presents on a thread of its own. A software driver finishes a frame before it returns from
 * presenting it, and meanwhile the game can tick and describe the next one. What the display
 * answers is passed on by the next {@link #acquire}.
 */
public final class BackgroundPresenter implements Presenter {
  private final Presenter display;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          work -> {
            var made = new Thread(work, "hotplate-present");
            made.setDaemon(true);
            return made;
          });
  private @Nullable CompletableFuture<Integer> presenting;

  public BackgroundPresenter(Presenter display) {
    this.display = display;
  }

  @Override
  public int acquire(Device device, long swapchain, long semaphore, IntBuffer index) {
    int earlier = takeResult();
    if (earlier != VK_SUCCESS && earlier != VK_SUBOPTIMAL_KHR) {
      return earlier;
    }
    int result = display.acquire(device, swapchain, semaphore, index);
    return result == VK_SUCCESS ? earlier : result;
  }

  /** The struct is read until the next call of another method. */
  @Override
  public int present(Device device, VkPresentInfoKHR info) {
    presenting = CompletableFuture.supplyAsync(() -> display.present(device, info), thread);
    return VK_SUCCESS;
  }

  @Override
  public void finish() {
    takeResult();
  }

  private int takeResult() {
    CompletableFuture<Integer> last = presenting;
    presenting = null;
    return last == null ? VK_SUCCESS : last.join();
  }

  @Override
  public void close() {
    thread.shutdown();
  }
}
