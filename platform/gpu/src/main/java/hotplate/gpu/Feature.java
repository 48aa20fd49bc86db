package hotplate.gpu;

import java.util.EnumSet;
import java.util.Set;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;

/** Optional Vulkan features, each enabled wherever the device offers it. */
public enum Feature {
  SAMPLER_ANISOTROPY,
  DEPTH_CLAMP,
  INDEPENDENT_BLEND,
  SAMPLE_RATE_SHADING,
  SHADER_STORAGE_IMAGE_EXTENDED_FORMATS,
  SHADER_FLOAT64,
  SHADER_INT64;

  static Set<Feature> enable(VkPhysicalDeviceFeatures offered, VkPhysicalDeviceFeatures enabled) {
    enabled
        .samplerAnisotropy(offered.samplerAnisotropy())
        .depthClamp(offered.depthClamp())
        .independentBlend(offered.independentBlend())
        .sampleRateShading(offered.sampleRateShading())
        .shaderStorageImageExtendedFormats(offered.shaderStorageImageExtendedFormats())
        .shaderFloat64(offered.shaderFloat64())
        .shaderInt64(offered.shaderInt64());
    Set<Feature> features = EnumSet.allOf(Feature.class);
    features.removeIf(feature -> !feature.isIn(enabled));
    return features;
  }

  private boolean isIn(VkPhysicalDeviceFeatures features) {
    return switch (this) {
      case SAMPLER_ANISOTROPY -> features.samplerAnisotropy();
      case DEPTH_CLAMP -> features.depthClamp();
      case INDEPENDENT_BLEND -> features.independentBlend();
      case SAMPLE_RATE_SHADING -> features.sampleRateShading();
      case SHADER_STORAGE_IMAGE_EXTENDED_FORMATS -> features.shaderStorageImageExtendedFormats();
      case SHADER_FLOAT64 -> features.shaderFloat64();
      case SHADER_INT64 -> features.shaderInt64();
    };
  }
}
