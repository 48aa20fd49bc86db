package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.EXTSubgroupSizeControl.VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaStatistics;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.*;
import org.slf4j.LoggerFactory;

/**
 * The logical device (Vulkan 1.2, with timeline semaphores, host query reset and each {@link
 * Feature} on offer), its one queue and its allocator. The renderer and the solver share the queue,
 * so their work is ordered by submission. Whoever submits or presents holds the {@link #queue}'s
 * monitor, so that a swap can ready a renderer or a solver on another thread.
 */
public final class Device {
  /** A property of a renderer's or a solver's service: it holds the queue's monitor to use it. */
  public static final String LOCKS_QUEUE = "hotplate.locksQueue";

  private static final String PORTABILITY_SUBSET = "VK_KHR_portability_subset";

  private final Adapter adapter;
  private final VkDevice vk;
  private final VkQueue queue;
  private final int queueFamily;
  private final int timestampBits;
  private final int subgroupSize;
  private final int subgroupOperations;
  private final Set<Feature> features;
  private final Optional<SubgroupSizes> subgroupSizes;
  private final long allocator;
  private final PipelineCache pipelineCache;
  private final OneOffCommands oneOff;
  private final VkPhysicalDeviceProperties2 properties =
      new VkPhysicalDeviceProperties2(
          BufferUtils.createByteBuffer(VkPhysicalDeviceProperties2.SIZEOF));
  private volatile boolean lost;

  /**
   * What is allocated through VMA.
   *
   * @param allocations live buffers and images
   * @param allocatedBytes their sizes in all
   * @param reservedBytes the blocks of device memory that hold them
   */
  public record MemoryUse(int allocations, long allocatedBytes, long reservedBytes) {}

  Device(Instance instance, Adapter adapter, Optional<Path> cacheFolder) {
    this.adapter = adapter;
    VkPhysicalDevice physical = instance.physicalDevice(adapter);
    queueFamily = Adapters.queueFamily(physical).orElseThrow();
    try (MemoryStack stack = stackPush()) {
      var subgroups = VkPhysicalDeviceSubgroupProperties.calloc(stack).sType$Default();
      vkGetPhysicalDeviceProperties2(physical, properties.sType$Default().pNext(subgroups));
      subgroupSize = subgroups.subgroupSize();
      boolean inCompute = (subgroups.supportedStages() & VK_SHADER_STAGE_COMPUTE_BIT) != 0;
      subgroupOperations = inCompute ? subgroups.supportedOperations() : 0;
      timestampBits = Adapters.queueFamilies(physical, stack).get(queueFamily).timestampValidBits();

      VkPhysicalDeviceFeatures offered = VkPhysicalDeviceFeatures.malloc(stack);
      vkGetPhysicalDeviceFeatures(physical, offered);
      VkPhysicalDeviceFeatures enabled = VkPhysicalDeviceFeatures.calloc(stack);
      features = Feature.enable(offered, enabled);
      subgroupSizes = SubgroupSizes.offeredBy(physical);
      vk =
          createDevice(
              physical,
              queueFamily,
              enabled,
              instance.hasSurfaces(),
              subgroupSizes.isPresent(),
              stack);

      PointerBuffer handle = stack.mallocPointer(1);
      vkGetDeviceQueue(vk, queueFamily, 0, handle);
      queue = new VkQueue(handle.get(0), vk);
      allocator = createAllocator(vk, stack);
    }
    pipelineCache = new PipelineCache(vk, properties.properties(), cacheFolder);
    oneOff = new OneOffCommands(vk, queueFamily);
  }

  private static VkDevice createDevice(
      VkPhysicalDevice physical,
      int queueFamily,
      VkPhysicalDeviceFeatures features,
      boolean surfaces,
      boolean subgroupSizeControl,
      MemoryStack stack) {
    List<String> extensions = new ArrayList<>(List.of(PORTABILITY_SUBSET));
    if (surfaces) {
      extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }
    if (subgroupSizeControl) {
      extensions.add(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME);
    }
    extensions.retainAll(Adapters.extensions(physical));
    VkDeviceQueueCreateInfo.Buffer queues = VkDeviceQueueCreateInfo.calloc(1, stack);
    queues.get(0).sType$Default().queueFamilyIndex(queueFamily).pQueuePriorities(stack.floats(1));
    VkDeviceCreateInfo info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pNext(
                VkPhysicalDeviceVulkan12Features.calloc(stack)
                    .sType$Default()
                    .timelineSemaphore(true)
                    .hostQueryReset(true))
            .pQueueCreateInfos(queues)
            .pEnabledFeatures(features)
            .ppEnabledExtensionNames(Instance.names(extensions, stack));
    if (subgroupSizeControl) {
      info.pNext(
          VkPhysicalDeviceSubgroupSizeControlFeatures.calloc(stack)
              .sType$Default()
              .subgroupSizeControl(true)
              .computeFullSubgroups(true));
    }
    if (extensions.contains(PORTABILITY_SUBSET)) {
      // On MoltenVK even comparison samplers are a feature that has to be asked for.
      var subset = VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default();
      vkGetPhysicalDeviceFeatures2(
          physical, VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(subset));
      info.pNext(subset);
    }
    PointerBuffer handle = stack.mallocPointer(1);
    check(vkCreateDevice(physical, info, null, handle), "vkCreateDevice");
    return new VkDevice(handle.get(0), physical, info, VK_API_VERSION_1_2);
  }

  private static long createAllocator(VkDevice vk, MemoryStack stack) {
    VkInstance instance = vk.getPhysicalDevice().getInstance();
    PointerBuffer handle = stack.mallocPointer(1);
    VmaAllocatorCreateInfo info =
        VmaAllocatorCreateInfo.calloc(stack)
            .instance(instance)
            .physicalDevice(vk.getPhysicalDevice())
            .device(vk)
            .vulkanApiVersion(VK_API_VERSION_1_2)
            .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, vk));
    check(vmaCreateAllocator(info, handle), "vmaCreateAllocator");
    return handle.get(0);
  }

  /** Its name and kind. */
  public Adapter adapter() {
    return adapter;
  }

  /** The handle; its physical device and instance hang from it. */
  public VkDevice vk() {
    return vk;
  }

  /** The queue for graphics, compute, transfer and presenting. */
  public VkQueue queue() {
    return queue;
  }

  /** The index of the queue's family. */
  public int queueFamily() {
    return queueFamily;
  }

  /** The {@code VmaAllocator}. */
  public long allocator() {
    return allocator;
  }

  /** The {@code VkPipelineCache}, which outlives swaps and is kept on disk between runs. */
  public long pipelineCache() {
    return pipelineCache.handle();
  }

  /** The device's limits. Read them; do not keep or change the struct. */
  public VkPhysicalDeviceLimits limits() {
    return properties.properties().limits();
  }

  /** Whether the feature is enabled. */
  public boolean has(Feature feature) {
    return features.contains(feature);
  }

  /** Invocations in a subgroup. */
  public int subgroupSize() {
    return subgroupSize;
  }

  /** The {@code VkSubgroupFeatureFlags} of compute shaders. */
  public int subgroupOperations() {
    return subgroupOperations;
  }

  /** Present where a compute pipeline may require a subgroup size, and full subgroups. */
  public Optional<SubgroupSizes> subgroupSizes() {
    return subgroupSizes;
  }

  int timestampBits() {
    return timestampBits;
  }

  boolean lost() {
    return lost;
  }

  /**
   * Makes a buffer, which the caller closes.
   *
   * @param usage {@code VK_BUFFER_USAGE} bits
   * @throws VulkanException if it does not fit; see {@link VulkanException#outOfMemory()}
   */
  public GpuBuffer createBuffer(long sizeBytes, int usage, GpuBuffer.Memory memory) {
    return new GpuBuffer(allocator, sizeBytes, usage, memory);
  }

  /** Makes a {@code VkShaderModule} from SPIR-V. The caller destroys it. */
  public long createShaderModule(byte[] spirv) {
    ByteBuffer code = MemoryUtil.memAlloc(spirv.length).put(0, spirv);
    try (MemoryStack stack = stackPush()) {
      LongBuffer module = stack.mallocLong(1);
      var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
      check(vkCreateShaderModule(vk, info, null, module), "vkCreateShaderModule");
      return module.get(0);
    } finally {
      MemoryUtil.memFree(code);
    }
  }

  /** Makes a pool of timestamps, which the caller closes. */
  public Timestamps createTimestamps(int count) {
    return new Timestamps(this, count);
  }

  /**
   * Records commands, submits them and waits: for uploads and read-backs, not for every frame. They
   * see all earlier work on the queue, and later work and the host see what they wrote.
   */
  public void runOnce(Consumer<VkCommandBuffer> record) {
    try {
      synchronized (queue) {
        oneOff.run(queue, record);
      }
    } catch (DeviceLostException e) {
      lost = true;
      throw e;
    }
  }

  /** Waits for all submitted work. It returns on a lost device too, so that closing can go on. */
  public void waitIdle() {
    int result;
    synchronized (queue) {
      result = vkDeviceWaitIdle(vk);
    }
    if (result == VK_ERROR_DEVICE_LOST) {
      lost = true;
    } else {
      check(result, "vkDeviceWaitIdle");
    }
  }

  /** What is allocated now. Slow: for tests and reports. */
  public MemoryUse memoryUse() {
    try (MemoryStack stack = stackPush()) {
      VmaTotalStatistics all = VmaTotalStatistics.calloc(stack);
      vmaCalculateStatistics(allocator, all);
      VmaStatistics total = all.total().statistics();
      return new MemoryUse(total.allocationCount(), total.allocationBytes(), total.blockBytes());
    }
  }

  void destroy() {
    waitIdle();
    if (!lost) {
      pipelineCache.save();
    }
    pipelineCache.close();
    oneOff.close();
    MemoryUse left = memoryUse();
    if (left.allocations() > 0) {
      LoggerFactory.getLogger(Device.class)
          .warn(
              "{} GPU allocations ({} bytes) were never closed.",
              left.allocations(),
              left.allocatedBytes());
    }
    vmaDestroyAllocator(allocator);
    vkDestroyDevice(vk, null);
  }
}
