package hotplate.fluid;

import static hotplate.gpu.VulkanException.check;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_HOST_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_SHADER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import hotplate.gpu.GpuBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Makes pipelines and descriptor sets, and records passes. */
final class Kernels {
  static final Layout.Tile PLAIN = new Layout.Tile(32, 8, 1);

  private static final int MAX_SETS = 24;

  private final Resources resources;
  private final VkDevice vk;
  private final int width;
  private final int height;
  private final long setLayout;
  private final long pipelineLayout;
  private final long pool;

  Kernels(Resources resources, int width, int height) {
    this.resources = resources;
    this.vk = resources.device().vk();
    this.width = width;
    this.height = height;
    try (MemoryStack stack = stackPush()) {
      LongBuffer made = stack.mallocLong(1);
      var bindings = VkDescriptorSetLayoutBinding.calloc(Kernel.BINDINGS, stack);
      for (int binding = 0; binding < Kernel.BINDINGS; binding++) {
        bindings
            .get(binding)
            .binding(binding)
            .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
            .descriptorCount(1)
            .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
      }
      var setInfo =
          VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
      check(vkCreateDescriptorSetLayout(vk, setInfo, null, made), "vkCreateDescriptorSetLayout");
      setLayout = made.get(0);
      resources.onClose(() -> vkDestroyDescriptorSetLayout(vk, setLayout, null));

      var push =
          VkPushConstantRange.calloc(1, stack)
              .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT)
              .size(Kernel.PUSH_BYTES);
      var layoutInfo =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(stack.longs(setLayout))
              .pPushConstantRanges(push);
      check(vkCreatePipelineLayout(vk, layoutInfo, null, made), "vkCreatePipelineLayout");
      pipelineLayout = made.get(0);
      resources.onClose(() -> vkDestroyPipelineLayout(vk, pipelineLayout, null));

      var sizes =
          VkDescriptorPoolSize.calloc(1, stack)
              .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
              .descriptorCount(MAX_SETS * Kernel.BINDINGS);
      var poolInfo =
          VkDescriptorPoolCreateInfo.calloc(stack)
              .sType$Default()
              .maxSets(MAX_SETS)
              .pPoolSizes(sizes);
      check(vkCreateDescriptorPool(vk, poolInfo, null, made), "vkCreateDescriptorPool");
      pool = made.get(0);
      resources.onClose(() -> vkDestroyDescriptorPool(vk, pool, null));
    }
  }

  /** {@code constants} are the specialization constants from id 4 on; a boolean is 0 or 1. */
  Kernel compile(String name, int threads, Layout.Tile tile, Number... constants) {
    long module = resources.device().createShaderModule(spirv(name));
    try (MemoryStack stack = stackPush()) {
      int count = 4 + constants.length;
      ByteBuffer values = stack.malloc(4, 4 * count);
      values.putInt(threads).putInt(tile.columns()).putInt(tile.rows()).putInt(tile.run());
      for (Number constant : constants) {
        values.putInt(
            constant instanceof Float real ? Float.floatToIntBits(real) : constant.intValue());
      }
      var entries = VkSpecializationMapEntry.calloc(count, stack);
      for (int id = 0; id < count; id++) {
        entries.get(id).constantID(id).offset(4 * id).size(4);
      }
      var info =
          VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(pipelineLayout);
      info.stage()
          .sType$Default()
          .stage(VK_SHADER_STAGE_COMPUTE_BIT)
          .module(module)
          .pName(stack.UTF8("main"))
          .pSpecializationInfo(
              VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(values.flip()));
      LongBuffer made = stack.mallocLong(1);
      check(
          vkCreateComputePipelines(vk, resources.device().pipelineCache(), info, null, made),
          "compiling " + name);
      long pipeline = made.get(0);
      resources.onClose(() -> vkDestroyPipeline(vk, pipeline, null));
      return new Kernel(name, pipeline);
    } finally {
      vkDestroyShaderModule(vk, module, null);
    }
  }

  /** For a kernel that takes a cell, or an item of a list, to a thread. */
  Kernel compilePlain(String name, Number... constants) {
    return compile(name, PLAIN.threads(), PLAIN, constants);
  }

  private static byte[] spirv(String name) {
    String path = "/shaders/" + name + ".comp.spv";
    try (InputStream in = requireNonNull(Kernels.class.getResourceAsStream(path), path)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A new descriptor set, with the buffers from binding 0 on. */
  long bind(GpuBuffer... buffers) {
    try (MemoryStack stack = stackPush()) {
      LongBuffer made = stack.mallocLong(1);
      var info =
          VkDescriptorSetAllocateInfo.calloc(stack)
              .sType$Default()
              .descriptorPool(pool)
              .pSetLayouts(stack.longs(setLayout));
      check(vkAllocateDescriptorSets(vk, info, made), "vkAllocateDescriptorSets");
      for (int binding = 0; binding < buffers.length; binding++) {
        rebind(made.get(0), binding, buffers[binding]);
      }
      return made.get(0);
    }
  }

  /** The set must not be in use. */
  void rebind(long set, int binding, GpuBuffer buffer) {
    try (MemoryStack stack = stackPush()) {
      var whole =
          VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer.handle()).range(VK_WHOLE_SIZE);
      var write =
          VkWriteDescriptorSet.calloc(1, stack)
              .sType$Default()
              .dstSet(set)
              .dstBinding(binding)
              .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
              .descriptorCount(1)
              .pBufferInfo(whole);
      vkUpdateDescriptorSets(vk, write, null);
    }
  }

  /**
   * Records passes, each followed by a barrier. The first barrier waits for every earlier user of
   * the queue and the last holds back every later one, so the first pass must not write what a
   * renderer reads, unless {@link #fence} goes before it.
   */
  void record(VkCommandBuffer commands, List<Pass> passes) {
    long bound = VK_NULL_HANDLE;
    for (int at = 0; at < passes.size(); at++) {
      Pass pass = passes.get(at);
      if (pass.kernel().pipeline() != bound) {
        bound = pass.kernel().pipeline();
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, bound);
      }
      dispatch(commands, pass);
      if (at == 0 || at == passes.size() - 1) {
        fence(commands);
      } else {
        barrier(
            commands,
            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
            VK_ACCESS_SHADER_WRITE_BIT,
            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
            VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
      }
    }
  }

  private void dispatch(VkCommandBuffer commands, Pass pass) {
    try (MemoryStack stack = stackPush()) {
      vkCmdBindDescriptorSets(
          commands,
          VK_PIPELINE_BIND_POINT_COMPUTE,
          pipelineLayout,
          0,
          stack.longs(pass.buffers()),
          null);
      vkCmdPushConstants(
          commands,
          pipelineLayout,
          VK_SHADER_STAGE_COMPUTE_BIT,
          0,
          stack.ints(width, height, pass.groups().firstTile(), pass.mode()));
      vkCmdDispatch(commands, pass.groups().x(), pass.groups().y(), 1);
    }
  }

  /** Orders all earlier work on the queue before all later work. */
  static void fence(VkCommandBuffer commands) {
    barrier(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_SHADER_WRITE_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_READ_BIT);
  }

  /** Lets the host read what kernels have written. */
  static void showHost(VkCommandBuffer commands) {
    barrier(
        commands,
        VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
        VK_ACCESS_SHADER_WRITE_BIT,
        VK_PIPELINE_STAGE_HOST_BIT,
        VK_ACCESS_HOST_READ_BIT);
  }

  private static void barrier(
      VkCommandBuffer commands, int fromStage, int fromAccess, int toStage, int toAccess) {
    try (MemoryStack stack = stackPush()) {
      var memory =
          VkMemoryBarrier.calloc(1, stack)
              .sType$Default()
              .srcAccessMask(fromAccess)
              .dstAccessMask(toAccess);
      vkCmdPipelineBarrier(commands, fromStage, toStage, 0, memory, null, null);
    }
  }
}
