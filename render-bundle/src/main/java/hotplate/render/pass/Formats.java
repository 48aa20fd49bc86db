package hotplate.render.pass;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B10G11R11_UFLOAT_PACK32;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_X8_D24_UNORM_PACK32;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;

import hotplate.gpu.Device;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;

/** The formats and render passes of one preset on one device. */
final class Formats implements Resource {

  static final int SHADOW = VK_FORMAT_D16_UNORM;

  /** The finished picture, in sRGB. Compute shaders need RGBA; windows copy BGRA fastest. */
  final int picture;

  final int scene;
  final int depth;
  final RenderPass shadowPass;
  final RenderPass scenePass;
  final RenderPass screenPass;

  Formats(Device device, Preset preset) {
    picture = preset.hdr() ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_B8G8R8A8_UNORM;
    int light =
        choose(
            device,
            VK_FORMAT_B10G11R11_UFLOAT_PACK32,
            VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT,
            VK_FORMAT_R16G16B16A16_SFLOAT);
    scene = preset.hdr() ? light : picture;
    depth =
        choose(
            device,
            VK_FORMAT_X8_D24_UNORM_PACK32,
            VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT,
            VK_FORMAT_D32_SFLOAT);
    int shadows = preset.cachesShadows() ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR;
    shadowPass = new RenderPass(device, RenderPass.NONE, SHADOW, 1, shadows);
    // A data-centre GPU clears four samples no faster than it draws them, so there only the gaps
    // are filled.
    int start = preset.hdr() ? VK_ATTACHMENT_LOAD_OP_DONT_CARE : VK_ATTACHMENT_LOAD_OP_CLEAR;
    scenePass = new RenderPass(device, scene, depth, preset.samples(), start);
    screenPass = new RenderPass(device, picture, RenderPass.NONE, 1, VK_ATTACHMENT_LOAD_OP_LOAD);
  }

  /** A packed format is faster where a GPU offers it, and slower on a software driver. */
  private static int choose(Device device, int packed, int feature, int otherwise) {
    try (MemoryStack stack = stackPush()) {
      var properties = VkFormatProperties.malloc(stack);
      vkGetPhysicalDeviceFormatProperties(device.vk().getPhysicalDevice(), packed, properties);
      int needed = feature | VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
      boolean offered = (properties.optimalTilingFeatures() & needed) == needed;
      return offered && !device.adapter().software() ? packed : otherwise;
    }
  }

  @Override
  public void close() {
    shadowPass.close();
    scenePass.close();
    screenPass.close();
  }
}
