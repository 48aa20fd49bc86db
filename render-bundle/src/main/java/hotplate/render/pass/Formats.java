package hotplate.render.pass;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B10G11R11_UFLOAT_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import hotplate.gpu.Device;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;

/** The formats and render passes of one preset on one device. */
final class Formats implements Resource {
  static final int DEPTH = VK_FORMAT_D32_SFLOAT;
  static final int SHADOW = VK_FORMAT_D16_UNORM;

  /** The finished picture, in sRGB. Compute shaders need RGBA; windows copy BGRA fastest. */
  final int picture;

  final int scene;
  final RenderPass shadowPass;
  final RenderPass scenePass;
  final RenderPass screenPass;

  Formats(Device device, Preset preset) {
    picture = preset.hdr() ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_B8G8R8A8_UNORM;
    scene = preset.hdr() ? hdrFormat(device) : picture;
    shadowPass = new RenderPass(device, RenderPass.NONE, SHADOW, 1, VK_ATTACHMENT_LOAD_OP_CLEAR);
    scenePass = new RenderPass(device, scene, DEPTH, preset.samples(), VK_ATTACHMENT_LOAD_OP_CLEAR);
    screenPass = new RenderPass(device, picture, RenderPass.NONE, 1, VK_ATTACHMENT_LOAD_OP_LOAD);
  }

  /**
   * The packed format is half the size. A software driver is slow to pack it, and rounds it down.
   */
  private static int hdrFormat(Device device) {
    try (MemoryStack stack = stackPush()) {
      var properties = VkFormatProperties.malloc(stack);
      int packed = VK_FORMAT_B10G11R11_UFLOAT_PACK32;
      vkGetPhysicalDeviceFormatProperties(device.vk().getPhysicalDevice(), packed, properties);
      boolean blends =
          (properties.optimalTilingFeatures() & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) != 0;
      return blends && !device.adapter().software() ? packed : VK_FORMAT_R16G16B16A16_SFLOAT;
    }
  }

  @Override
  public void close() {
    shadowPass.close();
    scenePass.close();
    screenPass.close();
  }
}
