package hotplate.render.vulkan;

import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUBPASS_CONTENTS_INLINE;
import static org.lwjgl.vulkan.VK10.vkCmdBeginRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdClearAttachments;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkViewport;

/**
 * Records draws, dispatches and barriers into one command buffer, through structs that it reuses.
 */
public final class Commands {
  final VkCommandBuffer vk;
  private final Bindings bindings;
  private final ByteBuffer push = BufferUtils.createByteBuffer(Bindings.PUSH_BYTES);
  private final LongBuffer handle = BufferUtils.createLongBuffer(1);
  private final LongBuffer offset = BufferUtils.createLongBuffer(1);
  private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
  private final VkRect2D.Buffer scissor = VkRect2D.create(1);
  private final VkOffset2D scissorCorner = scissor.offset();
  private final VkExtent2D scissorSize = scissor.extent();
  private final VkMemoryBarrier.Buffer memoryBarrier = VkMemoryBarrier.create(1).sType$Default();
  private final VkImageMemoryBarrier.Buffer imageBarrier =
      VkImageMemoryBarrier.create(1)
          .sType$Default()
          .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
          .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
  private final VkImageSubresourceRange barrierRange = imageBarrier.subresourceRange();
  private final VkClearAttachment.Buffer fill =
      VkClearAttachment.create(1).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
  private final VkClearColorValue fillColor = fill.clearValue().color();
  private final VkClearRect.Buffer fillArea = VkClearRect.create(1).layerCount(1);
  private final VkExtent2D fillSize = fillArea.rect().extent();
  private final VkOffset2D fillCorner = fillArea.rect().offset();
  private final VkClearAttachment.Buffer farDepth =
      VkClearAttachment.create(1).aspectMask(VK_IMAGE_ASPECT_DEPTH_BIT);
  private final @Nullable Flushes flushes;
  private long boundPipeline;
  private boolean computing;
  private boolean inPass;
  private int drawCalls;

  Commands(VkCommandBuffer vk, Bindings bindings) {
    this.vk = vk;
    this.bindings = bindings;
    farDepth.clearValue().depthStencil().depth(1);
    flushes = bindings.device().adapter().software() ? new Flushes(bindings.device()) : null;
  }

  /** Call once the command buffer has begun. */
  void reset() {
    boundPipeline = VK_NULL_HANDLE;
    drawCalls = 0;
    if (flushes != null) {
      flushes.reset(vk);
    }
  }

  /** Has a software driver start on what is recorded so far. */
  void flush() {
    if (flushes != null) {
      flushes.flush(vk);
    }
  }

  void close() {
    if (flushes != null) {
      flushes.close();
    }
  }

  void beginPass(VkRenderPassBeginInfo info) {
    vkCmdBeginRenderPass(vk, info, VK_SUBPASS_CONTENTS_INLINE);
    computing = false;
    inPass = true;
  }

  /** Ends the render pass, if one was begun. */
  public void endPass() {
    if (inPass) {
      vkCmdEndRenderPass(vk);
      inPass = false;
    }
  }

  /** How many draws have been recorded. */
  public int drawCalls() {
    return drawCalls;
  }

  /** Readies an image for its next use, keeping its contents. */
  public void use(GpuImage image, ImageUse next) {
    if (image.use != ImageUse.SAMPLED || next != ImageUse.SAMPLED) {
      imageBarrier(image.handle, image.aspect(), 0, image.levels, image.use, next);
      image.use = next;
    }
  }

  void imageBarrier(
      long image, int aspect, int firstLevel, int levels, ImageUse from, ImageUse to) {
    imageBarrier.image(image).oldLayout(from.layout).newLayout(to.layout);
    imageBarrier.srcAccessMask(from.access).dstAccessMask(to.access);
    barrierRange.set(aspect, firstLevel, levels, 0, 1);
    vkCmdPipelineBarrier(vk, from.stages, to.stages, 0, null, null, imageBarrier);
  }

  /** Makes what copies have written to buffers visible to a stage. */
  public void afterCopies(int stages, int access) {
    memoryBarrier.srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT).dstAccessMask(access);
    vkCmdPipelineBarrier(vk, VK_PIPELINE_STAGE_TRANSFER_BIT, stages, 0, memoryBarrier, null, null);
  }

  /** Makes what a dispatch has written to buffers visible to vertex shaders. */
  public void beforeVertices() {
    memoryBarrier
        .srcAccessMask(VK_ACCESS_SHADER_WRITE_BIT)
        .dstAccessMask(VK_ACCESS_SHADER_READ_BIT);
    vkCmdPipelineBarrier(
        vk,
        VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
        VK_PIPELINE_STAGE_VERTEX_SHADER_BIT,
        0,
        memoryBarrier,
        null,
        null);
  }

  /** Orders two dispatches that write the same image. */
  public void betweenDispatches() {
    ImageUse use = ImageUse.STORAGE;
    memoryBarrier.srcAccessMask(use.access).dstAccessMask(use.access);
    vkCmdPipelineBarrier(vk, use.stages, use.stages, 0, memoryBarrier, null, null);
  }

  /**
   * Binds a pipeline, making it if this is its first use. Sets and constants then go to its kind.
   */
  public void bind(Pipeline pipeline) {
    computing = pipeline.computes();
    if (pipeline.handle() != boundPipeline) {
      boundPipeline = pipeline.handle();
      vkCmdBindPipeline(vk, bindPoint(), boundPipeline);
    }
  }

  /** Binds a descriptor set for the kind of pipeline last bound. */
  public void set(int index, long set) {
    vkCmdBindDescriptorSets(vk, bindPoint(), layout(), index, handle.put(0, set), null);
  }

  /** Binds set 2 or 3 for a pipeline of models. Another pipeline must then bind its own again. */
  public void modelSet(int index, long set) {
    vkCmdBindDescriptorSets(
        vk,
        VK_PIPELINE_BIND_POINT_GRAPHICS,
        bindings.modelLayout.handle(),
        index,
        handle.put(0, set),
        null);
  }

  /** Binds set 3 for a compositing pipeline. Another pipeline must then bind its own again. */
  public void compositeSet(long set) {
    vkCmdBindDescriptorSets(
        vk, bindPoint(), bindings.compositeLayout.handle(), 3, handle.put(0, set), null);
  }

  /** An empty buffer for push constants: fill it, and call {@link #push}. */
  public ByteBuffer constants() {
    return push.clear();
  }

  /** Pushes what was put in {@link #constants}. */
  public void push() {
    int stages = computing ? VK_SHADER_STAGE_COMPUTE_BIT : Bindings.GRAPHICS_STAGES;
    vkCmdPushConstants(vk, layout(), stages, 0, push.flip());
  }

  /** Pushes zeros in place of all the constants. */
  public void clearConstants() {
    push.clear();
    while (push.hasRemaining()) {
      push.putLong(0);
    }
    push();
  }

  /** Sets the viewport and the scissor. */
  public void area(Area area) {
    vkCmdSetViewport(
        vk, 0, viewport.x(area.left).y(area.top).width(area.width()).height(area.height()));
    scissor(area);
  }

  /** Sets the scissor alone. */
  public void scissor(Area area) {
    scissorCorner.set(area.left, area.top);
    scissorSize.set(area.width(), area.height());
    vkCmdSetScissor(vk, 0, scissor);
  }

  /** Fills the render pass's picture, which has this size, with an sRGB colour. */
  public void fill(Area area, int rgb) {
    put(fillColor, rgb);
    clear(fill, area);
  }

  /** Puts a part of the render pass's depth buffer at the far plane. */
  public void clearDepth(Area area) {
    clear(farDepth, area);
  }

  private void clear(VkClearAttachment.Buffer attachment, Area area) {
    fillCorner.set(area.left, area.top);
    fillSize.set(area.width(), area.height());
    vkCmdClearAttachments(vk, attachment, fillArea);
  }

  static void put(VkClearColorValue target, int rgb) {
    target
        .float32(0, (rgb >> 16 & 0xff) / 255f)
        .float32(1, (rgb >> 8 & 0xff) / 255f)
        .float32(2, (rgb & 0xff) / 255f)
        .float32(3, 1);
  }

  /** Binds a vertex buffer. */
  public void vertices(int binding, long buffer, long offsetBytes) {
    vkCmdBindVertexBuffers(vk, binding, handle.put(0, buffer), offset.put(0, offsetBytes));
  }

  /** Binds a buffer of 32-bit indices. */
  public void indices(long buffer, long offsetBytes) {
    vkCmdBindIndexBuffer(vk, buffer, offsetBytes, VK_INDEX_TYPE_UINT32);
  }

  /** Draws vertices in order. */
  public void draw(int firstVertex, int vertices) {
    drawCalls++;
    vkCmdDraw(vk, vertices, 1, firstVertex, 0);
  }

  /** Draws a run of instances whose vertices the shader makes. */
  public void drawCopies(int vertices, int firstInstance, int instances) {
    drawCalls++;
    vkCmdDraw(vk, vertices, instances, 0, firstInstance);
  }

  /** Draws a run of instances of the bound mesh. */
  public void drawInstances(int indices, int firstInstance, int instances) {
    drawCalls++;
    if (flushes == null) {
      vkCmdDrawIndexed(vk, indices, instances, 0, 0, firstInstance);
      return;
    }
    int atOnce = Flushes.INDICES / indices + 1;
    for (int done = 0; done < instances; done += atOnce) {
      int count = Math.min(atOnce, instances - done);
      vkCmdDrawIndexed(vk, indices, count, 0, 0, firstInstance + done);
      flushes.drew(vk, (long) indices * count);
    }
  }

  /** Runs a kernel of 8 by 8 invocations over so many pixels or cells. */
  public void dispatch(int width, int height) {
    vkCmdDispatch(vk, (width + 7) / 8, (height + 7) / 8, 1);
  }

  private int bindPoint() {
    return computing ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
  }

  private long layout() {
    return (computing ? bindings.computeLayout : bindings.graphicsLayout).handle();
  }
}
