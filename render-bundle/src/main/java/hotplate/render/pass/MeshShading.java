package hotplate.render.pass;

import hotplate.api.scene.MaterialShader;
import hotplate.render.scene.Batch;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.MeshBatch;
import hotplate.render.scene.ModelBatch;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RenderPass;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the cheapest pipeline that draws a batch rightly, and binds all that it needs. Presets
 * without HDR light vertices in place of pixels wherever that looks the same.
 */
final class MeshShading {
  private static final int MIRRORED = 1;
  private static final int SEE_THROUGH = 2;
  private static final int SHADOWED = 4;
  private static final int LIGHTS = 8;
  private static final int GLOSSY = 16;
  private static final int TEXTURED = 32;
  private static final int BY_VERTEX = 64;
  private static final int PUNCTUAL = 128;
  private static final int VARIANTS = 256;

  private final Pipelines pipelines;
  private final Preset preset;
  private final RenderPass renderPass;
  private final @Nullable Pipeline[] standard = new Pipeline[VARIANTS];
  private final Map<MaterialShader, @Nullable Pipeline[]> custom = new HashMap<>();
  private final ModelShading models;
  private final BatchLights reaching = new BatchLights();
  private List<FrameScene.Light> lights = List.of();
  private boolean shadowed;
  private long blankSet;

  MeshShading(Pipelines pipelines, Preset preset, RenderPass renderPass, ModelShading models) {
    this.models = models;
    this.pipelines = pipelines;
    this.preset = preset;
    this.renderPass = renderPass;
  }

  /** Sets what lights the view that is drawn next, and the image for meshes that have none. */
  void light(boolean shadowed, List<FrameScene.Light> lights, GpuImage blank) {
    this.shadowed = shadowed;
    this.lights = lights;
    this.blankSet = blank.sampled();
  }

  void bind(Commands commands, Batch batch) {
    reaching.find(lights, batch);
    if (batch instanceof ModelBatch model) {
      models.bind(commands, model, reaching, shadowed);
    } else {
      bindMesh(commands, (MeshBatch) batch);
    }
  }

  private void bindMesh(Commands commands, MeshBatch batch) {
    int variant = variant(batch);
    commands.bind(pipeline(batch.material.shader(), variant));
    ByteBuffer block = batch.material.put(commands.constants());
    if ((variant & BY_VERTEX) == 0) {
      GpuImage texture = batch.texture();
      commands.set(2, texture == null ? blankSet : texture.sampled());
    } else {
      reaching.put(block);
    }
    commands.push();
    batch.bind(commands);
  }

  private int variant(MeshBatch batch) {
    boolean custom = batch.material.shader() != null;
    int variant =
        (batch.mirrored ? MIRRORED : 0)
            | (batch.seeThrough ? SEE_THROUGH : 0)
            | (shadowed ? SHADOWED : 0);
    if (!preset.hdr() && !custom && batch.texture() == null && reaching.suitVertices()) {
      variant |= BY_VERTEX;
    }
    return variant
        | (reaching.any() ? LIGHTS : 0)
        | (reaching.punctual() ? PUNCTUAL : 0)
        | (batch.material.gloss() > 0 || custom ? GLOSSY : 0)
        | (batch.texture() != null ? TEXTURED : 0);
  }

  private Pipeline pipeline(@Nullable MaterialShader shader, int variant) {
    @Nullable Pipeline[] variants =
        shader == null ? standard : custom.computeIfAbsent(shader, key -> new Pipeline[VARIANTS]);
    Pipeline pipeline = variants[variant];
    if (pipeline == null) {
      pipeline = create(shader, variant);
      variants[variant] = pipeline;
    }
    return pipeline;
  }

  private Pipeline create(@Nullable MaterialShader shader, int variant) {
    boolean byPixel = (variant & BY_VERTEX) == 0;
    boolean shadows = (variant & SHADOWED) != 0;
    String name = byPixel ? "mesh" : shadows ? "gouraud_shadowed" : "gouraud";
    return pipelines.graphics(
        renderPass,
        MeshLayout.shaded((variant & MIRRORED) != 0, (variant & SEE_THROUGH) != 0, byPixel),
        name,
        shader == null ? Pipelines.shader(name + ".frag") : shader::spirv,
        preset.direct(),
        shadows ? preset.shadowTaps() : 0,
        Integer.signum(variant & LIGHTS),
        Integer.signum(variant & GLOSSY),
        Integer.signum(variant & TEXTURED),
        1 - Integer.signum(variant & SEE_THROUGH),
        Integer.signum(variant & PUNCTUAL));
  }
}
