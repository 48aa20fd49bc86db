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
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import hotplate.gpu.Device;
import hotplate.gpu.Feature;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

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

  private static final int SETS_PER_POOL = 64;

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
  private final Map<Kind, Long> setLayouts = new EnumMap<>(Kind.class);
  private final Map<Sampling, Long> samplers = new EnumMap<>(Sampling.class);
  private final Map<Kind, Deque<Long>> spareSets = new EnumMap<>(Kind.class);
  private final List<Long> pools = new ArrayList<>();
  final long graphicsLayout;
  final long computeLayout;

  public Bindings(Device device) {
    this.device = device;
    for (Kind kind : Kind.values()) {

      spareSets.put(kind, new ArrayDeque<>());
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

  /** A set with nothing written in it, which lasts until it is given back or this is closed. */
  public long take(Kind kind) {
    Deque<Long> spare = Objects.requireNonNull(spareSets.get(kind));
    if (spare.isEmpty()) {
      addPool(kind, spare);
    }
    return spare.pop();
  }

  /** Takes back a set that the GPU has done with. */
  public void giveBack(Kind kind, long set) {
    Objects.requireNonNull(spareSets.get(kind)).push(set);
  }

  /** Points one binding of a set that is not in use at a range of a buffer. */
  public void write(Kind kind, long set, int binding, long buffer, long offset, long sizeBytes) {
    try (MemoryStack stack = stackPush()) {
      var range = VkDescriptorBufferInfo.calloc(1, stack);
      range.buffer(buffer).offset(offset).range(sizeBytes);
      vkUpdateDescriptorSets(
          device.vk(), writing(kind, set, stack).dstBinding(binding).pBufferInfo(range), null);
    }
  }

  long imageSet(Kind kind, long view, Sampling sampling) {
    long set = take(kind);
    try (MemoryStack stack = stackPush()) {
      var image = VkDescriptorImageInfo.calloc(1, stack).imageView(view);
      if (kind == Kind.SAMPLED) {
        image
            .imageLayout(Use.SAMPLED.layout)
            .sampler(samplers.computeIfAbsent(sampling, this::createSampler));
      } else {
        image.imageLayout(Use.STORAGE.layout);
      }
      vkUpdateDescriptorSets(device.vk(), writing(kind, set, stack).pImageInfo(image), null);
    }
    return set;
  }

  private static VkWriteDescriptorSet.Buffer writing(Kind kind, long set, MemoryStack stack) {
    return VkWriteDescriptorSet.calloc(1, stack)
        .sType$Default()
        .dstSet(set)
        .descriptorCount(1)
        .descriptorType(kind.type);
  }

  private long setLayout(Kind kind) {
    return setLayouts.computeIfAbsent(kind, this::createSetLayout);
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

  private void addPool(Kind kind, Deque<Long> spare) {
    try (MemoryStack stack = stackPush()) {
      var size = VkDescriptorPoolSize.calloc(1, stack);
      size.type(kind.type).descriptorCount(kind.bindings * SETS_PER_POOL);
      var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default();
      info.maxSets(SETS_PER_POOL).pPoolSizes(size);
      LongBuffer pool = stack.mallocLong(1);
      check(vkCreateDescriptorPool(device.vk(), info, null, pool), "vkCreateDescriptorPool");
      pools.add(pool.get(0));

      long[] layouts = new long[SETS_PER_POOL];
      Arrays.fill(layouts, setLayout(kind));
      var wanted = VkDescriptorSetAllocateInfo.calloc(stack).sType$Default();
      wanted.descriptorPool(pool.get(0)).pSetLayouts(stack.longs(layouts));
      LongBuffer sets = stack.mallocLong(SETS_PER_POOL);
      check(vkAllocateDescriptorSets(device.vk(), wanted, sets), "vkAllocateDescriptorSets");
      while (sets.hasRemaining()) {
        spare.push(sets.get());
      }
    }
  }

  private long createSetLayout(Kind kind) {
    try (MemoryStack stack = stackPush()) {
      var bindings = VkDescriptorSetLayoutBinding.calloc(kind.bindings, stack);
      for (int i = 0; i < kind.bindings; i++) {
        bindings
            .get(i)
            .binding(i)
            .descriptorType(kind.type)
            .descriptorCount(1)
            .stageFlags(kind.stages);
      }
      var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
      LongBuffer handle = stack.mallocLong(1);
      check(
          vkCreateDescriptorSetLayout(device.vk(), info, null, handle),
          "vkCreateDescriptorSetLayout");
      return handle.get(0);
    }
  }

  private long createLayout(int stages, Kind... sets) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer layouts = stack.mallocLong(sets.length);
      for (Kind kind : sets) {
        layouts.put(setLayout(kind));
      }
      var info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(layouts.flip())
              .pPushConstantRanges(
                  VkPushConstantRange.calloc(1, stack).stageFlags(stages).size(PUSH_BYTES));
      LongBuffer handle = stack.mallocLong(1);
      check(vkCreatePipelineLayout(device.vk(), info, null, handle), "vkCreatePipelineLayout");
      return handle.get(0);
    }
  }

  @Override
  public void close() {
    VkDevice vk = device.vk();
    for (long pool : pools) {
      vkDestroyDescriptorPool(vk, pool, null);
    }
    for (long sampler : samplers.values()) {
      vkDestroySampler(vk, sampler, null);
    }
    vkDestroyPipelineLayout(vk, graphicsLayout, null);
    vkDestroyPipelineLayout(vk, computeLayout, null);
    for (long layout : setLayouts.values()) {
      vkDestroyDescriptorSetLayout(vk, layout, null);
    }
  }
}
