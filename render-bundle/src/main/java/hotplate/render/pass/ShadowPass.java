package hotplate.render.pass;

import hotplate.api.scene.Scene;
import hotplate.render.scene.Batch;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.ModelBatch;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Framebuffer;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the depths that the sun sees, each view's into its own part of one map. */
final class ShadowPass implements Resource {
  private static final int MATRIX_BYTES = 64;

  private final Bindings bindings;
  private final Preset preset;
  private final RenderPass renderPass;
  private final ModelShading models;
  private final Pipeline plain;
  private final Pipeline mirrored;
  private final SunView[] suns = new SunView[Scene.MAX_VIEWS];
  private final @Nullable ShadowCache cache;
  private GpuImage map;
  private Framebuffer framebuffer;
  private boolean drawn;

  ShadowPass(
      Bindings bindings,
      Pipelines pipelines,
      Preset preset,
      RenderPass renderPass,
      ModelShading models) {
    this.models = models;
    this.bindings = bindings;
    this.preset = preset;
    this.renderPass = renderPass;
    plain = pipelines.depthOnly(renderPass, MeshLayout.depthOnly(false), "shadow");
    mirrored = pipelines.depthOnly(renderPass, MeshLayout.depthOnly(true), "shadow");
    Arrays.setAll(suns, view -> new SunView(preset.cachesShadows()));
    cache = preset.cachesShadows() ? new ShadowCache() : null;
    map = createMap(1, 1);
    framebuffer = new Framebuffer(bindings.device(), renderPass, map);
  }

  private GpuImage createMap(int width, int height) {
    return new GpuImage(
        bindings, GpuImage.Form.depth(Formats.SHADOW, 1, Bindings.Sampling.SHADOW), width, height);
  }

  GpuImage map() {
    return map;
  }

  SunView sun(int view) {
    return suns[view];
  }

  /** Whether this frame has shadows. */
  boolean drawn() {
    return drawn;
  }

  void record(Frame frame, FrameScene scene) {
    int views = scene.views.size();
    drawn =
        preset.shadowSide() > 0
            && scene.lighting().sunIntensity() > 0
            && !scene.batches.casters.isEmpty();
    if (drawn) {
      // One view has the whole screen, so it gets a finer map than each of several does.
      int side = preset.shadowSide() * (views == 1 ? 4 : 3) / 3;
      side += cache == null ? 0 : SunView.KEPT_STEP_PIXELS;
      resize(frame, side * Math.min(views, 2), side * ((views + 1) / 2));
      framebuffer.begin(frame.commands);

      for (int i = 0; i < views; i++) {
        suns[i].area.set(i % 2 * side, i / 2 * side, (i % 2 + 1) * side, (i / 2 + 1) * side);
        suns[i].fit(
            scene.views.get(i),
            scene.batches,
            scene.lighting().towardSun(),
            preset.shadowTaps() > 1);
      }
      drawViews(frame.commands, scene.batches.active, views);
      frame.commands.endPass();
      frame.passDone("shadows");
    }
    frame.commands.use(map, ImageUse.SAMPLED);
  }

  private void resize(Frame frame, int width, int height) {
    if (map.width() != width || map.height() != height) {
      GpuImage resized = createMap(width, height);
      frame.retire(framebuffer);
      frame.retire(map);
      map = resized;
      framebuffer = new Framebuffer(bindings.device(), renderPass, map);
      if (cache != null) {
        cache.forget();
      }
    }
  }

  private void drawViews(Commands commands, List<Batch> batches, int views) {
    if (cache != null) {
      cache.clearStale(commands, batches, suns, views);
    }
    for (int i = 0; i < views; i++) {
      commands.area(suns[i].area);
      suns[i].worldToClip.get(commands.constants()).position(MATRIX_BYTES);
      commands.push();
      if (cache == null || cache.allStale(i)) {
        drawCasters(commands, batches, suns[i]);
      } else {
        drawStale(commands, batches, cache, i);
      }
    }
    if (cache != null) {
      cache.keep(views);
    }
  }

  private void drawStale(Commands commands, List<Batch> batches, ShadowCache kept, int view) {
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      boolean bound = false;
      for (int instance = 0; batch.castsShadow() && instance < batch.count(); instance++) {
        Area pixels = kept.stalePixels(view, batch, instance);
        if (!pixels.isEmpty()) {
          if (!bound) {
            bind(commands, batch);
            bound = true;
          }
          commands.scissor(pixels);
          batch.draw(commands, instance, instance + 1);
        }
      }
    }
  }

  private void drawCasters(Commands commands, List<Batch> batches, SunView sun) {
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      if (batch.castsShadow()) {
        int first = batch.nextVisible(0, sun.frustum);
        if (first < batch.groups()) {
          bind(commands, batch);
          batch.drawVisible(commands, first, sun.frustum);
        }
      }
    }
  }

  private void bind(Commands commands, Batch batch) {
    if (batch instanceof ModelBatch model) {
      models.bindCaster(commands, model);
    } else {
      commands.bind(batch.mirrored ? mirrored : plain);
      batch.bind(commands);
    }
  }

  @Override
  public void close() {
    framebuffer.close();
    map.close();
  }
}
