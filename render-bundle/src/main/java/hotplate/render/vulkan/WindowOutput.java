package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.Device;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.PresentException;
import hotplate.gpu.VulkanException;
import hotplate.gpu.Window;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.slf4j.LoggerFactory;

/**
 * Shows pictures in a window, and remakes its swapchain whenever that stops fitting. After an error
 * it remakes the swapchain, after another the surface too, and in the end it gives up.
 */
public final class WindowOutput implements Output {
  /** Frames that are not shown come slowly, so these outlast a screen that is being replugged. */
  private static final int MOST_FAILURES = 8;

  /** More than one, since a presenter may tell of a failure a frame late. */
  private static final int FRAMES_TO_RECOVER = 3;

  private final Device device;
  private final Window window;
  private final Presenter presenter;
  private final IntBuffer index = BufferUtils.createIntBuffer(1);
  private final LongBuffer chainHandle = BufferUtils.createLongBuffer(1);
  private final LongBuffer drawn = BufferUtils.createLongBuffer(1);
  private final VkPresentInfoKHR presentInfo = VkPresentInfoKHR.create().sType$Default();
  private @Nullable Swapchain swapchain;
  private boolean outdated;
  private boolean hidden;
  private long waitedNanos;
  private int failures;
  private int shownSinceFailure;

  public WindowOutput(Device device, Window window, Presenter presenter) {
    this.device = device;
    this.window = window;
    this.presenter = presenter;
    presentInfo
        .swapchainCount(1)
        .pSwapchains(chainHandle)
        .pImageIndices(index)
        .pWaitSemaphores(drawn);
  }

  @Override
  public int width() {
    return window.minimised() ? 0 : window.widthPixels();
  }

  @Override
  public int height() {
    return window.minimised() ? 0 : window.heightPixels();
  }

  @Override
  public void setHidden(boolean now) {
    hidden = now;
    // A window has room for one swapchain.
    if (hidden) {
      dropSwapchain();
    }
  }

  @Override
  public long waitedNanos() {
    return waitedNanos;
  }

  @Override
  public boolean show(Frames frames, GpuImage picture, boolean vsync) {
    Frame frame = frames.current();
    long start = System.nanoTime();
    Swapchain chain;
    try {
      chain = acquire(frame, vsync);
      if (chain == null && outdated) {
        chain = acquire(frame, vsync);
      }
    } catch (VulkanException | ProblemException e) {
      frames.submit();
      recover(e);
      return false;
    }
    waitedNanos = System.nanoTime() - start;
    if (chain == null) {
      frames.submit();
      return false;
    }
    chain.fill(frame, index.get(0), picture);
    frame.passDone("present");
    drawn.put(0, chain.drawn(index.get(0)));
    frames.submit(drawn.get(0));
    start = System.nanoTime();
    try {
      boolean shown = accepted(presenter.present(device, presentInfo), "vkQueuePresentKHR");
      if (shown && ++shownSinceFailure == FRAMES_TO_RECOVER) {
        failures = 0;
      }
      return shown;
    } catch (VulkanException e) {
      recover(e);
      return false;
    } finally {
      waitedNanos += System.nanoTime() - start;
    }
  }

  private void recover(RuntimeException failure) {
    if (failure instanceof DeviceLostException) {
      throw failure;
    }
    LoggerFactory.getLogger(WindowOutput.class).info("Presenting: {}", failure.getMessage());
    shownSinceFailure = 0;
    dropSwapchain();
    if (++failures > 1) {
      window.discardSurface();
    }
    if (failures >= MOST_FAILURES) {
      throw new PresentException(device.adapter(), failure);
    }
  }

  /**
   * Returns the swapchain of which an image is now in {@link #index}, if there is one to be had.
   */
  private @Nullable Swapchain acquire(Frame frame, boolean vsync) {
    int width = width();
    int height = height();
    if (hidden || width == 0 || height == 0) {
      return null;
    }
    if (swapchain == null || outdated || !swapchain.madeFor(width, height, vsync)) {
      dropSwapchain();
      swapchain = Swapchain.create(device, window, width, height, vsync);
      outdated = false;
    }
    if (swapchain == null) {
      return null;
    }
    chainHandle.put(0, swapchain.handle());
    int result = presenter.acquire(device, swapchain.handle(), frame.acquired, index);
    return accepted(result, "vkAcquireNextImageKHR") ? swapchain : null;
  }

  /** A suboptimal image is still used, since its semaphore has been signalled. */
  private boolean accepted(int result, String call) {
    outdated |= result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
    return result != VK_ERROR_OUT_OF_DATE_KHR
        && (check(result, call) == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR);
  }

  private void dropSwapchain() {
    if (swapchain != null) {
      presenter.finish();
      device.waitIdle();
      swapchain.close();
      swapchain = null;
    }
  }

  @Override
  public void close() {
    dropSwapchain();
    presenter.close();
  }
}
