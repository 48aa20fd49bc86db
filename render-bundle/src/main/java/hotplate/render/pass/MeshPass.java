package hotplate.render.pass;

import hotplate.api.scene.MaterialShader;
import hotplate.gpu.Device;
import hotplate.render.scene.Batch;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RenderPass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a view's meshes: the solid ones in batches, then the see-through ones from far to near. */
final class MeshPass {
  private static final int MIRRORED = 1;
  private static final int SEE_THROUGH = 2;
  private static final int SHADOWED = 4;
  private static final int LIGHTS = 8;
  private static final int GLOSSY = 16;
  private static final int TEXTURED = 32;
  private static final int VARIANTS = 64;

  private final Pipelines pipelines;
  private final Preset preset;
  private final RenderPass renderPass;
  private final @Nullable Pipeline[] standard = new Pipeline[VARIANTS];
  private final Map<MaterialShader, @Nullable Pipeline[]> custom = new HashMap<>();

  /**
   * A GPU skips what it does not need, so it is spared the variants that a software driver wants.
   */
  private final int alwaysOn;

  private final List<Batch> sortedBatches = new ArrayList<>();
  private int[] sortedGroups = new int[64];
  private long[] sortKeys = new long[64];

  MeshPass(Device device, Pipelines pipelines, Preset preset, RenderPass renderPass) {
    this.pipelines = pipelines;
    this.preset = preset;
    this.renderPass = renderPass;
    this.alwaysOn = device.adapter().software() && !preset.hdr() ? 0 : LIGHTS | GLOSSY;
  }

  /** Returns how many instances were drawn. The view's uniforms and shadow map must be bound. */
  int draw(Commands commands, List<Batch> batches, SceneView view, Lit lit) {
    // What casts no shadow is mostly floor. Drawn last, much of it is hidden and never shaded.
    return drawSolid(commands, batches, view, lit, true)
        + drawSolid(commands, batches, view, lit, false)
        + drawSeeThrough(commands, batches, view, lit);
  }

  /** What lights a view, and the image for meshes that have none. */
  static final class Lit {
    boolean shadowed;
    boolean pointLights;
    long blankSet;
  }

  private int drawSolid(
      Commands commands, List<Batch> batches, SceneView view, Lit lit, boolean casters) {
    int drawn = 0;
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      if (!batch.seeThrough && batch.finish.castsShadow() == casters) {
        int first = batch.nextVisible(0, view.frustum);
        if (first < batch.groups()) {
          bind(commands, batch, lit);
          drawn += batch.drawVisible(commands, first, view.frustum);
        }
      }
    }
    return drawn;
  }

  private int drawSeeThrough(Commands commands, List<Batch> batches, SceneView view, Lit lit) {
    sortedBatches.clear();
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      for (int group = 0; batch.seeThrough && group < batch.groups(); group++) {
        if (batch.visible(group, view.frustum)) {
          addSorted(batch, group, batch.distanceSquared(group, view.eye));
        }
      }
    }
    Arrays.sort(sortKeys, 0, sortedBatches.size());
    Batch bound = null;
    for (int i = 0; i < sortedBatches.size(); i++) {
      int entry = (int) sortKeys[i];
      if (sortedBatches.get(entry) != bound) {
        bound = sortedBatches.get(entry);
        bind(commands, bound, lit);
      }
      sortedBatches.get(entry).draw(commands, sortedGroups[entry], sortedGroups[entry] + 1);
    }
    return sortedBatches.size();
  }

  private void addSorted(Batch batch, int group, float distanceSquared) {
    int entry = sortedBatches.size();
    if (entry == sortKeys.length) {
      sortKeys = Arrays.copyOf(sortKeys, 2 * entry);
      sortedGroups = Arrays.copyOf(sortedGroups, 2 * entry);
    }
    sortedBatches.add(batch);
    sortedGroups[entry] = group;
    // The bits of a positive float sort as it does.
    sortKeys[entry] = (long) -Float.floatToRawIntBits(distanceSquared) << Integer.SIZE | entry;
  }

  private void bind(Commands commands, Batch batch, Lit lit) {
    MaterialShader shader = batch.finish.shader();
    GpuImage texture = batch.texture();
    int variant =
        alwaysOn
            | (batch.mirrored ? MIRRORED : 0)
            | (batch.seeThrough ? SEE_THROUGH : 0)
            | (lit.shadowed ? SHADOWED : 0)
            | (lit.pointLights ? LIGHTS : 0)
            | (batch.finish.gloss() > 0 || shader != null ? GLOSSY : 0)
            | (texture != null ? TEXTURED : 0);
    @Nullable Pipeline[] variants =
        shader == null ? standard : custom.computeIfAbsent(shader, key -> new Pipeline[VARIANTS]);
    Pipeline pipeline = variants[variant];
    if (pipeline == null) {
      pipeline = create(shader, variant);
      variants[variant] = pipeline;
    }
    commands.bind(pipeline);
    commands.set(2, texture == null ? lit.blankSet : texture.sampled());
    batch.finish.push(commands);
    batch.bindMesh(commands);
  }

  private Pipeline create(@Nullable MaterialShader shader, int variant) {
    return pipelines.graphics(
        renderPass,
        MeshLayout.shaded((variant & MIRRORED) != 0, (variant & SEE_THROUGH) != 0),
        "mesh",
        shader == null ? Pipelines.shader("mesh.frag") : shader::spirv,
        preset.direct(),
        (variant & SHADOWED) != 0 ? preset.shadowTaps() : 0,
        Integer.signum(variant & LIGHTS),
        Integer.signum(variant & GLOSSY),
        Integer.signum(variant & TEXTURED));
  }
}
