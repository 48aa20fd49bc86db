package hotplate.gpu.pipeline;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import hotplate.gpu.Device;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Owns a descriptor set layout, and the sets that have it. */
public final class DescriptorSets implements AutoCloseable {
  private static final int SETS_PER_POOL = 64;

  private final VkDevice vk;
  private final int[] types;
  private final long layout;
  private final List<Long> pools = new ArrayList<>();
  private final Deque<Long> spare = new ArrayDeque<>();

  /**
   * Makes the layout. Pools are added as sets are taken.
   *
   * @param type a {@code VkDescriptorType}
   * @param bindings how many a set has, numbered from 0
   * @param stages the {@code VkShaderStageFlags} that may read them
   */
  public DescriptorSets(Device device, int type, int bindings, int stages) {
    this(device, IntStream.generate(() -> type).limit(bindings).toArray(), stages);
  }

  /** Likewise, with a {@code VkDescriptorType} for each binding. */
  public DescriptorSets(Device device, int[] types, int stages) {
    vk = device.vk();
    this.types = types.clone();
    int bindings = types.length;
    try (MemoryStack stack = stackPush()) {
      var each = VkDescriptorSetLayoutBinding.calloc(bindings, stack);
      for (int i = 0; i < bindings; i++) {
        each.get(i).binding(i).descriptorType(types[i]).descriptorCount(1).stageFlags(stages);
      }
      var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(each);
      LongBuffer handle = stack.mallocLong(1);
      check(vkCreateDescriptorSetLayout(vk, info, null, handle), "vkCreateDescriptorSetLayout");
      layout = handle.get(0);
    }
  }

  long layout() {
    return layout;
  }

  /** A {@code VkDescriptorSet} for the caller to write. It lasts until this is closed. */
  public long take() {
    if (spare.isEmpty()) {
      addPool();
    }
    return spare.pop();
  }

  /** Takes back a set that the GPU has done with. */
  public void giveBack(long set) {
    spare.push(set);
  }

  /** Points one binding of a set that is not in use at a range of a buffer. */
  public void writeBuffer(long set, int binding, long buffer, long offsetBytes, long sizeBytes) {
    try (MemoryStack stack = stackPush()) {
      var range = VkDescriptorBufferInfo.calloc(1, stack);
      range.buffer(buffer).offset(offsetBytes).range(sizeBytes);
      vkUpdateDescriptorSets(vk, writing(set, binding, stack).pBufferInfo(range), null);
    }
  }

  /** Points one binding of a set that is not in use at an image; a storage image's sampler is 0. */
  public void writeImage(long set, int binding, long view, int imageLayout, long sampler) {
    try (MemoryStack stack = stackPush()) {
      var image = VkDescriptorImageInfo.calloc(1, stack);
      image.imageView(view).imageLayout(imageLayout).sampler(sampler);
      vkUpdateDescriptorSets(vk, writing(set, binding, stack).pImageInfo(image), null);
    }
  }

  private VkWriteDescriptorSet.Buffer writing(long set, int binding, MemoryStack stack) {
    return VkWriteDescriptorSet.calloc(1, stack)
        .sType$Default()
        .dstSet(set)
        .dstBinding(binding)
        .descriptorCount(1)
        .descriptorType(types[binding]);
  }

  private void addPool() {
    try (MemoryStack stack = stackPush()) {
      var size = VkDescriptorPoolSize.calloc(types.length, stack);
      for (int i = 0; i < types.length; i++) {
        size.get(i).set(types[i], SETS_PER_POOL);
      }
      var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default();
      info.maxSets(SETS_PER_POOL).pPoolSizes(size);
      LongBuffer pool = stack.mallocLong(1);
      check(vkCreateDescriptorPool(vk, info, null, pool), "vkCreateDescriptorPool");
      pools.add(pool.get(0));

      long[] layouts = new long[SETS_PER_POOL];
      Arrays.fill(layouts, layout);
      var wanted = VkDescriptorSetAllocateInfo.calloc(stack).sType$Default();
      wanted.descriptorPool(pool.get(0)).pSetLayouts(stack.longs(layouts));
      LongBuffer sets = stack.mallocLong(SETS_PER_POOL);
      check(vkAllocateDescriptorSets(vk, wanted, sets), "vkAllocateDescriptorSets");
      while (sets.hasRemaining()) {
        spare.push(sets.get());
      }
    }
  }

  @Override
  public void close() {
    for (long pool : pools) {
      vkDestroyDescriptorPool(vk, pool, null);
    }
    vkDestroyDescriptorSetLayout(vk, layout, null);
  }
}
