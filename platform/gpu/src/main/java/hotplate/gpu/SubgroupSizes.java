package hotplate.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTSubgroupSizeControl.VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK11.*;

import java.util.Optional;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/**
 * The subgroup sizes that a compute pipeline may require: the powers of two in a range.
 *
 * @param mostPerWorkgroup how many subgroups a workgroup of such a pipeline may have
 */
public record SubgroupSizes(int least, int most, int mostPerWorkgroup) {

  static Optional<SubgroupSizes> offeredBy(VkPhysicalDevice device) {
    if (!Adapters.extensions(device).contains(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME)) {
      return Optional.empty();
    }
    try (MemoryStack stack = stackPush()) {
      var features = VkPhysicalDeviceSubgroupSizeControlFeatures.calloc(stack).sType$Default();
      vkGetPhysicalDeviceFeatures2(
          device, VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(features));
      var sizes = VkPhysicalDeviceSubgroupSizeControlProperties.calloc(stack).sType$Default();
      vkGetPhysicalDeviceProperties2(
          device, VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(sizes));
      boolean offered =
          features.subgroupSizeControl()
              && features.computeFullSubgroups()
              && (sizes.requiredSubgroupSizeStages() & VK_SHADER_STAGE_COMPUTE_BIT) != 0;
      return offered
          ? Optional.of(
              new SubgroupSizes(
                  sizes.minSubgroupSize(),
                  sizes.maxSubgroupSize(),
                  sizes.maxComputeWorkgroupSubgroups()))
          : Optional.empty();
    }
  }
}
