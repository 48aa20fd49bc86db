package hotplate.render.pass;

import hotplate.api.scene.MaterialShader;
import hotplate.api.scene.Scene;
import hotplate.render.scene.Batch;
import hotplate.render.scene.FrameScene;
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
  private static final int VARIANTS = 128;

  /** As many as gouraud.glsl has room for. */
  private static final int VERTEX_LIGHTS = 22;

  /** A lamp would be lost between the corners of a larger triangle. */
  private static final float COARSEST_VERTEX_LIT_METRES = 4;

  private final Pipelines pipelines;
  private final Preset preset;
  private final RenderPass renderPass;
  private final @Nullable Pipeline[] standard = new Pipeline[VARIANTS];
  private final Map<MaterialShader, @Nullable Pipeline[]> custom = new HashMap<>();
  private final int[] touching = new int[Scene.MAX_LIGHTS_PER_VIEW];
  private List<FrameScene.Light> lights = List.of();
  private boolean shadowed;
  private long blankSet;

  MeshShading(Pipelines pipelines, Preset preset, RenderPass renderPass) {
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
    int touched = 0;
    for (int i = 0; i < lights.size(); i++) {
      if (batch.touches(lights.get(i).position, lights.get(i).radius)) {
        touching[touched++] = i;
      }
    }
    int variant = variant(batch, touched);
    commands.bind(pipeline(batch.material.shader(), variant));
    ByteBuffer block = batch.material.put(commands.constants());
    if ((variant & BY_VERTEX) == 0) {
      GpuImage texture = batch.texture();
      commands.set(2, texture == null ? blankSet : texture.sampled());
    } else {
      block.putInt(touched);
      for (int i = 0; i < touched; i++) {
        block.putInt(touching[i]);
      }
    }
    commands.push();
    batch.bind(commands);
  }

  private int variant(Batch batch, int touched) {
    boolean custom = batch.material.shader() != null;
    int variant =
        (batch.mirrored ? MIRRORED : 0)
            | (batch.seeThrough ? SEE_THROUGH : 0)
            | (shadowed ? SHADOWED : 0);
    boolean finelyLit =
        touched == 0
            || (touched <= VERTEX_LIGHTS && batch.grainMetres() < COARSEST_VERTEX_LIT_METRES);
    if (!preset.hdr() && !custom && batch.texture() == null && finelyLit) {
      variant |= BY_VERTEX;
    }
    return variant
        | (touched > 0 ? LIGHTS : 0)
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
        Integer.signum(variant & TEXTURED));
  }
}
