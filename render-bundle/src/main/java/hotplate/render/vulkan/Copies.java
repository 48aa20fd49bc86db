package hotplate.render.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_INDEX_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_UNIFORM_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;

import hotplate.gpu.GpuBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkOffset3D;

/** Records copies between buffers and images, through structs that it reuses. */
public final class Copies {
  private static final int COLOR = VK_IMAGE_ASPECT_COLOR_BIT;

  private final Commands commands;
  private final Arena arena;
  private final VkBufferCopy.Buffer bufferCopy = VkBufferCopy.create(1);
  private final VkBufferImageCopy.Buffer region = VkBufferImageCopy.create(1);
  private final VkOffset3D regionCorner = region.imageOffset();
  private final VkExtent3D regionSize = region.imageExtent();
  private final VkImageCopy.Buffer imageCopy = VkImageCopy.create(1);
  private final VkExtent3D imageCopySize = imageCopy.extent();
  private final VkImageBlit.Buffer blit = VkImageBlit.create(1);
  private final VkOffset3D blitFromSize = blit.srcOffsets(1);
  private final VkOffset3D blitToSize = blit.dstOffsets(1);
  private final VkImageSubresourceLayers blitFrom = blit.srcSubresource();
  private final VkImageSubresourceLayers blitTo = blit.dstSubresource();
  private boolean wroteMeshes;

  Copies(Commands commands, Arena arena) {
    this.commands = commands;
    this.arena = arena;
    region.imageSubresource().set(COLOR, 0, 0, 1);
    imageCopy.srcSubresource().set(COLOR, 0, 0, 1);
    imageCopy.dstSubresource().set(COLOR, 0, 0, 1);
  }

  /** Fills a new buffer of vertices and indices from the arena's latest room. */
  public void toMesh(GpuBuffer target) {
    toMesh(arena.buffer(), arena.offsetBytes(), target, 0, target.sizeBytes());
  }

  /** Likewise for any range of a buffer, which no frame in flight may be reading. */
  public void toMesh(long source, int fromBytes, GpuBuffer target, int toBytes, long sizeBytes) {
    bufferCopy.srcOffset(fromBytes).dstOffset(toBytes).size(sizeBytes);
    vkCmdCopyBuffer(commands.vk, source, target.handle(), bufferCopy);
    wroteMeshes = true;
  }

  /** Makes the meshes copied so far ready to draw. */
  public void finishMeshes() {
    if (wroteMeshes) {
      commands.afterCopies(
          VK_PIPELINE_STAGE_VERTEX_INPUT_BIT
              | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT
              | VK_PIPELINE_STAGE_VERTEX_SHADER_BIT
              | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
          VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT
              | VK_ACCESS_INDEX_READ_BIT
              | VK_ACCESS_UNIFORM_READ_BIT
              | VK_ACCESS_SHADER_READ_BIT);
      wroteMeshes = false;
    }
  }

  /** Fills a part of an image from the arena's latest room, and leaves it ready to be sampled. */
  public void toImage(GpuImage target, int x, int y, int width, int height) {
    commands.use(target, ImageUse.COPY_TO);
    place(arena.offsetBytes(), x, y, width, height);
    vkCmdCopyBufferToImage(
        commands.vk, arena.buffer(), target.handle, ImageUse.COPY_TO.layout, region);
    if (target.levels > 1) {
      fillLevels(target);
    }
    commands.use(target, ImageUse.SAMPLED);
  }

  /** Fills an image with zeros. */
  public void clear(GpuImage target) {
    commands.use(target, ImageUse.COPY_TO);
    try (MemoryStack stack = stackPush()) {
      var whole = VkImageSubresourceRange.malloc(stack).set(COLOR, 0, target.levels, 0, 1);
      vkCmdClearColorImage(
          commands.vk,
          target.handle,
          ImageUse.COPY_TO.layout,
          VkClearColorValue.calloc(stack),
          whole);
    }
  }

  /** Copies a whole image to where the host can read it, once the frame has finished. */
  public void toHost(GpuImage source, GpuBuffer target) {
    commands.use(source, ImageUse.COPY_FROM);
    place(0, 0, 0, source.width(), source.height());
    vkCmdCopyImageToBuffer(
        commands.vk, source.handle, ImageUse.COPY_FROM.layout, target.handle(), region);
    commands.afterCopies(VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
  }

  /**
   * Fills a swapchain's image, and leaves it ready to be presented.
   *
   * @param sameBytes whether it has the source's size and order of channels
   */
  void toWindow(GpuImage source, long target, int width, int height, boolean sameBytes) {
    commands.use(source, ImageUse.COPY_FROM);
    commands.imageBarrier(target, COLOR, 0, 1, ImageUse.ACQUIRED, ImageUse.COPY_TO);
    if (sameBytes) {
      imageCopySize.set(width, height, 1);
      vkCmdCopyImage(
          commands.vk,
          source.handle,
          ImageUse.COPY_FROM.layout,
          target,
          ImageUse.COPY_TO.layout,
          imageCopy);
    } else {
      blit(source, 0, target, 0, width, height);
    }
    commands.imageBarrier(target, COLOR, 0, 1, ImageUse.COPY_TO, ImageUse.PRESENT);
  }

  private void fillLevels(GpuImage image) {
    for (int level = 0; level < image.levels; level++) {
      commands.imageBarrier(image.handle, COLOR, level, 1, ImageUse.COPY_TO, ImageUse.COPY_FROM);
      int next = level + 1;
      if (next < image.levels) {
        blit(
            image,
            level,
            image.handle,
            next,
            side(image.width(), next),
            side(image.height(), next));
      }
    }
    image.use = ImageUse.COPY_FROM;
  }

  private void blit(GpuImage source, int level, long target, int toLevel, int width, int height) {
    blitFrom.set(COLOR, level, 0, 1);
    blitFromSize.set(side(source.width(), level), side(source.height(), level), 1);
    blitTo.set(COLOR, toLevel, 0, 1);
    blitToSize.set(width, height, 1);
    vkCmdBlitImage(
        commands.vk,
        source.handle,
        ImageUse.COPY_FROM.layout,
        target,
        ImageUse.COPY_TO.layout,
        blit,
        VK_FILTER_LINEAR);
  }

  private static int side(int pixels, int level) {
    return Math.max(1, pixels >> level);
  }

  private void place(int offsetBytes, int x, int y, int width, int height) {
    region.bufferOffset(offsetBytes);
    regionCorner.set(x, y, 0);
    regionSize.set(width, height, 1);
  }
}
