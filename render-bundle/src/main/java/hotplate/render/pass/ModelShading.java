package hotplate.render.pass;

import hotplate.render.cache.GpuPanorama;
import hotplate.render.cache.GpuPrimitive;
import hotplate.render.scene.ModelBatch;
import hotplate.render.scene.ModelFeatures;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the pipeline for a batch of a model, in the scene or in the shadow map, and binds all
 * that it needs. Each set of features in use has a pipeline of its own, so a draw pays for no
 * other.
 */
final class ModelShading implements Resource {
  // A variant is the features of model.glsl, and these.
  private static final int SEE_THROUGH = 1 << 20;
  private static final int SHADOWED = 1 << 21;
  private static final int LIGHTS = 1 << 22;
  private static final int PUNCTUAL = 1 << 23;
  private static final int BY_VERTEX = 1 << 24;
  private static final int INTO_SHADOW_MAP = 1 << 25;
  private static final int HAS_MAPPING = 1 << 26;
  private static final int HAS_SKIN = 1 << 27;
  private static final int FEATURES = SEE_THROUGH - 1;

  private static final int NEEDS_PIXELS =
      ModelFeatures.MAPS
          | ModelFeatures.MASKED
          | ModelFeatures.TRANSMITS
          | ModelFeatures.UNLIT
          | ModelFeatures.ENVIRONMENT;
  private static final int OUTLINE =
      ModelFeatures.SKINNED
          | ModelFeatures.MORPHED
          | ModelFeatures.DOUBLE_SIDED
          | ModelFeatures.MIRRORED
          | HAS_MAPPING
          | HAS_SKIN;
  private static final int HOLES =
      ModelFeatures.MASKED | ModelFeatures.BASE_COLOR_MAP | ModelFeatures.MOVED_UVS;

  private final Pipelines pipelines;
  private final Preset preset;
  private final Formats formats;
  private final ModelFrames frames;

  /** In order, each with its pipeline at the same index. A map would box every key. */
  private int[] variants = new int[0];

  private final List<Pipeline> made = new ArrayList<>();
  private long frameSet;
  private boolean environment;

  ModelShading(Bindings bindings, Preset preset, Formats formats) {
    this.preset = preset;
    this.formats = formats;
    pipelines = Pipelines.forModels(bindings);
    frames = new ModelFrames(bindings);
  }

  /** Call in each frame that has models, before any is bound. */
  void prepare(
      Frame frame, SkinPass.Buffers poses, @Nullable GpuPanorama panorama, GpuImage blank) {
    environment = panorama != null;
    frameSet = frames.set(frame, poses, panorama, blank);
  }

  void bind(Commands commands, ModelBatch batch, BatchLights lights, boolean shadowed) {
    int variant = variant(batch) | (batch.seeThrough ? SEE_THROUGH : 0);
    if ((variant & ModelFeatures.UNLIT) == 0) {
      variant |=
          (environment ? ModelFeatures.ENVIRONMENT : 0)
              | (shadowed ? SHADOWED : 0)
              | (lights.any() ? LIGHTS : 0)
              | (lights.punctual() ? PUNCTUAL : 0);
    }
    boolean byVertex = !preset.hdr() && (variant & NEEDS_PIXELS) == 0 && lights.suitVertices();
    bind(commands, batch, variant | (byVertex ? BY_VERTEX : 0));
    if (byVertex) {
      lights.put(commands.constants());
      commands.push();
    }
  }

  /** The sun's matrix must have been pushed. */
  void bindCaster(Commands commands, ModelBatch batch) {
    int variant = variant(batch);
    boolean masked = (variant & ModelFeatures.MASKED) != 0;
    bind(commands, batch, (variant & (OUTLINE | (masked ? HOLES : 0))) | INTO_SHADOW_MAP);
  }

  private static int variant(ModelBatch batch) {
    return batch.shape.features
        | (batch.mirrored ? ModelFeatures.MIRRORED : 0)
        | (batch.gpuPrimitive().hasMapping ? HAS_MAPPING : 0)
        | (batch.gpuPrimitive().hasSkin ? HAS_SKIN : 0);
  }

  private void bind(Commands commands, ModelBatch batch, int variant) {
    int index = Arrays.binarySearch(variants, variant);
    if (index < 0) {
      index = -index - 1;
      made.add(index, create(variant, batch.gpuPrimitive()));
      variants = IntStream.concat(IntStream.of(variants), IntStream.of(variant)).sorted().toArray();
    }
    commands.bind(made.get(index));
    batch.bind(commands);
    commands.modelSet(3, frameSet);
  }

  private Pipeline create(int variant, GpuPrimitive primitive) {
    RasterState.Faces faces =
        (variant & ModelFeatures.DOUBLE_SIDED) != 0
            ? RasterState.Faces.BOTH
            : MeshLayout.faces((variant & ModelFeatures.MIRRORED) != 0);
    int[] constants = {
      preset.direct(),
      (variant & SHADOWED) != 0 ? preset.shadowTaps() : 0,
      Integer.signum(variant & LIGHTS),
      // GLOSSY, TEXTURED and HOTPLATE_SOLID are for plain materials.
      0,
      0,
      0,
      Integer.signum(variant & PUNCTUAL),
      variant & FEATURES
    };
    if ((variant & INTO_SHADOW_MAP) != 0) {
      RasterState raster = ModelLayout.of(ModelLayout.Use.SHADOW, primitive, faces, false);
      return (variant & ModelFeatures.MASKED) != 0
          ? pipelines.graphics(formats.shadowPass, raster, "model_shadow", constants)
          : pipelines.depthOnly(formats.shadowPass, raster, "model_shadow", constants);
    }
    boolean byVertex = (variant & BY_VERTEX) != 0;
    ModelLayout.Use use = byVertex ? ModelLayout.Use.BY_VERTEX : ModelLayout.Use.BY_PIXEL;
    return pipelines.graphics(
        formats.scenePass,
        ModelLayout.of(use, primitive, faces, (variant & SEE_THROUGH) != 0),
        byVertex ? "model_gouraud" : "model",
        constants);
  }

  @Override
  public void close() {
    frames.close();
    pipelines.close();
  }
}
