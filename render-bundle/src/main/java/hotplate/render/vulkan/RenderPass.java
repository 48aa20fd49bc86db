package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkCreateRenderPass;
import static org.lwjgl.vulkan.VK10.vkDestroyRenderPass;

import hotplate.gpu.Device;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDescription;

/**
 * A render pass of one subpass. It changes no layout: {@link Framebuffer#begin} puts the barriers.
 */
public final class RenderPass implements Resource {
  /** In place of a format: the pass has no such attachment. */
  public static final int NONE = VK_FORMAT_UNDEFINED;

  private final VkDevice vk;
  final long handle;
  final int samples;
  final boolean hasColor;

  /**
   * The attachments are, where present and in this order: colour and depth.
   *
   * @param loadOp what happens to the first of them at the start; depth after colour is cleared
   */
  public RenderPass(Device device, int colorFormat, int depthFormat, int samples, int loadOp) {
    this.vk = device.vk();
    this.samples = samples;
    this.hasColor = colorFormat != NONE;
    try (MemoryStack stack = stackPush()) {
      var attachments = VkAttachmentDescription.calloc(2, stack);
      var subpass =
          VkSubpassDescription.calloc(1, stack).pipelineBindPoint(VK_PIPELINE_BIND_POINT_GRAPHICS);
      if (hasColor) {

        subpass
            .colorAttachmentCount(1)
            .pColorAttachments(reference(attachments, ImageUse.COLOR_TARGET, stack));
        add(attachments, colorFormat, ImageUse.COLOR_TARGET).samples(samples).loadOp(loadOp);
      }
      if (depthFormat != NONE) {
        subpass.pDepthStencilAttachment(
            reference(attachments, ImageUse.DEPTH_TARGET, stack).get(0));
        add(attachments, depthFormat, ImageUse.DEPTH_TARGET)
            .samples(samples)
            .loadOp(hasColor ? VK_ATTACHMENT_LOAD_OP_CLEAR : loadOp);
      }
      var info = VkRenderPassCreateInfo.calloc(stack).sType$Default();
      info.pAttachments(attachments.flip()).pSubpasses(subpass);
      LongBuffer made = stack.mallocLong(1);
      check(vkCreateRenderPass(vk, info, null, made), "vkCreateRenderPass");
      handle = made.get(0);
    }
  }

  private static VkAttachmentReference.Buffer reference(
      VkAttachmentDescription.Buffer attachments, ImageUse use, MemoryStack stack) {
    return VkAttachmentReference.calloc(1, stack)
        .attachment(attachments.position())
        .layout(use.layout);
  }

  private static VkAttachmentDescription add(
      VkAttachmentDescription.Buffer attachments, int format, ImageUse use) {
    return attachments
        .get()
        .format(format)
        .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
        .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
        .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
        .initialLayout(use.layout)
        .finalLayout(use.layout);
  }

  @Override
  public void close() {
    vkDestroyRenderPass(vk, handle, null);
  }
}
