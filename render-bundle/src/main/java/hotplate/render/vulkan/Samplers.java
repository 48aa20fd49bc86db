package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import hotplate.api.model.ModelTexture;
import hotplate.gpu.Device;
import hotplate.gpu.Feature;
import java.nio.LongBuffer;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Makes each kind of sampler once, and owns it. */
final class Samplers implements AutoCloseable {
  private record Key(ModelTexture.Sampler sampler, boolean anisotropic, boolean compares) {}

  private final Device device;
  private final Map<Key, Long> made = new HashMap<>();
  private final Map<Bindings.Sampling, Long> standard = new EnumMap<>(Bindings.Sampling.class);

  Samplers(Device device) {
    this.device = device;
  }

  long get(Bindings.Sampling sampling) {
    Long sampler = standard.get(sampling);
    if (sampler == null) {
      sampler = create(keyOf(sampling));
      standard.put(sampling, sampler);
    }
    return sampler;
  }

  long get(ModelTexture.Sampler sampler) {
    boolean smooth = !sampler.nearestEnlarged() && sampler.mipmaps() == ModelTexture.Mipmaps.LINEAR;
    return made.computeIfAbsent(new Key(sampler, smooth, false), this::create);
  }

  private static Key keyOf(Bindings.Sampling sampling) {
    boolean tiled = sampling == Bindings.Sampling.TILED;
    boolean nearest = sampling == Bindings.Sampling.NEAREST;
    var mipmaps =
        tiled || sampling == Bindings.Sampling.MIPPED
            ? ModelTexture.Mipmaps.LINEAR
            : ModelTexture.Mipmaps.NONE;
    var wrap = tiled ? ModelTexture.Wrap.REPEAT : ModelTexture.Wrap.CLAMP;
    var sampler = new ModelTexture.Sampler(nearest, nearest, mipmaps, wrap, wrap);
    return new Key(sampler, tiled, sampling == Bindings.Sampling.SHADOW);
  }

  private long create(Key key) {
    ModelTexture.Sampler sampler = key.sampler;
    boolean fast = device.adapter().software();
    boolean betweenLevels = sampler.mipmaps() == ModelTexture.Mipmaps.LINEAR && !fast;
    // A level of 0 exactly would mean "enlarged", whatever the size.
    float firstLevelOnly = sampler.nearestEnlarged() == sampler.nearestShrunk() ? 0 : 0.25f;
    try (MemoryStack stack = stackPush()) {
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(sampler.nearestEnlarged() ? VK_FILTER_NEAREST : VK_FILTER_LINEAR)
              .minFilter(sampler.nearestShrunk() ? VK_FILTER_NEAREST : VK_FILTER_LINEAR)
              .mipmapMode(
                  betweenLevels ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
              .maxLod(
                  sampler.mipmaps() == ModelTexture.Mipmaps.NONE
                      ? firstLevelOnly
                      : VK_LOD_CLAMP_NONE)
              .addressModeU(addressMode(sampler.wrapU()))
              .addressModeV(addressMode(sampler.wrapV()))
              .addressModeW(addressMode(sampler.wrapV()))
              .anisotropyEnable(key.anisotropic && !fast && device.has(Feature.SAMPLER_ANISOTROPY))
              .maxAnisotropy(Math.min(8, device.limits().maxSamplerAnisotropy()))
              .compareEnable(key.compares)
              .compareOp(VK_COMPARE_OP_LESS_OR_EQUAL);
      LongBuffer handle = stack.mallocLong(1);
      check(vkCreateSampler(device.vk(), info, null, handle), "vkCreateSampler");
      return handle.get(0);
    }
  }

  private static int addressMode(ModelTexture.Wrap wrap) {
    return switch (wrap) {
      case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
      case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
      case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    };
  }

  @Override
  public void close() {
    Stream.concat(made.values().stream(), standard.values().stream())
        .forEach(sampler -> vkDestroySampler(device.vk(), sampler, null));
  }
}
