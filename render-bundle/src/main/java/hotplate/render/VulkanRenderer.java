package hotplate.render;

import hotplate.api.asset.Assets;
import hotplate.api.memory.Allocator;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.gpu.Device;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import hotplate.render.vulkan.BackgroundPresenter;
import hotplate.render.vulkan.Output;
import hotplate.render.vulkan.Presenter;
import hotplate.render.vulkan.WindowOutput;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The renderer service. It touches Vulkan only when a screen is opened. */
@Component(property = Device.LOCKS_QUEUE + "=true")
public final class VulkanRenderer implements Renderer {
  private final Gpu gpu;
  private final Display display;
  private final Allocator allocator;
  private final Assets assets;

  @Activate
  public VulkanRenderer(
      @Reference Gpu gpu,
      @Reference Display display,
      @Reference Allocator allocator,
      @Reference Assets assets) {
    this.gpu = gpu;
    this.display = display;
    this.allocator = allocator;
    this.assets = assets;
  }

  @Override
  public Screen openWindow(RenderOptions options) {
    Window window =
        display.window().orElseThrow(() -> new IllegalStateException("no window is open"));
    Device device = gpu.device();
    Presenter direct = new Presenter() {};
    Presenter presenter = device.adapter().software() ? new BackgroundPresenter(direct) : direct;
    var output = new WindowOutput(device, window, presenter);
    return new VulkanScreen(device, output, allocator, assets, options);
  }

  @Override
  public Screen openOffscreen(int widthPixels, int heightPixels, RenderOptions options) {
    Device device = gpu.device();
    int most = Math.min(VulkanScreen.MAX_SIDE, device.limits().maxImageDimension2D());
    if (Math.min(widthPixels, heightPixels) < 1 || Math.max(widthPixels, heightPixels) > most) {
      throw new ProblemException(
          "a picture cannot be %d by %d pixels".formatted(widthPixels, heightPixels),
          "give each side from 1 to " + most);
    }
    return new VulkanScreen(
        device, new Output.Offscreen(widthPixels, heightPixels), allocator, assets, options);
  }
}
