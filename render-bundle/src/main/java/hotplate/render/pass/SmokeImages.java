package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;

/** The images whose size follows the smoke's grid. Only a frame's region of them is current. */
final class SmokeImages implements Resource {
  /** A large grid gets less detail, so that {@link #billows} stays within this side. */
  private static final int DETAILED_SIDE = 2048;

  /** For each cell: the wind, 1 where smoke can be, and how far a plume has come. */
  final GpuImage flow;

  /** For each cell: the colour times the opacity, and the opacity. */
  GpuImage mix;

  /** The same without the last layer. */
  GpuImage earlierMix;

  /** Finer than the cells: the lit colour, and the thickness. */
  final GpuImage billows;

  /** Texels of {@link #billows} along a cell. */
  final int detail;

  SmokeImages(Bindings bindings, Area cells, int wantedDetail) {
    int width = cells.width();
    int height = cells.height();
    detail = Math.max(1, Math.min(wantedDetail, DETAILED_SIDE / Math.max(width, height)));
    var floats = GpuImage.Form.computed(VK_FORMAT_R16G16B16A16_SFLOAT);
    flow = new GpuImage(bindings, floats, width, height);
    mix = new GpuImage(bindings, floats, width, height);
    earlierMix = new GpuImage(bindings, floats, width, height);
    var bytes = GpuImage.Form.computed(VK_FORMAT_R8G8B8A8_UNORM);
    billows = new GpuImage(bindings, bytes, detail * width, detail * height);
  }

  /** Makes the mix the earlier one, before a layer is added. */
  void swapMixes() {
    GpuImage free = earlierMix;
    earlierMix = mix;
    mix = free;
  }

  boolean fit(Area cells) {
    return flow.width() == cells.width() && flow.height() == cells.height();
  }

  @Override
  public void close() {
    flow.close();
    mix.close();
    earlierMix.close();
    billows.close();
  }
}
