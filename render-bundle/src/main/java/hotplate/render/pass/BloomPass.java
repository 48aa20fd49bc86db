package hotplate.render.pass;

import hotplate.render.scene.FrameScene;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Reads the scene's light, spreads what is brighter than white, and writes the tone-mapped picture.
 */
final class BloomPass {
  private static final float THRESHOLD = 1.1f;
  private static final float SPREAD = 0.62f;
  private static final float STRENGTH = 0.75f;

  private final Pipeline resolve;
  private final Pipeline down;
  private final Pipeline up;
  private final Pipeline tone;
  private final Pipeline asPainted;
  private final Area targetArea = new Area();
  private final Area sourceArea = new Area();

  BloomPass(Pipelines pipelines) {
    resolve = pipelines.compute("resolve.comp");
    down = pipelines.compute("bloom_down.comp");
    up = pipelines.compute("bloom_up.comp");
    tone = pipelines.compute("tone.comp");
    asPainted = pipelines.compute("tone.comp", 0, 0);
  }

  /** Writes the views into one image, and whatever lies between them into the picture. */
  void record(Frame frame, FrameScene scene, Targets targets, GpuImage views) {
    Commands commands = frame.commands;
    List<GpuImage> light = targets.light;
    commands.bind(resolve);
    ready(commands, targets.scene, light.get(0));
    commands.dispatch(scene.area.width(), scene.area.height());
    frame.passDone("resolve");

    commands.bind(down);
    for (int level = 1; level < light.size(); level++) {
      ready(commands, light.get(level - 1), light.get(level));
      forViews(commands, scene, level - 1, level, level == 1 ? THRESHOLD : 0);
    }
    commands.bind(up);
    GpuImage glow = light.get(light.size() - 1);
    for (int level = light.size() - 2; level > 0; level--) {
      GpuImage blended = targets.glow.get(level - 1);
      ready(commands, glow, blended);
      commands.set(2, light.get(level).sampled());
      forViews(commands, scene, level + 1, level, SPREAD);
      glow = blended;
    }
    frame.passDone("bloom");

    commands.bind(scene.isFlat() ? asPainted : tone);
    commands.set(2, light.get(0).sampled());
    if (!viewsCoverScreen(scene)) {
      ready(commands, glow, targets.picture);
      dispatch(commands, scene.area, 1, 0, 0);
    }
    ready(commands, glow, views);
    forViews(commands, scene, 1, 0, STRENGTH);
    frame.passDone("tone mapping");
  }

  private static boolean viewsCoverScreen(FrameScene scene) {
    long pixels = 0;
    for (int i = 0; i < scene.views.size(); i++) {
      Area area = scene.views.get(i).area;
      pixels += (long) area.width() * area.height();
    }
    return pixels == (long) scene.area.width() * scene.area.height();
  }

  private static void ready(Commands commands, GpuImage source, GpuImage target) {
    commands.use(source, ImageUse.SAMPLED);
    commands.use(target, ImageUse.STORAGE);
    commands.set(0, target.storage());
    commands.set(1, source.sampled());
  }

  private void forViews(
      Commands commands, FrameScene scene, int sourceLevel, int targetLevel, float parameter) {
    for (int i = 0; i < scene.views.size(); i++) {
      if (i > 0) {
        commands.betweenDispatches();
      }
      dispatch(commands, scene.views.get(i).area, sourceLevel, targetLevel, parameter);
    }
  }

  private void dispatch(
      Commands commands, Area view, int sourceLevel, int targetLevel, float parameter) {
    ByteBuffer block = commands.constants();
    shrink(view, targetLevel, targetArea).put(block);
    shrink(view, sourceLevel, sourceArea).put(block);
    block.putFloat(parameter);
    commands.push();
    commands.dispatch(targetArea.width(), targetArea.height());
  }

  private static Area shrink(Area view, int level, Area result) {
    int left = view.left >> level;
    int top = view.top >> level;
    return result.set(
        left,
        top,
        Math.max(left + 1, view.right >> level),
        Math.max(top + 1, view.bottom >> level));
  }
}
