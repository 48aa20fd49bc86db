package hotplate.render;

import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Output;

/** A wait is taken off a frame's cost, so a negative one makes every frame seem slow. */
record SlowWindow(int width, int height) implements Output {
  @Override
  public boolean show(Frames frames, GpuImage picture, boolean vsync) {
    frames.submit();
    return true;
  }

  @Override
  public long waitedNanos() {
    return -1_000_000_000;
  }

  @Override
  public void close() {}
}
