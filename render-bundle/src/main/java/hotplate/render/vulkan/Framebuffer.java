package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkCreateFramebuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyFramebuffer;

import hotplate.gpu.Device;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** A render pass joined to images, which it borrows. */
public final class Framebuffer implements Resource {
  private final VkDevice vk;
  private final GpuImage[] images;
  private final long handle;
  private final VkClearValue.Buffer clearValues;
  private final VkClearColorValue clearColor;
  private final VkRenderPassBeginInfo beginInfo = VkRenderPassBeginInfo.create().sType$Default();

  /** Takes the images in the order of the pass's attachments. */
  public Framebuffer(Device device, RenderPass pass, GpuImage... images) {
    this.vk = device.vk();
    this.images = images.clone();
    clearValues = VkClearValue.create(images.length);
    clearColor = clearValues.get(0).color();
    try (MemoryStack stack = stackPush()) {
      LongBuffer views = stack.mallocLong(images.length);
      for (int i = 0; i < images.length; i++) {
        views.put(i, images[i].view);
        clearValues.get(i).depthStencil().depth(1);
      }
      var info =
          VkFramebufferCreateInfo.calloc(stack)
              .sType$Default()
              .renderPass(pass.handle)
              .pAttachments(views)
              .width(images[0].width())
              .height(images[0].height())
              .layers(1);
      LongBuffer made = stack.mallocLong(1);
      check(vkCreateFramebuffer(vk, info, null, made), "vkCreateFramebuffer");
      handle = made.get(0);
    }
    beginInfo.renderPass(pass.handle).framebuffer(handle).pClearValues(clearValues);
    beginInfo.renderArea().extent().set(images[0].width(), images[0].height());
  }

  /** Sets the sRGB colour that the pass starts from, if it clears. */
  public void clearTo(int rgb) {
    Commands.put(clearColor, rgb);
  }

  /** Readies the images, and begins the pass. */
  public void begin(Commands commands) {
    for (GpuImage image : images) {
      commands.use(image, image.form().isDepth() ? ImageUse.DEPTH_TARGET : ImageUse.COLOR_TARGET);
    }
    commands.beginPass(beginInfo);
  }

  @Override
  public void close() {
    vkDestroyFramebuffer(vk, handle, null);
  }
}
