package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2B10G10R10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_A2R10G10B10_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.Device;
import hotplate.gpu.Window;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images at one size, each with the semaphore that presenting it waits for. */
final class Swapchain implements Resource {
  /** Pictures are already in sRGB, so no format that would encode them again will do. */
  private static final List<Integer> FORMATS =
      List.of(
          VK_FORMAT_B8G8R8A8_UNORM,
          VK_FORMAT_R8G8B8A8_UNORM,
          VK_FORMAT_A2B10G10R10_UNORM_PACK32,
          VK_FORMAT_A2R10G10B10_UNORM_PACK32);

  private final VkDevice vk;
  private final int wantedWidth;
  private final int wantedHeight;
  private final boolean vsync;
  private final int width;
  private final int height;
  private final int format;
  private final long handle;
  private final long[] images;
  private final long[] drawn;

  /** Returns nothing if the surface has no area, which it may learn before the window does. */
  static @Nullable Swapchain create(
      Device device, Window window, int width, int height, boolean vsync) {
    long surface = window.surface();
    int leastMode =
        !vsync
            ? VK_PRESENT_MODE_IMMEDIATE_KHR
            : window.stallsWhileHidden() ? VK_PRESENT_MODE_MAILBOX_KHR : VK_PRESENT_MODE_FIFO_KHR;
    VkPhysicalDevice physical = device.vk().getPhysicalDevice();
    try (MemoryStack stack = stackPush()) {
      IntBuffer supported = stack.mallocInt(1);
      check(
          vkGetPhysicalDeviceSurfaceSupportKHR(physical, device.queueFamily(), surface, supported),
          "vkGetPhysicalDeviceSurfaceSupportKHR");
      if (supported.get(0) == VK_FALSE) {
        throw cannotShow(device);
      }
      var limits = VkSurfaceCapabilitiesKHR.malloc(stack);
      check(
          vkGetPhysicalDeviceSurfaceCapabilitiesKHR(physical, surface, limits),
          "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
      return limits.maxImageExtent().width() == 0 || limits.maxImageExtent().height() == 0
          ? null
          : new Swapchain(device, surface, limits, width, height, vsync, leastMode);
    }
  }

  private Swapchain(
      Device device,
      long surface,
      VkSurfaceCapabilitiesKHR limits,
      int wantedWidth,
      int wantedHeight,
      boolean vsync,
      int leastMode) {
    this.vk = device.vk();
    this.wantedWidth = wantedWidth;
    this.wantedHeight = wantedHeight;
    this.vsync = vsync;
    VkExtent2D least = limits.minImageExtent();
    VkExtent2D most = limits.maxImageExtent();
    width = Math.max(least.width(), Math.min(most.width(), wantedWidth));
    height = Math.max(least.height(), Math.min(most.height(), wantedHeight));
    format = chooseFormat(device, surface);
    int wantedImages = Math.max(limits.minImageCount(), 3);
    try (MemoryStack stack = stackPush()) {
      var info =
          VkSwapchainCreateInfoKHR.calloc(stack)
              .sType$Default()
              .surface(surface)
              .minImageCount(
                  limits.maxImageCount() == 0
                      ? wantedImages
                      : Math.min(wantedImages, limits.maxImageCount()))
              .imageFormat(format)
              .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
              .imageArrayLayers(1)
              .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
              .preTransform(limits.currentTransform())
              .compositeAlpha(Integer.lowestOneBit(limits.supportedCompositeAlpha()))
              .presentMode(fastestMode(surface, leastMode, stack))
              .clipped(true);
      info.imageExtent().set(width, height);
      LongBuffer made = stack.mallocLong(1);
      check(vkCreateSwapchainKHR(vk, info, null, made), "vkCreateSwapchainKHR");
      handle = made.get(0);
    }
    int[] count = new int[1];
    check(vkGetSwapchainImagesKHR(vk, handle, count, null), "vkGetSwapchainImagesKHR");
    images = new long[count[0]];
    check(vkGetSwapchainImagesKHR(vk, handle, count, images), "vkGetSwapchainImagesKHR");
    drawn = new long[images.length];
    Arrays.setAll(drawn, image -> createSemaphore(vk));
  }

  private static ProblemException cannotShow(Device device) {
    return new ProblemException(
        device.adapter().name() + " cannot draw in this window",
        "choose another GPU in the settings; `hotplate doctor` lists them");
  }

  private static int chooseFormat(Device device, long surface) {
    VkPhysicalDevice physical = device.vk().getPhysicalDevice();
    String call = "vkGetPhysicalDeviceSurfaceFormatsKHR";
    int[] count = new int[1];
    check(vkGetPhysicalDeviceSurfaceFormatsKHR(physical, surface, count, null), call);
    VkSurfaceFormatKHR.Buffer offered = VkSurfaceFormatKHR.create(count[0]);
    check(vkGetPhysicalDeviceSurfaceFormatsKHR(physical, surface, count, offered), call);
    for (int format : FORMATS) {
      for (VkSurfaceFormatKHR each : offered) {
        if (each.format() == format && each.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR) {
          return format;
        }
      }
    }
    throw cannotShow(device);
  }

  private int fastestMode(long surface, int leastMode, MemoryStack stack) {
    IntBuffer count = stack.ints(16);
    IntBuffer modes = stack.mallocInt(count.get(0));
    check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(vk.getPhysicalDevice(), surface, count, modes),
        "vkGetPhysicalDeviceSurfacePresentModesKHR");
    // Immediate is mode 0, mailbox 1 and FIFO, which every surface has, 2.
    return IntStream.range(0, count.get(0))
        .map(modes::get)
        .filter(mode -> mode >= leastMode)
        .min()
        .orElse(VK_PRESENT_MODE_FIFO_KHR);
  }

  static long createSemaphore(VkDevice vk) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer made = stack.mallocLong(1);
      var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
      check(vkCreateSemaphore(vk, info, null, made), "vkCreateSemaphore");
      return made.get(0);
    }
  }

  long handle() {
    return handle;
  }

  long drawn(int image) {
    return drawn[image];
  }

  boolean madeFor(int width, int height, boolean vsync) {
    return width == wantedWidth && height == wantedHeight && vsync == this.vsync;
  }

  /** Records the copy of a picture over the whole of one image. */
  void fill(Frame frame, int image, GpuImage picture) {
    boolean sameBytes =
        picture.form().format() == format && picture.width() == width && picture.height() == height;
    frame.copies.toWindow(picture, images[image], width, height, sameBytes);
  }

  @Override
  public void close() {
    vkDestroySwapchainKHR(vk, handle, null);
    for (long semaphore : drawn) {
      vkDestroySemaphore(vk, semaphore, null);
    }
  }
}
