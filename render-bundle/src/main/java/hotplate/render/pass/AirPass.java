package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.api.fluid.AirView;
import hotplate.api.scene.AirOverlay;
import hotplate.render.scene.FrameScene;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.Raster;
import hotplate.render.vulkan.RenderPass;
import hotplate.render.vulkan.Resource;
import hotplate.render.vulkan.Use;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads the solver's arrays and the scene's depth, and tints the picture. */
final class AirPass implements Resource {
  private final Bindings bindings;
  private final Pipeline packGases;
  private final Pipeline packFlow;
  private final Pipeline tint;
  private final Pipeline debug;
  private final AirBuffers[] buffers = new AirBuffers[Frames.SLOTS];
  private GpuImage field;
  private GpuImage flow;

  AirPass(Bindings bindings, Pipelines pipelines, Preset preset, RenderPass screenPass) {
    this.bindings = bindings;
    packGases = pipelines.compute("air_field.comp", 0);
    packFlow = pipelines.compute("air_field.comp", 1);
    var fragment = Pipelines.shader(preset.hdr() ? "air_multisampled.frag" : "air.frag");
    tint = pipelines.graphics(screenPass, Raster.OVERLAY, "air", fragment, 0);
    debug = pipelines.graphics(screenPass, Raster.OVERLAY, "air", fragment, 1);
    Arrays.setAll(buffers, slot -> new AirBuffers(bindings));
    field = createImage(1, 1);
    flow = createImage(1, 1);
  }

  private GpuImage createImage(int width, int height) {
    return new GpuImage(bindings, GpuImage.Form.computed(VK_FORMAT_R8G8B8A8_UNORM), width, height);
  }

  /** Turns the air into textures. Call outside a render pass. */
  void prepare(Frame frame, AirOverlay overlay) {
    long arrays = buffers[frame.slot].set(overlay.air());
    field = pack(frame, packGases, arrays, overlay.air(), field);
    if (overlay.debug()) {
      flow = pack(frame, packFlow, arrays, overlay.air(), flow);
    }
  }

  private GpuImage pack(Frame frame, Pipeline pipeline, long arrays, AirView air, GpuImage old) {
    GpuImage image = old;
    if (old.width() != air.width() || old.height() != air.height()) {
      image = createImage(air.width(), air.height());
      frame.retire(old);
    }
    Commands commands = frame.commands;
    commands.use(image, Use.STORAGE);
    commands.bind(pipeline);
    commands.set(0, image.storage());
    commands.set(3, arrays);
    commands.dispatch(air.width(), air.height());
    commands.use(image, Use.SAMPLED);
    return image;
  }

  void draw(
      Frame frame, FrameScene scene, AirOverlay overlay, GpuImage depth, ViewUniforms uniforms) {
    Commands commands = frame.commands;
    commands.bind(overlay.debug() ? debug : tint);
    commands.set(1, depth.sampled());
    commands.set(2, field.sampled());
    commands.set(3, (overlay.debug() ? flow : field).sampled());
    ByteBuffer block = commands.constants();
    block.putFloat(overlay.originX()).putFloat(overlay.originZ());
    block.putFloat(field.width()).putFloat(field.height());
    block.putFloat(overlay.cellMetres()).putFloat(overlay.ceilingY());
    commands.push();
    for (int i = 0; i < scene.views.size(); i++) {
      commands.area(scene.views.get(i).area);
      commands.set(0, uniforms.set(frame, i));
      commands.draw(0, 3);
    }
  }

  @Override
  public void close() {
    for (AirBuffers each : buffers) {
      each.close();
    }
    field.close();
    flow.close();
  }
}
