package hotplate.render.bench;

import hotplate.api.command.Subcommand;
import hotplate.api.host.Host;
import hotplate.api.render.Renderer;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Offers {@code hotplate bench render}. */
@Component(property = Subcommand.PATH + "=bench render")
public final class BenchRender implements Subcommand {
  private final Renderer renderer;
  private final Host host;
  private final Gpu gpu;
  private final Display display;

  @Activate
  public BenchRender(
      @Reference Renderer renderer,
      @Reference Host host,
      @Reference Gpu gpu,
      @Reference Display display) {
    this.renderer = renderer;
    this.host = host;
    this.gpu = gpu;
    this.display = display;
  }

  @Override
  public Object create() {
    return new RenderBenchmark(renderer, host, gpu, display);
  }
}
