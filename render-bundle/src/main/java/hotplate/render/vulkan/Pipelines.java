package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import hotplate.api.scene.MaterialShader;
import hotplate.gpu.Device;
import hotplate.gpu.pipeline.PipelineLayout;
import hotplate.gpu.pipeline.ShaderStages;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Makes pipelines through the device's cache, and owns them. */
public final class Pipelines implements Resource {
  private static final int ALL_CHANNELS =
      VK_COLOR_COMPONENT_R_BIT
          | VK_COLOR_COMPONENT_G_BIT
          | VK_COLOR_COMPONENT_B_BIT
          | VK_COLOR_COMPONENT_A_BIT;

  private final Bindings bindings;
  private final Device device;
  private final PipelineLayout graphicsLayout;
  private final List<Long> made = new ArrayList<>();

  public Pipelines(Bindings bindings) {
    this(bindings, bindings.graphicsLayout);
  }

  /** One whose graphics pipelines have the layout for models. */
  public static Pipelines forModels(Bindings bindings) {
    return new Pipelines(bindings, bindings.modelLayout);
  }

  private Pipelines(Bindings bindings, PipelineLayout graphicsLayout) {
    this.graphicsLayout = graphicsLayout;
    this.bindings = bindings;
    this.device = bindings.device();
  }

  /** The code of one of this bundle's shaders, read when it is asked for. */
  public static Supplier<byte[]> shader(String name) {
    return () -> MaterialShader.load(Pipelines.class, name).spirv();
  }

  /** A compute pipeline, with the values of its specialization constants from id 0. */
  public Pipeline compute(String name, int... constants) {
    return new Pipeline(true, () -> createCompute(bindings.computeLayout, name, constants));
  }

  /** The same, with a sampled image in set 3, which {@link Commands#compositeSet} binds. */
  public Pipeline composite(String name, int... constants) {
    return new Pipeline(true, () -> createCompute(bindings.compositeLayout, name, constants));
  }

  /** A graphics pipeline from {@code NAME.vert} and {@code NAME.frag}. */
  public Pipeline graphics(RenderPass pass, RasterState raster, String name, int... constants) {
    return graphics(pass, raster, name, shader(name + ".frag"), constants);
  }

  /** A pipeline from {@code NAME.vert} that writes depth alone. */
  public Pipeline depthOnly(RenderPass pass, RasterState raster, String name, int... constants) {
    return new Pipeline(false, () -> createGraphics(pass, raster, name, null, constants));
  }

  /** A graphics pipeline from {@code NAME.vert} and other code for its fragments. */
  public Pipeline graphics(
      RenderPass pass,
      RasterState raster,
      String name,
      Supplier<byte[]> fragment,
      int... constants) {
    return new Pipeline(false, () -> createGraphics(pass, raster, name, fragment, constants));
  }

  private long createCompute(PipelineLayout layout, String name, int[] constants) {
    long pipeline = layout.createCompute(name, shader(name).get(), constants);
    made.add(pipeline);
    return pipeline;
  }

  private long createGraphics(
      RenderPass pass,
      RasterState raster,
      String name,
      @Nullable Supplier<byte[]> fragment,
      int[] constants) {
    long vertexModule = device.createShaderModule(shader(name + ".vert").get());
    long fragmentModule = VK_NULL_HANDLE;
    try (MemoryStack stack = stackPush()) {
      var stages = VkPipelineShaderStageCreateInfo.calloc(fragment == null ? 1 : 2, stack);
      ShaderStages.fill(stages.get(0), VK_SHADER_STAGE_VERTEX_BIT, vertexModule, constants, stack);
      if (fragment != null) {
        fragmentModule = device.createShaderModule(fragment.get());
        ShaderStages.fill(
            stages.get(1), VK_SHADER_STAGE_FRAGMENT_BIT, fragmentModule, constants, stack);
      }
      var info =
          VkGraphicsPipelineCreateInfo.calloc(1, stack)
              .sType$Default()
              .layout(graphicsLayout.handle())
              .renderPass(pass.handle)
              .pStages(stages)
              .pVertexInputState(vertexInput(raster, stack))
              .pInputAssemblyState(
                  VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
              .pViewportState(
                  VkPipelineViewportStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .viewportCount(1)
                      .scissorCount(1))
              .pRasterizationState(
                  VkPipelineRasterizationStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .lineWidth(1)
                      .cullMode(
                          raster.faces() == RasterState.Faces.BOTH
                              ? VK_CULL_MODE_NONE
                              : VK_CULL_MODE_BACK_BIT)
                      .frontFace(
                          raster.faces() == RasterState.Faces.CLOCKWISE
                              ? VK_FRONT_FACE_CLOCKWISE
                              : VK_FRONT_FACE_COUNTER_CLOCKWISE))
              .pMultisampleState(
                  VkPipelineMultisampleStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .rasterizationSamples(pass.samples))
              .pDepthStencilState(
                  VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .depthTestEnable(raster.depth() != RasterState.Depth.IGNORED)
                      .depthWriteEnable(raster.depth() == RasterState.Depth.WRITTEN)
                      .depthCompareOp(VK_COMPARE_OP_LESS_OR_EQUAL))
              .pColorBlendState(blending(pass, raster, stack))
              .pDynamicState(
                  VkPipelineDynamicStateCreateInfo.calloc(stack)
                      .sType$Default()
                      .pDynamicStates(
                          stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
      LongBuffer handle = stack.mallocLong(1);
      check(
          vkCreateGraphicsPipelines(device.vk(), device.pipelineCache(), info, null, handle),
          "vkCreateGraphicsPipelines");
      made.add(handle.get(0));
      return handle.get(0);
    } finally {
      vkDestroyShaderModule(device.vk(), vertexModule, null);
      vkDestroyShaderModule(device.vk(), fragmentModule, null);
    }
  }

  private static VkPipelineVertexInputStateCreateInfo vertexInput(
      RasterState raster, MemoryStack stack) {
    var buffers = VkVertexInputBindingDescription.calloc(raster.strides().size(), stack);
    for (int i = 0; i < raster.strides().size(); i++) {
      int rate = i == 0 ? VK_VERTEX_INPUT_RATE_VERTEX : VK_VERTEX_INPUT_RATE_INSTANCE;
      buffers.get(i).set(i, raster.strides().get(i), rate);
    }
    var attributes = VkVertexInputAttributeDescription.calloc(raster.attributes().size(), stack);
    for (int i = 0; i < raster.attributes().size(); i++) {
      RasterState.Attribute each = raster.attributes().get(i);
      attributes.get(i).set(i, each.binding(), each.format(), each.offsetBytes());
    }
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexBindingDescriptions(buffers)
        .pVertexAttributeDescriptions(attributes);
  }

  private static VkPipelineColorBlendStateCreateInfo blending(
      RenderPass pass, RasterState raster, MemoryStack stack) {
    var info = VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default();
    if (pass.hasColor) {
      info.pAttachments(
          VkPipelineColorBlendAttachmentState.calloc(1, stack)
              .colorWriteMask(ALL_CHANNELS)
              .blendEnable(raster.blends())
              .srcColorBlendFactor(VK_BLEND_FACTOR_ONE)
              .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
              .srcAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
              .dstAlphaBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA));
    }
    return info;
  }

  @Override
  public void close() {
    for (long pipeline : made) {
      vkDestroyPipeline(device.vk(), pipeline, null);
    }
  }
}
