package hotplate.render.vulkan;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import hotplate.api.model.ModelMaterial;
import hotplate.api.model.ModelTexture;
import hotplate.gpu.Device;
import hotplate.gpu.pipeline.DescriptorSets;
import hotplate.gpu.pipeline.PipelineLayout;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Owns the descriptor layouts, pools and samplers. Every pipeline has one of four layouts, whose
 * sets each hold one image or one group of buffers, so a set belongs to its resource and is written
 * once.
 *
 * <p>Graphics: a view's uniforms, then three sampled images. Compute: a storage image, two sampled
 * images, then three storage buffers. Compositing: the same, but with a third sampled image last.
 * Models: the first two sets of graphics, so that those stay bound, then a primitive and the frame.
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
    STORAGE_BUFFERS(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 3, VK_SHADER_STAGE_COMPUTE_BIT),
    /** A texture for each of a material's slots, its numbers, and the morph targets. */
    PRIMITIVE(
        GRAPHICS_STAGES,
        Collections.nCopies(
            ModelMaterial.Slot.values().length, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER),
        List.of(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)),
    /** The poses and the joints, then the panorama and its blurs. */
    MODEL_FRAME(
        GRAPHICS_STAGES,
        Collections.nCopies(2, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
        Collections.nCopies(2, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER));

    @SuppressWarnings("ImmutableEnumChecker") // It is only copied.
    private final int[] types;

    private final int stages;

    Kind(int type, int bindings, int stages) {
      this(stages, Collections.nCopies(bindings, type), List.of());
    }

    Kind(int stages, List<Integer> first, List<Integer> then) {
      this.types = Stream.concat(first.stream(), then.stream()).mapToInt(type -> type).toArray();
      this.stages = stages;
    }
  }

  private final Device device;
  private final Map<Kind, DescriptorSets> sets = new EnumMap<>(Kind.class);
  private final Samplers samplers;
  final PipelineLayout graphicsLayout;
  final PipelineLayout computeLayout;
  final PipelineLayout compositeLayout;
  final PipelineLayout modelLayout;

  public Bindings(Device device) {
    this.device = device;
    for (Kind kind : Kind.values()) {
      sets.put(kind, new DescriptorSets(device, kind.types, kind.stages));
    }
    graphicsLayout =
        createLayout(GRAPHICS_STAGES, Kind.UNIFORMS, Kind.SAMPLED, Kind.SAMPLED, Kind.SAMPLED);
    modelLayout =
        createLayout(
            GRAPHICS_STAGES, Kind.UNIFORMS, Kind.SAMPLED, Kind.PRIMITIVE, Kind.MODEL_FRAME);
    samplers = new Samplers(device);
    computeLayout =
        createLayout(
            VK_SHADER_STAGE_COMPUTE_BIT,
            Kind.STORAGE_IMAGE,
            Kind.SAMPLED,
            Kind.SAMPLED,
            Kind.STORAGE_BUFFERS);
    compositeLayout =
        createLayout(
            VK_SHADER_STAGE_COMPUTE_BIT,
            Kind.STORAGE_IMAGE,
            Kind.SAMPLED,
            Kind.SAMPLED,
            Kind.SAMPLED);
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
      long sampler = samplers.get(sampling);
      sets(kind).writeImage(set, 0, view, ImageUse.SAMPLED.layout, sampler);
    } else {
      sets(kind).writeImage(set, 0, view, ImageUse.STORAGE.layout, VK_NULL_HANDLE);
    }
    return set;
  }

  /** Points one binding of a set that is not in use at an image, read as a model says. */
  public void writeTexture(
      Kind kind, long set, int binding, GpuImage image, ModelTexture.Sampler sampler) {
    sets(kind).writeImage(set, binding, image.view, ImageUse.SAMPLED.layout, samplers.get(sampler));
  }

  private PipelineLayout createLayout(int stages, Kind... kinds) {
    return new PipelineLayout(
        device, stages, PUSH_BYTES, Stream.of(kinds).map(this::sets).toList());
  }

  @Override
  public void close() {
    graphicsLayout.close();
    computeLayout.close();
    compositeLayout.close();
    sets.values().forEach(DescriptorSets::close);
    modelLayout.close();
    samplers.close();
  }
}
