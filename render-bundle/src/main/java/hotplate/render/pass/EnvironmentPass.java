package hotplate.render.pass;

import hotplate.api.model.ModelAssets;
import hotplate.api.scene.Environment;
import hotplate.render.cache.Caches;
import hotplate.render.cache.GpuPanorama;
import hotplate.render.scene.FrameScene;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import org.jspecify.annotations.Nullable;

/** Blurs a scene's panorama when it is first seen, and draws it behind a view. */
final class EnvironmentPass {
  private final Caches caches;
  private final Pipeline blur;
  private final Pipeline backdrop;
  private @Nullable GpuPanorama panorama;
  private boolean seen;

  EnvironmentPass(Caches caches, Pipelines pipelines, Preset preset, RenderPass renderPass) {
    this.caches = caches;
    blur = pipelines.compute("environment.comp");
    backdrop =
        pipelines.graphics(
            renderPass,
            RasterState.replacing(RasterState.Depth.TESTED),
            "environment",
            preset.direct());
  }

  /** Returns the frame's panorama, if it has one. Call outside a render pass. */
  @Nullable GpuPanorama prepare(Frame frame, FrameScene scene) {
    Environment environment = scene.environment();
    panorama = null;
    seen = false;
    if (environment != null && caches.assets instanceof ModelAssets assets) {
      panorama = caches.panoramas.get(assets.panorama(environment.pictureId()));
      seen = environment.isBackground();
      if (!panorama.blurred) {
        blur(frame.commands, panorama);
      }
    }
    return panorama;
  }

  private void blur(Commands commands, GpuPanorama fresh) {
    commands.use(fresh.blurs, ImageUse.STORAGE);
    commands.bind(blur);
    commands.set(0, fresh.blurs.storage());
    commands.set(1, fresh.picture.sampled());
    commands.dispatch(fresh.blurs.width(), fresh.blurs.height());
    commands.use(fresh.blurs, ImageUse.SAMPLED);
    fresh.blurred = true;
  }

  /** Fills what no solid mesh has covered, if the scene asks for that. The view must be bound. */
  void draw(Commands commands) {
    if (seen && panorama != null) {
      commands.bind(backdrop);
      commands.set(2, panorama.picture.sampled());
      commands.draw(0, 3);
    }
  }
}
