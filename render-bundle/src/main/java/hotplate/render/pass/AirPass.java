package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.api.fluid.AirView;
import hotplate.api.fluid.QuantityView;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the solver's arrays and the scene's depth, and tints the picture. */
final class AirPass implements Resource {
  private static final int MATRIX_BYTES = 64;

  /** The pipelines of one look: with or without the debug view, a third tint, and each pattern. */
  private record Look(Pipeline pack, Pipeline drawn, Pipeline computed) {
    Look(Pipelines pipelines, RenderPass screenPass, int debug, int waves, int plain) {
      this(
          pipelines.compute("air_field.comp", debug),
          pipelines.graphics(screenPass, RasterState.OVERLAY, "air", debug, waves, plain),
          pipelines.composite("air.comp", debug, waves, plain));
    }
  }

  private final Bindings bindings;
  private final Pipelines pipelines;
  private final RenderPass screenPass;
  private final Map<Integer, Look> looks = new HashMap<>();
  private final Pipeline tinting;
  private final FloatBuffers[] quantities = new FloatBuffers[AirTint.MAX_TINTS];
  private final AirBuffers[] buffers = new AirBuffers[Frames.SLOTS];
  private final TintedAir tinted = new TintedAir();
  private final boolean skipsClearAir;
  private final Area part = new Area();
  private GpuImage field;

  /** What the next change to {@link #field} is written to, after which the two change places. */
  private GpuImage spare;

  AirPass(Bindings bindings, Pipelines pipelines, Preset preset, RenderPass screenPass) {
    this.bindings = bindings;
    this.pipelines = pipelines;
    this.screenPass = screenPass;
    skipsClearAir = preset.software() && !preset.hdr();
    tinting = pipelines.compute("air_tint.comp");
    Arrays.setAll(quantities, tint -> new FloatBuffers(bindings));
    Arrays.setAll(buffers, slot -> new AirBuffers(bindings));
    field = createField(1, 1);
    spare = createField(1, 1);
  }

  private GpuImage createField(int width, int height) {
    return new GpuImage(bindings, GpuImage.Form.computed(VK_FORMAT_R8G8B8A8_UNORM), width, height);
  }

  private Look look(AirOverlay overlay, List<AirTint> tints) {
    int key = overlay.debug() ? 1 : tints.size() > 2 ? 2 : 0;
    for (int each = 0; each < tints.size(); each++) {
      key |= tints.get(each).patterned() ? 0 : 4 << each;
    }
    Look look = looks.get(key);
    if (look == null) {
      look = new Look(pipelines, screenPass, key & 1, key >> 1 & 1, key >> 2);
      looks.put(key, look);
    }
    return look;
  }

  /** Turns the air into a texture. Call outside a render pass. */
  void prepare(Frame frame, AirOverlay overlay, List<AirTint> tints) {
    AirView air = overlay.air();
    long arrays = buffers[frame.slot].set(air);
    if (skipsClearAir) {
      tinted.find(overlay, tints, buffers[frame.slot]);
    }
    if (field.width() != air.width() || field.height() != air.height()) {
      GpuImage resized = createField(air.width(), air.height());
      frame.retire(field);
      field = resized;
    }
    Commands commands = frame.commands;
    commands.use(field, ImageUse.STORAGE);
    commands.bind(look(overlay, tints).pack);
    commands.set(0, field.storage());
    commands.set(3, arrays);
    ByteBuffer block = commands.constants();
    for (int each = 0; each < AirTint.MAX_TINTS; each++) {
      AirTint tint = each < tints.size() ? tints.get(each) : AirTint.STALE_AIR;
      putRamp(block, tint).putFloat(tint.gas() == 0 ? 1 : 0).putFloat(tint.gas() == 1 ? 1 : 0);
    }
    commands.push();
    commands.dispatch(air.width(), air.height());
    for (int each = 0; each < Math.min(tints.size(), overlay.debug() ? 2 : 3); each++) {
      if (tints.get(each).gas() < 0) {
        tintByQuantity(frame, tints.get(each), each);
      }
    }
    commands.use(field, ImageUse.SAMPLED);
  }

  private static ByteBuffer putRamp(ByteBuffer block, AirTint tint) {
    return block.putFloat(tint.from()).putFloat(1 / (tint.to() - tint.from()));
  }

  /** The channel already has what a density of 0 gives. */
  private void tintByQuantity(Frame frame, AirTint tint, int channel) {
    QuantityView quantity = tint.quantity().orElseThrow();
    if (quantity instanceof QuantityView.None) {
      return;
    }
    Commands commands = frame.commands;
    GpuImage before = field;
    if (spare.width() != before.width() || spare.height() != before.height()) {
      GpuImage resized = createField(before.width(), before.height());
      frame.retire(spare);
      spare = resized;
    }
    field = spare;
    spare = before;
    commands.use(before, ImageUse.SAMPLED);
    commands.use(field, ImageUse.STORAGE);
    commands.bind(tinting);
    commands.set(0, field.storage());
    commands.set(1, before.sampled());
    ByteBuffer block = putRamp(commands.constants(), tint).putInt(channel);
    quantities[channel].bind(frame, quantity, field.width() * field.height(), block);
    commands.push();
    commands.dispatch(field.width(), field.height());
  }

  /** Tints a scene of one sample a pixel. Call within the screen's render pass. */
  void draw(Frame frame, FrameScene scene, AirOverlay overlay, Targets targets) {
    Commands commands = frame.commands;
    bind(commands, look(overlay, scene.airTints()).drawn, targets);
    for (int i = 0; i < scene.views.size(); i++) {
      commands.area(scene.views.get(i).area);
      push(commands, overlay, scene.airTints(), scene.views.get(i));
      TileMask tiles = tinted.within(scene.views.get(i), overlay);
      while (tiles.take(part)) {
        commands.scissor(part);
        commands.draw(0, 3);
      }
    }
    frame.passDone("air");
  }

  /** Tints a multisampled scene, from one picture into the other. Call outside a render pass. */
  void compute(
      Frame frame, FrameScene scene, AirOverlay overlay, Targets targets, GpuImage untinted) {
    Commands commands = frame.commands;
    GpuImage result = targets.otherThan(untinted);
    bind(commands, look(overlay, scene.airTints()).computed, targets);
    commands.use(untinted, ImageUse.SAMPLED);
    commands.set(0, result.storage());
    commands.compositeSet(untinted.sampled());
    for (int i = 0; i < scene.views.size(); i++) {
      SceneView view = scene.views.get(i);
      commands.use(result, ImageUse.STORAGE);
      push(commands, overlay, scene.airTints(), view);
      commands.dispatch(view.area.width(), view.area.height());
    }
    frame.passDone("air");
  }

  private void bind(Commands commands, Pipeline pipeline, Targets targets) {
    commands.bind(pipeline);
    commands.set(1, targets.depth.sampled());
    commands.set(2, field.sampled());
  }

  private void push(Commands commands, AirOverlay overlay, List<AirTint> tints, SceneView view) {
    ByteBuffer block = view.clipToWorld.get(commands.constants()).position(MATRIX_BYTES);
    view.area.put(block).putFloat(overlay.originX()).putFloat(overlay.originZ());
    block
        .putFloat(1 / (overlay.cellMetres() * field.width()))
        .putFloat(1 / (overlay.cellMetres() * field.height()));
    block.putFloat(view.pixelMetres()).putFloat(overlay.cellMetres()).putFloat(overlay.ceilingY());
    for (int each = 0; each < AirTint.MAX_TINTS; each++) {
      block.putInt(each < tints.size() ? tints.get(each).color().argb() : 0);
    }
    commands.push();
  }

  @Override
  public void close() {
    for (AirBuffers each : buffers) {
      each.close();
    }
    Arrays.stream(quantities).forEach(FloatBuffers::close);
    field.close();
    spare.close();
  }
}
