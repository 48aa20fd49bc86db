package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import hotplate.gpu.Device;
import hotplate.gpu.Feature;
import hotplate.gpu.pipeline.DescriptorSets;
import hotplate.gpu.pipeline.PipelineLayout;
import java.nio.LongBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/**
 * Owns the descriptor layouts, pools and samplers. Every pipeline has one of two layouts, whose
 * sets each hold one image or one group of buffers, so a set belongs to its resource and is written
 * once.
 *
 * <p>Graphics: a view's uniforms, then three sampled images. Compute: a storage image, two sampled
 * images, then three storage buffers.
 */
public final class Bindings implements AutoCloseable {
  static final int PUSH_BYTES = 128;
  static final int GRAPHICS_STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

  /** How an image is filtered when it is sampled. */
  public enum Sampling {
    NEAREST,
    CLAMPED,
    /** Clamped, between mip levels too. */
    MIPPED,
    /** Repeating, between mip levels and anisotropic. */
    TILED,
    SHADOW
  }

  /** What a set holds. */
  public enum Kind {
    UNIFORMS(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 2, GRAPHICS_STAGES),
    SAMPLED(
        VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
        1,
        VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT),
    STORAGE_IMAGE(VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, 1, VK_SHADER_STAGE_COMPUTE_BIT),
    STORAGE_BUFFERS(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 3, VK_SHADER_STAGE_COMPUTE_BIT);

    private final int type;
    private final int bindings;
    private final int stages;

    Kind(int type, int bindings, int stages) {
      this.type = type;
      this.bindings = bindings;
      this.stages = stages;
    }
  }

  private final Device device;
  private final Map<Kind, DescriptorSets> sets = new EnumMap<>(Kind.class);
  private final Map<Sampling, Long> samplers = new EnumMap<>(Sampling.class);
  final PipelineLayout graphicsLayout;
  final PipelineLayout computeLayout;

  public Bindings(Device device) {
    this.device = device;
    for (Kind kind : Kind.values()) {
      sets.put(kind, new DescriptorSets(device, kind.type, kind.bindings, kind.stages));
    }
    graphicsLayout =
        createLayout(GRAPHICS_STAGES, Kind.UNIFORMS, Kind.SAMPLED, Kind.SAMPLED, Kind.SAMPLED);
    computeLayout =
        createLayout(
            VK_SHADER_STAGE_COMPUTE_BIT,
            Kind.STORAGE_IMAGE,
            Kind.SAMPLED,
            Kind.SAMPLED,
            Kind.STORAGE_BUFFERS);
  }

  public Device device() {
    return device;
  }

  /** The descriptor sets of one kind. */
  public DescriptorSets sets(Kind kind) {
    return Objects.requireNonNull(sets.get(kind));
  }

  long imageSet(Kind kind, long view, Sampling sampling) {
    long set = sets(kind).take();
    if (kind == Kind.SAMPLED) {
      long sampler = samplers.computeIfAbsent(sampling, this::createSampler);
      sets(kind).writeImage(set, 0, view, ImageUse.SAMPLED.layout, sampler);
    } else {
      sets(kind).writeImage(set, 0, view, ImageUse.STORAGE.layout, VK_NULL_HANDLE);
    }
    return set;
  }

  private long createSampler(Sampling sampling) {
    boolean tiled = sampling == Sampling.TILED;
    boolean mipped = tiled || sampling == Sampling.MIPPED;
    boolean fast = device.adapter().software();
    int filter = sampling == Sampling.NEAREST ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    int edge = tiled ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    try (MemoryStack stack = stackPush()) {
      var info =
          VkSamplerCreateInfo.calloc(stack)
              .sType$Default()
              .magFilter(filter)
              .minFilter(filter)
              .mipmapMode(
                  mipped && !fast ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
              .maxLod(mipped ? VK_LOD_CLAMP_NONE : 0)
              .addressModeU(edge)
              .addressModeV(edge)
              .addressModeW(edge)
              .anisotropyEnable(tiled && !fast && device.has(Feature.SAMPLER_ANISOTROPY))
              .maxAnisotropy(Math.min(8, device.limits().maxSamplerAnisotropy()))
              .compareEnable(sampling == Sampling.SHADOW)
              .compareOp(VK_COMPARE_OP_LESS_OR_EQUAL);
      LongBuffer handle = stack.mallocLong(1);
      check(vkCreateSampler(device.vk(), info, null, handle), "vkCreateSampler");
      return handle.get(0);
    }
  }

  private PipelineLayout createLayout(int stages, Kind... kinds) {
    return new PipelineLayout(
        device, stages, PUSH_BYTES, Stream.of(kinds).map(this::sets).toList());
  }

  @Override
  public void close() {
    graphicsLayout.close();
    computeLayout.close();
    sets.values().forEach(DescriptorSets::close);
    for (long sampler : samplers.values()) {
      vkDestroySampler(device.vk(), sampler, null);
    }
  }
}
