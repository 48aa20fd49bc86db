package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import hotplate.gpu.Device;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A 2D image with its memory, view and descriptor sets. It remembers how it was last used. */
public final class GpuImage implements Resource {
  /**
   * What kind of image to make.
   *
   * @param usage {@code VK_IMAGE_USAGE} bits
   */
  public record Form(int format, int usage, int samples, Bindings.Sampling sampling) {
    /** An image that is filled by copies, and sampled. */
    public static Form texture(int format, Bindings.Sampling sampling) {
      int copies = VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
      return new Form(format, VK_IMAGE_USAGE_SAMPLED_BIT | copies, 1, sampling);
    }

    /** An image that is filled by a compute shader, and sampled. */
    public static Form computed(int format) {
      int usage =
          VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
      return new Form(format, usage, 1, Bindings.Sampling.CLAMPED);
    }

    /** A depth buffer that is sampled afterwards. */
    public static Form depth(int format, int samples, Bindings.Sampling sampling) {
      int usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
      return new Form(format, usage, samples, sampling);
    }

    boolean isDepth() {
      return (usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    }
  }

  private final Bindings bindings;
  private final Form form;
  private final int width;
  private final int height;
  private final long allocation;
  private long sampledSet;
  private long nearestSet;
  private long storageSet;
  final int levels;
  final long handle;
  final long view;
  ImageUse use = ImageUse.NONE;

  /** Makes an image with one level. */
  public GpuImage(Bindings bindings, Form form, int width, int height) {
    this(bindings, form, width, height, 1);
  }

  /** Makes an image whose contents are undefined. */
  public GpuImage(Bindings bindings, Form form, int width, int height, int levels) {
    this.bindings = bindings;
    this.form = form;
    this.width = width;
    this.height = height;
    this.levels = levels;
    Device device = bindings.device();
    try (MemoryStack stack = stackPush()) {
      var info =
          VkImageCreateInfo.calloc(stack)
              .sType$Default()
              .imageType(VK_IMAGE_TYPE_2D)
              .format(form.format)
              .mipLevels(levels)
              .arrayLayers(1)
              .samples(form.samples)
              .usage(form.usage);
      info.extent().set(width, height, 1);
      var placement =
          VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
      LongBuffer made = stack.mallocLong(1);
      PointerBuffer memory = stack.mallocPointer(1);
      check(
          vmaCreateImage(device.allocator(), info, placement, made, memory, null),
          "vmaCreateImage");
      handle = made.get(0);
      allocation = memory.get(0);

      var viewInfo =
          VkImageViewCreateInfo.calloc(stack)
              .sType$Default()
              .image(handle)
              .viewType(VK_IMAGE_VIEW_TYPE_2D)
              .format(form.format);
      viewInfo.subresourceRange().set(aspect(), 0, levels, 0, 1);
      check(vkCreateImageView(device.vk(), viewInfo, null, made), "vkCreateImageView");
      view = made.get(0);
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Form form() {
    return form;
  }

  int aspect() {
    return form.isDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  }

  /** The descriptor set through which it is sampled. */
  public long sampled() {
    if (sampledSet == VK_NULL_HANDLE) {
      sampledSet = bindings.imageSet(Bindings.Kind.SAMPLED, view, form.sampling);
    }
    return sampledSet;
  }

  /** The descriptor set through which its largest level is sampled with no filter. */
  public long nearest() {
    if (nearestSet == VK_NULL_HANDLE) {
      nearestSet = bindings.imageSet(Bindings.Kind.SAMPLED, view, Bindings.Sampling.NEAREST);
    }
    return nearestSet;
  }

  /** The descriptor set through which a compute shader writes it. */
  public long storage() {
    if (storageSet == VK_NULL_HANDLE) {
      storageSet = bindings.imageSet(Bindings.Kind.STORAGE_IMAGE, view, form.sampling);
    }
    return storageSet;
  }

  @Override
  public void close() {
    if (sampledSet != VK_NULL_HANDLE) {
      bindings.sets(Bindings.Kind.SAMPLED).giveBack(sampledSet);
    }
    if (nearestSet != VK_NULL_HANDLE) {
      bindings.sets(Bindings.Kind.SAMPLED).giveBack(nearestSet);
    }
    if (storageSet != VK_NULL_HANDLE) {
      bindings.sets(Bindings.Kind.STORAGE_IMAGE).giveBack(storageSet);
    }
    vkDestroyImageView(bindings.device().vk(), view, null);
    vmaDestroyImage(bindings.device().allocator(), handle, allocation);
  }
}
