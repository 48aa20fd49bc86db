package hotplate.render;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;

import hotplate.api.asset.Assets;
import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.api.scene.Scene;
import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import hotplate.render.cache.Caches;
import hotplate.render.canvas.HitAreas;
import hotplate.render.pass.Passes;
import hotplate.render.pass.Preset;
import hotplate.render.pass.SceneScale;
import hotplate.render.scene.FrameScene;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Output;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes each frame from its description to its output. */
final class VulkanScreen implements Screen {
  static final int MAX_SIDE = 8192;

  /** The CPU's side of one frame's statistics. */
  private static final class Tally {
    boolean drawn;
    Quality quality = Quality.LOW;
    long cpuNanos;
    int instances;
    int drawnInstances;
    int drawCalls;
  }

  private final Device device;
  private final Output output;
  private final Bindings bindings;
  private final Frames frames;
  private final Caches caches;
  private final Pool<FrameScene> scenes;
  private final Handle<FrameScene> sceneHandle;
  private final HitAreas hitAreas = new HitAreas();
  private final Area hitScreen = new Area();
  private final Tally[] tallies = new Tally[Frames.SLOTS];
  private RenderOptions options;
  private Preset preset;
  private @Nullable QualityGovernor governor;
  private ScaleGovernor scaler = new ScaleGovernor();
  private Passes passes;
  private int width = 1280;
  private int height = 720;
  private boolean visible;
  private boolean begun;
  private long beganNanos;

  VulkanScreen(
      Device device, Output output, Allocator allocator, Assets assets, RenderOptions options) {
    this.device = device;
    this.output = output;
    this.options = options;
    bindings = new Bindings(device);
    frames = new Frames(bindings);
    caches = new Caches(bindings, frames, allocator, assets);
    scenes = allocator.pool("scene", 1, 1);
    sceneHandle = scenes.add(new FrameScene(bindings, frames, allocator, caches));
    preset = presetFor(options.quality());
    governor = governorFor(preset);
    passes = new Passes(bindings, caches, preset);
    Arrays.setAll(tallies, slot -> new Tally());
  }

  private Preset presetFor(Quality wanted) {
    return Preset.choose(wanted, device.adapter().kind(), !(output instanceof Output.Offscreen));
  }

  /** None for a preset that the player chose, or for pictures in memory. */
  private @Nullable QualityGovernor governorFor(Preset best) {
    return options.quality() == Quality.AUTO && !(output instanceof Output.Offscreen)
        ? new QualityGovernor(best.quality())
        : null;
  }

  private void govern(QualityGovernor by) {
    FrameStatistics last = statistics();
    if (last.quality() == by.quality() && last.drawnInstances() > 0) {
      double millis = last.cpuMillis() + last.gpuMillis();
      if (preset.software()) {
        // A preset is given up only if it would be too slow with the smallest scene too.
        by.frameTook(scaler.expectedMillis(millis, SceneScale.HALF));
        scaler.frameTook(millis);
      } else {
        by.frameTook(millis);
      }
      preset = presetFor(by.quality());
    }
  }

  @Override
  public Scene begin() {
    if (governor != null) {
      govern(governor);
    }
    FrameScene scene = scenes.get(sceneHandle);
    Frame frame = frames.current();
    beganNanos = System.nanoTime();
    tallies[frame.slot].drawn = false;
    if (passes.preset().quality() != preset.quality()) {
      var replacement = new Passes(bindings, caches, preset);
      frame.retire(passes);
      passes = replacement;
    }
    // With nothing to draw on, the last size stands, so that the game's layout does not jump.
    visible = output.width() > 0 && output.height() > 0;
    if (visible) {
      width = Math.min(output.width(), MAX_SIDE);
      height = Math.min(output.height(), MAX_SIDE);
    }
    caches.sweep();
    scene.reset(width, height, options.interfaceScale());
    begun = true;
    return scene;
  }

  @Override
  public boolean end() {
    FrameScene scene = endDescription();
    if (!visible) {
      frames.submit();
      return false;
    }
    Frame frame = frames.current();
    return show(frame, scene, record(frame, scene));
  }

  @Override
  public Picture endAndCapture() {
    FrameScene scene = endDescription();
    Frame frame = frames.current();
    GpuImage picture = record(frame, scene);
    GpuBuffer pixels =
        device.createBuffer(
            4L * width * height, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Memory.READBACK);
    try {
      frame.copies.toHost(picture, pixels);
      show(frame, scene, picture);
      frame.await();
      return new CapturedPicture(
          width, height, pixels.mapped(), picture.form().format() == VK_FORMAT_B8G8R8A8_UNORM);
    } finally {
      device.waitIdle();
      pixels.close();
    }
  }

  private FrameScene endDescription() {
    FrameScene scene = scenes.get(sceneHandle);
    if (!begun) {
      throw new IllegalStateException("no frame was begun");
    }
    begun = false;
    scene.collectHitAreas(hitAreas);
    hitScreen.set(scene.area);
    return scene;
  }

  /** A frame that fails half way is sent as far as it got, so that the next one starts clean. */
  private GpuImage record(Frame frame, FrameScene scene) {
    try {
      return passes.record(frame, scene, scaler.scale());
    } catch (RuntimeException e) {
      frame.commands.endPass();
      frames.submit();
      throw e;
    }
  }

  private boolean show(Frame frame, FrameScene scene, GpuImage picture) {
    long recordedNanos = System.nanoTime();
    if (preset.software()) {
      frames.settleLast();
    }
    long settlingNanos = System.nanoTime() - recordedNanos;
    boolean shown = output.show(frames, picture, options.vsync());
    Tally tally = tallies[frame.slot];
    tally.drawn = true;
    tally.quality = passes.preset().quality();
    tally.cpuNanos = System.nanoTime() - beganNanos - settlingNanos - output.waitedNanos();
    tally.instances = scene.batches.instances() + scene.sprites.count();
    tally.drawnInstances = passes.drawnInstances();
    tally.drawCalls = frame.commands.drawCalls();
    return shown;
  }

  @Override
  public Optional<String> hit(float x, float y) {
    return hitAreas.at(x * hitScreen.width(), y * hitScreen.height());
  }

  @Override
  public void apply(RenderOptions options) {
    boolean sameQuality = options.quality() == this.options.quality();
    this.options = options;
    if (!sameQuality) {
      preset = presetFor(options.quality());
      governor = governorFor(preset);
      scaler = new ScaleGovernor();
    }
  }

  @Override
  public FrameStatistics statistics() {
    String name = device.adapter().name();
    for (int framesAgo = 1; framesAgo <= Frames.SLOTS; framesAgo++) {
      Frame frame = frames.submitted(framesAgo);
      Tally tally = tallies[frame.slot];
      if (tally.drawn && frame.finished()) {
        return new FrameStatistics(
            name,
            tally.quality,
            tally.cpuNanos / 1e6,
            frame.passTimes(),
            tally.instances,
            tally.drawnInstances,
            tally.drawCalls);
      }
    }
    return new FrameStatistics(name, preset.quality(), 0, List.of(), 0, 0, 0);
  }

  @Override
  public void setHidden(boolean hidden) {
    output.setHidden(hidden);
  }

  @Override
  public void finish() {
    frames.submitted(1).await();
  }

  @Override
  public void close() {
    if (!scenes.contains(sceneHandle)) {
      return;
    }
    device.waitIdle();
    frames.close();
    output.close();
    passes.close();
    scenes.free(sceneHandle).close();
    caches.close();
    bindings.close();
  }
}
