package hotplate.render.pass;

import hotplate.api.fluid.QuantityView;
import hotplate.api.format.Srgb;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Smoke;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Reads the solver's arrays and the scene's depth, and draws smoke over the picture. The smoke is
 * shaped and lit once, as seen from above, and each view then looks through that as a volume.
 */
final class SmokePass implements Resource {
  private static final int MATRIX_BYTES = 64;
  private static final int MAX_LIGHTS = 24;

  /** The billows repeat after this, so that a float keeps their time exact. */
  private static final double REPEAT_SECONDS = 1536;

  private final Bindings bindings;
  private final int detail;
  private final Pipeline flowing;
  private final Pipeline mixing;
  private final Pipeline billowing;
  private final Pipeline drawing;
  private final AirBuffers[] air = new AirBuffers[Frames.SLOTS];
  private final FloatBuffers[] layers = new FloatBuffers[Smoke.MAX_LAYERS];
  private final FloatBuffers lights;
  private final SmokeRegion region = new SmokeRegion();
  private final Matrix4f toRegion = new Matrix4f();
  private final Matrix4f clipToRegion = new Matrix4f();
  private final Vector3f place = new Vector3f();
  private final Area covered = new Area();
  private @Nullable SmokeImages images;

  SmokePass(Bindings bindings, Pipelines pipelines, Preset preset, RenderPass screenPass) {
    this.bindings = bindings;
    detail = preset.hdr() ? 6 : 3;
    flowing = pipelines.compute("smoke_flow.comp");
    mixing = pipelines.compute("smoke_mix.comp");
    billowing = pipelines.compute("smoke_billows.comp", preset.hdr() ? 4 : 2, preset.hdr() ? 3 : 2);
    drawing =
        preset.hdr()
            ? pipelines.composite("smoke.comp", 7)
            : pipelines.graphics(screenPass, RasterState.OVERLAY, "smoke", 1);
    Arrays.setAll(air, slot -> new AirBuffers(bindings));
    Arrays.setAll(layers, layer -> new FloatBuffers(bindings));
    lights = new FloatBuffers(bindings);
  }

  /** Shapes the smoke, and returns whether there is any to draw. Call outside a render pass. */
  boolean prepare(Frame frame, FrameScene scene, Smoke smoke) {
    if (!region.find(smoke)) {
      return false;
    }
    region.toWorld.invertAffine(toRegion);
    if (images == null || !images.fit(region.whole())) {
      var resized = new SmokeImages(bindings, region.whole(), detail);
      if (images != null) {
        frame.retire(images);
      }
      images = resized;
    }
    findFlow(frame, smoke, images);
    mixLayers(frame, smoke, images);
    shapeBillows(frame, scene, smoke, images);
    frame.passDone("billows");
    return true;
  }

  /** Begins the constants of a kernel that reads the solver's arrays. */
  private ByteBuffer gridConstants(Commands commands, Smoke smoke) {
    ByteBuffer block = region.cells.put(commands.constants());
    return block.putInt(smoke.air().width()).putInt(smoke.air().height()).putInt(region.margin());
  }

  private void findFlow(Frame frame, Smoke smoke, SmokeImages into) {
    Commands commands = frame.commands;
    commands.use(into.flow, ImageUse.STORAGE);
    commands.bind(flowing);
    commands.set(0, into.flow.storage());
    commands.set(3, air[frame.slot].set(smoke.air()));
    gridConstants(commands, smoke);
    commands.push();
    commands.dispatch(region.cells.width(), region.cells.height());
    commands.use(into.flow, ImageUse.SAMPLED);
  }

  private void mixLayers(Frame frame, Smoke smoke, SmokeImages into) {
    Commands commands = frame.commands;
    commands.bind(mixing);
    commands.set(1, into.flow.sampled());
    int mixed = 0;
    for (Smoke.Layer layer : smoke.layers()) {
      if (!(layer.densities() instanceof QuantityView.None)) {
        into.swapMixes();
        commands.use(into.earlierMix, ImageUse.SAMPLED);
        commands.use(into.mix, ImageUse.STORAGE);
        commands.set(0, into.mix.storage());
        commands.set(2, into.earlierMix.sampled());
        ByteBuffer block = gridConstants(commands, smoke).putInt(mixed);
        Srgb.put(block, layer.color().argb(), 1).putFloat(layer.opacity());
        int cells = smoke.air().width() * smoke.air().height();
        layers[mixed++].bind(frame, layer.densities(), cells, block);
        commands.push();
        commands.dispatch(region.cells.width(), region.cells.height());
      }
    }
    commands.use(into.mix, ImageUse.SAMPLED);
  }

  private void shapeBillows(Frame frame, FrameScene scene, Smoke smoke, SmokeImages into) {
    Commands commands = frame.commands;
    Lighting lighting = scene.lighting();
    commands.use(into.billows, ImageUse.STORAGE);
    commands.bind(billowing);
    commands.set(0, into.billows.storage());
    commands.set(2, into.mix.sampled());
    int lightCount = putLights(lights.bindUpload(frame, 8 * MAX_LIGHTS), scene, smoke);
    ByteBuffer block = region.cells.put(commands.constants());
    lighting.towardSun().get(block).position(block.position() + 3 * Float.BYTES);
    block.putFloat((float) (scene.seconds() % REPEAT_SECONDS));
    Srgb.put(block, lighting.sun().argb(), lighting.sunIntensity()).putInt(into.detail);
    Srgb.put(block, lighting.sky().argb(), 1).putInt(lightCount);
    commands.push();
    commands.dispatch(into.detail * region.cells.width(), into.detail * region.cells.height());
    commands.use(into.billows, ImageUse.SAMPLED);
  }

  /** Writes the first lamps that reach the region, in cells, and returns their count. */
  private int putLights(ByteBuffer out, FrameScene scene, Smoke smoke) {
    Area cells = region.cells;
    int count = 0;
    for (int each = 0; each < scene.lights.size() && count < MAX_LIGHTS; each++) {
      FrameScene.Light light = scene.lights.get(each);
      toRegion.transformPosition(light.position, place);
      float reach = light.radius / smoke.cellMetres();
      float above = (place.y - 0.7f) * smoke.heightMetres() / smoke.cellMetres();
      if (!light.punctual
          && Math.abs(2 * place.x - cells.left - cells.right) < cells.width() + 2 * reach
          && Math.abs(2 * place.z - cells.top - cells.bottom) < cells.height() + 2 * reach) {
        out.putFloat(place.x).putFloat(above).putFloat(place.z).putFloat(1 / reach);
        out.putFloat(light.color.x).putFloat(light.color.y).putFloat(light.color.z).putFloat(0);
        count++;
      }
    }
    return count;
  }

  /** Draws what {@link #prepare} has shaped, without HDR. Call within the screen's render pass. */
  void draw(Frame frame, FrameScene scene, Smoke smoke, Targets targets) {
    Commands commands = frame.commands;
    bind(commands, targets);
    for (int i = 0; i < scene.views.size(); i++) {
      SceneView view = scene.views.get(i);
      if (!region.onScreen(view, covered).isEmpty()) {
        commands.area(view.area);
        commands.scissor(covered);
        push(commands, scene.lighting(), smoke, view);
        commands.draw(0, 3);
      }
    }
    frame.passDone("smoke");
  }

  /** The same with HDR, from one picture into the other. Call outside a render pass. */
  void compute(Frame frame, FrameScene scene, Smoke smoke, Targets targets, GpuImage behind) {
    Commands commands = frame.commands;
    GpuImage result = targets.otherThan(behind);
    bind(commands, targets);
    commands.use(behind, ImageUse.SAMPLED);
    commands.set(0, result.storage());
    commands.compositeSet(behind.sampled());
    for (int i = 0; i < scene.views.size(); i++) {
      SceneView view = scene.views.get(i);
      commands.use(result, ImageUse.STORAGE);
      push(commands, scene.lighting(), smoke, view);
      commands.dispatch(view.area.width(), view.area.height());
    }
    frame.passDone("smoke");
  }

  private void bind(Commands commands, Targets targets) {
    commands.bind(drawing);
    commands.set(1, targets.depth.sampled());
    commands.set(2, Objects.requireNonNull(images).billows.sampled());
  }

  private void push(Commands commands, Lighting lighting, Smoke smoke, SceneView view) {
    toRegion.mul(view.clipToWorld, clipToRegion);
    ByteBuffer block = clipToRegion.get(commands.constants()).position(MATRIX_BYTES);
    region.cells.put(block);
    block.putFloat(1f / region.whole().width()).putFloat(1f / region.whole().height());
    block.putFloat(smoke.cellMetres()).putFloat(smoke.heightMetres());
    toRegion.transformDirection(lighting.towardSun(), place).get(block);
    block.position(block.position() + 3 * Float.BYTES).putFloat(lighting.sunIntensity());
    view.area.put(block);
    commands.push();
  }

  @Override
  public void close() {
    Arrays.stream(air).forEach(AirBuffers::close);
    Arrays.stream(layers).forEach(FloatBuffers::close);
    lights.close();
    if (images != null) {
      images.close();
    }
  }
}
