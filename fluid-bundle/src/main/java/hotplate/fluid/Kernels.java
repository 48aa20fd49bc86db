package hotplate.fluid;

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
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import hotplate.gpu.GpuBuffer;
import hotplate.gpu.pipeline.Barriers;
import hotplate.gpu.pipeline.DescriptorSets;
import hotplate.gpu.pipeline.PipelineLayout;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Makes pipelines and descriptor sets, and records passes. */
final class Kernels {
  private static final int MOST_PLAIN_GROUPS = 1024;

  private final Resources resources;
  private final int width;
  private final int height;
  private final TileLayout.Tile plain;
  private final DescriptorSets sets;
  private final PipelineLayout layout;

  Kernels(Resources resources, int width, int height, TileLayout.Tile plain) {
    this.plain = plain;
    this.resources = resources;
    this.width = width;
    this.height = height;
    int stage = VK_SHADER_STAGE_COMPUTE_BIT;
    sets =
        new DescriptorSets(
            resources.device(), VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, Kernel.BINDINGS, stage);
    resources.onClose(sets::close);
    layout = new PipelineLayout(resources.device(), stage, Kernel.PUSH_BYTES, List.of(sets));
    resources.onClose(layout::close);
  }

  /** {@code constants} are the specialization constants from id 4 on; a boolean is 0 or 1. */
  Kernel compile(String name, TileLayout.Tile tile, Number... constants) {
    int[] bits =
        Stream.concat(
                Stream.of(tile.threads(), tile.columns(), tile.rows(), tile.run()),
                Stream.of(constants))
            .mapToInt(
                each -> each instanceof Float real ? Float.floatToIntBits(real) : each.intValue())
            .toArray();
    long pipeline = layout.createCompute(name, spirv(name), bits);
    resources.onClose(() -> vkDestroyPipeline(resources.device().vk(), pipeline, null));
    return new Kernel(name, pipeline);
  }

  /** For a kernel that takes a cell, or an item of a list, to a thread. */
  Kernel compilePlain(String name, Number... constants) {
    return compile(name, plain, constants);
  }

  /** Workgroups of a plain kernel for a list, in which each thread may take several items. */
  Pass.Groups forItems(long count) {
    return Pass.Groups.inLine((int) Math.min(MOST_PLAIN_GROUPS, count / plain.threads() + 1));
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
    long set = sets.take();
    for (int binding = 0; binding < buffers.length; binding++) {
      rebind(set, binding, buffers[binding]);
    }
    return set;
  }

  /** The set must not be in use. */
  void rebind(long set, int binding, GpuBuffer buffer) {
    sets.writeBuffer(set, binding, buffer.handle(), 0, VK_WHOLE_SIZE);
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
        Barriers.memory(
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
          layout.handle(),
          0,
          stack.longs(pass.buffers()),
          null);
      vkCmdPushConstants(
          commands,
          layout.handle(),
          VK_SHADER_STAGE_COMPUTE_BIT,
          0,
          stack.ints(width, height, pass.groups().firstTile(), pass.mode()));
      vkCmdDispatch(commands, pass.groups().x(), pass.groups().y(), 1);
    }
  }

  /** Orders all earlier work on the queue before all later work. */
  static void fence(VkCommandBuffer commands) {
    Barriers.memory(
        commands,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_SHADER_WRITE_BIT,
        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_READ_BIT);
  }

  /** Lets the host read what kernels have written. */
  static void showHost(VkCommandBuffer commands) {
    Barriers.memory(
        commands,
        VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
        VK_ACCESS_SHADER_WRITE_BIT,
        VK_PIPELINE_STAGE_HOST_BIT,
        VK_ACCESS_HOST_READ_BIT);
  }
}
