package hotplate.render.pass;

import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.ImageUse;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;

/** Reads views that were drawn small, and fills the picture with them. */
final class StretchPass {
  private final Pipeline pipeline;

  StretchPass(Pipelines pipelines, RenderPass screenPass) {
    pipeline =
        pipelines.graphics(screenPass, RasterState.replacing(RasterState.Depth.IGNORED), "stretch");
  }

  /** Call outside a render pass. Leaves the picture's open. */
  void record(Frame frame, Targets targets, Area screen) {
    Commands commands = frame.commands;
    commands.use(targets.views, ImageUse.SAMPLED);
    targets.screenBuffer.begin(commands);
    commands.bind(pipeline);
    commands.area(screen);
    commands.set(1, targets.views.sampled());
    // Mesa leaves its fast way if any constant, used or not, is outside 0 to 1.
    commands.clearConstants();
    commands.draw(0, 6);
    frame.passDone(targets.scale.passName);
  }
}
