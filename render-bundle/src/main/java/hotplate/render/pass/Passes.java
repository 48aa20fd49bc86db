package hotplate.render.pass;

import hotplate.api.format.Srgb;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.Smoke;
import hotplate.render.cache.Caches;
import hotplate.render.cache.GpuPanorama;
import hotplate.render.canvas.TriangleCanvas;
import hotplate.render.canvas.Triangles;
import hotplate.render.scene.Batch;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.sprite.SpritePass;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Owns what one preset draws with, and lists a frame's passes in order. */
public final class Passes implements Resource {
  private final Bindings bindings;
  private final Caches caches;
  private final Preset preset;
  private final Formats formats;
  private final Pipelines pipelines;
  private final ViewUniforms uniforms;
  private final EnvironmentPass environment;
  private final SkinPass skins;
  private final ModelShading models;
  private final ShadowPass shadows;
  private final MeshShading shading;
  private final MeshPass meshes;

  private final FirePass fires;
  private final ParticlePass particles;
  private final SpritePass sprites;
  private final BloomPass bloom;
  private final AirPass air;
  private final SmokePass smoke;
  private final StretchPass stretch;
  private final Pipeline background;
  private final Pipeline smoothing;
  private final Pipeline copying;
  private final Pipeline canvas;
  private @Nullable Targets targets;
  private int drawnInstances;

  public Passes(Bindings bindings, Caches caches, Preset preset) {
    this.bindings = bindings;
    this.caches = caches;
    this.preset = preset;
    formats = new Formats(bindings.device(), preset);
    pipelines = new Pipelines(bindings);
    uniforms = new ViewUniforms(bindings);
    environment = new EnvironmentPass(caches, pipelines, preset, formats.scenePass);
    skins = new SkinPass(bindings, pipelines);
    models = new ModelShading(bindings, preset, formats);
    shadows = new ShadowPass(bindings, pipelines, preset, formats.shadowPass, models);
    shading = new MeshShading(pipelines, preset, formats.scenePass, models);
    meshes = new MeshPass(shading);
    fires = new FirePass(bindings, pipelines, preset, formats.scenePass);
    particles = new ParticlePass(pipelines, preset, formats.scenePass);
    sprites = new SpritePass(pipelines, formats.scenePass, preset.direct());
    bloom = new BloomPass(pipelines);
    air = new AirPass(bindings, pipelines, preset, formats.screenPass);
    smoke = new SmokePass(bindings, pipelines, preset, formats.screenPass);
    stretch = new StretchPass(pipelines, formats.screenPass);
    background =
        pipelines.graphics(
            formats.scenePass,
            RasterState.replacing(RasterState.Depth.TESTED),
            "background",
            Pipelines.shader("gouraud.frag"));
    smoothing =
        pipelines.graphics(
            formats.screenPass, RasterState.replacing(RasterState.Depth.IGNORED), "smooth");
    copying =
        pipelines.graphics(
            formats.screenPass, RasterState.replacing(RasterState.Depth.IGNORED), "smooth", 0);
    canvas = pipelines.graphics(formats.screenPass, Triangles.RASTER, "canvas");
  }

  public Preset preset() {
    return preset;
  }

  /** How many instances the last frame drew, summed over its views. */
  public int drawnInstances() {
    return drawnInstances;
  }

  /**
   * Records a whole frame, and returns the image that will hold it. The scale is for presets
   * without HDR, and a scene of sprites alone keeps its pixels.
   */
  public GpuImage record(Frame frame, FrameScene scene, SceneScale scale) {
    GpuImage blank = caches.pictures.get(caches.white);
    scene.batches.upload(caches);
    Targets images =
        targetsFor(frame, scene.area, preset.hdr() || scene.isFlat() ? SceneScale.FULL : scale);
    for (int i = 0; i < scene.views.size(); i++) {
      scene.views.get(i).shrink(scene.area, images.sceneArea);
    }
    drawnInstances = 0;
    if (scene.views.size() == 0) {
      // A menu's first frame compiles one pipeline, and no more.
      images.screenBuffer.begin(frame.commands);
      frame.commands.fill(scene.area, scene.lighting().background().argb());
    } else {
      drawViews(frame, scene, images, blank);
    }
    drawCanvas(frame, scene, scene.canvas(), blank);
    frame.commands.endPass();
    frame.passDone("interface");
    return images.picture;
  }

  /** Leaves the screen's render pass open. */
  private void drawViews(Frame frame, FrameScene scene, Targets images, GpuImage blank) {
    Commands commands = frame.commands;
    AirOverlay overlay = scene.air();
    GpuPanorama panorama = environment.prepare(frame, scene);
    if (scene.batches.hasModels()) {
      models.prepare(frame, skins.record(frame, scene.poses), panorama, blank);
    }
    fires.prepare(frame, scene);
    if (overlay != null) {
      air.prepare(frame, overlay, scene.airTints());
    }
    frame.passDone("uploads");
    Smoke given = scene.smoke();
    Smoke shown = given != null && smoke.prepare(frame, scene, given) ? given : null;

    shadows.record(frame, scene);
    uniforms.write(frame, scene, shadows, panorama);
    drawWorld(frame, scene, images, blank);
    if (overlay != null || shown != null) {
      commands.use(images.depth, ImageUse.SAMPLED);
    }
    if (preset.hdr()) {
      // The air and the smoke each move the views to the other picture.
      GpuImage views = (overlay == null) == (shown == null) ? images.picture : images.sparePicture;
      bloom.record(frame, scene, images, views);
      if (overlay != null) {
        air.compute(frame, scene, overlay, images, views);
      }
      if (shown != null) {
        smoke.compute(frame, scene, shown, images, images.sparePicture);
      }
      images.screenBuffer.begin(commands);
    } else {
      if (preset.smoothing()) {
        commands.use(images.scene, ImageUse.SAMPLED);
      }
      images.viewsBuffer.begin(commands);
      if (preset.smoothing()) {
        smooth(frame, scene, images);
      }
      if (overlay != null) {
        air.draw(frame, scene, overlay, images);
      }
      if (shown != null) {
        smoke.draw(frame, scene, shown, images);
      }
    }
    if (images.scale != SceneScale.FULL) {
      commands.endPass();
      stretch.record(frame, images, scene.area);
    }
    for (int i = 0; i < scene.views.size(); i++) {
      drawCanvas(frame, scene, scene.views.get(i).underlay, blank);
      drawCanvas(frame, scene, scene.views.get(i).canvas(), blank);
    }
  }

  private void smooth(Frame frame, FrameScene scene, Targets images) {
    coverScreen(frame.commands, scene.isFlat() ? copying : smoothing, images.sceneArea);
    frame.commands.set(2, images.scene.sampled());
    frame.commands.draw(0, 3);
    frame.passDone("smoothing");
  }

  private Targets targetsFor(Frame frame, Area screen, SceneScale scale) {
    if (targets != null
        && (targets.picture.width() != screen.width()
            || targets.picture.height() != screen.height()
            || targets.scale != scale)) {
      frame.retire(targets);
      targets = null;
    }
    if (targets == null) {
      targets = new Targets(bindings, preset, formats, screen.width(), screen.height(), scale);
      // A filter touches pixels that no view writes, and a NaN left there would spread at any
      // weight.
      targets.light.forEach(frame.copies::clear);
      targets.glow.forEach(frame.copies::clear);
    }
    return targets;
  }

  private void drawWorld(Frame frame, FrameScene scene, Targets images, GpuImage blank) {
    Commands commands = frame.commands;
    List<Batch> batches = scene.batches.active;
    int color = scene.lighting().background().argb();
    images.sceneBuffer.clearTo(color);
    images.sceneBuffer.begin(commands);
    for (int i = 0; i < scene.views.size(); i++) {
      SceneView view = enter(frame, scene, i, blank);

      drawnInstances += meshes.drawSolid(commands, batches, view);
    }
    if (preset.hdr()) {
      commands.bind(background);
      commands.area(scene.area);
      Srgb.put(commands.constants(), color, 1).putFloat(1);
      commands.push();
      commands.draw(0, 3);
    }
    for (int i = 0; i < scene.views.size() && scene.sprites.count() > 0; i++) {
      SceneView view = enter(frame, scene, i, blank);
      boolean more = !scene.isFlat() || scene.fires.size() + scene.emitters.size() > 0;
      sprites.draw(frame, scene.sprites, view.back, more);
      drawnInstances += scene.sprites.count();
    }
    for (int i = 0; i < scene.views.size(); i++) {
      SceneView view = enter(frame, scene, i, blank);
      environment.draw(commands);
      drawnInstances += meshes.drawSeeThrough(commands, batches, view);
      particles.draw(commands, scene, view);
      fires.draw(commands, scene, view);
    }
    commands.endPass();
    frame.passDone("scene");
  }

  private SceneView enter(Frame frame, FrameScene scene, int index, GpuImage blank) {
    SceneView view = scene.views.get(index);
    frame.commands.area(view.area);
    frame.commands.set(0, uniforms.set(frame, index));
    frame.commands.set(1, shadows.map().sampled());
    shading.light(shadows.drawn(), uniforms.lights(index), blank);
    return view;
  }

  private void drawCanvas(Frame frame, FrameScene scene, TriangleCanvas layer, GpuImage blank) {
    if (!layer.triangles.isEmpty()) {
      coverScreen(frame.commands, canvas, scene.area);
      layer.triangles.draw(frame, blank);
    }
  }

  private static void coverScreen(Commands commands, Pipeline pipeline, Area screen) {
    commands.bind(pipeline);
    commands.area(screen);
    commands.constants().putFloat(1f / screen.width()).putFloat(1f / screen.height());
    commands.push();
  }

  @Override
  public void close() {
    if (targets != null) {
      targets.close();
    }
    air.close();
    smoke.close();
    fires.close();
    shadows.close();
    models.close();
    skins.close();
    uniforms.close();
    pipelines.close();
    formats.close();
  }
}
