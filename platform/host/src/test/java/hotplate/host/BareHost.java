package hotplate.host;

import hotplate.api.content.Content;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.pack.Packs;
import hotplate.api.render.Renderer;
import hotplate.api.scene.Scene;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Folders;
import hotplate.gpu.Gpu;
import hotplate.gpu.InputDevices;
import hotplate.host.bundle.Registry;
import hotplate.host.drive.RunningHost;
import hotplate.testkit.FolderContent;
import hotplate.testkit.MemorySettings;
import hotplate.testkit.RecordingRenderer;
import hotplate.testkit.StillAir;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.felix.framework.Felix;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** The host on an empty framework in this process, with stand-ins for the window and the GPU. */
public final class BareHost implements AutoCloseable {
  private static final Map<Class<?>, Object> NOTHING =
      Map.of(List.class, List.of(), Input.class, Input.NONE, boolean.class, false);

  private final Felix felix;
  private final RunningHost host;

  public BareHost(Path home) throws BundleException {
    felix =
        new Felix(
            Map.of(
                Constants.FRAMEWORK_STORAGE,
                home.resolve("felix").toString(),
                Constants.FRAMEWORK_SYSTEMPACKAGES,
                "org.osgi.framework",
                "felix.cache.locking",
                "false",
                "felix.service.urlhandlers",
                "false",
                "hotplate.scratch",
                home.toString(),
                "hotplate.install",
                home.toString(),
                "hotplate.log",
                "log"));
    felix.init();
    BundleContext context = felix.getBundleContext();
    context.registerService(Settings.class, new MemorySettings(), null);
    context.registerService(Renderer.class, new RecordingRenderer(), null);
    context.registerService(Content.class, new FolderContent(), null);
    context.registerService(FluidProvider.class, new StillAir(), null);
    for (Class<?> quiet : List.of(InputDevices.class, Packs.class, Gpu.class)) {
      context.registerService(
          quiet.getName(),
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {quiet},
              (self, method, arguments) -> NOTHING.get(method.getReturnType())),
          null);
    }
    host =
        new RunningHost(
            context, HostActivator.services(context, new Registry(context), Folders.under(home)));
  }

  public RunningHost host() {
    return host;
  }

  /** Offers a game that counts its ticks in one byte, and reads only version 1 of its snapshot. */
  public void addGame(GameInfo info) {
    addGame(new Provider(info));
  }

  public void addGame(GameProvider provider) {
    felix.getBundleContext().registerService(GameProvider.class, provider, null);
  }

  public void addSolver(FluidProvider provider) {
    felix.getBundleContext().registerService(FluidProvider.class, provider, null);
  }

  @Override
  public void close() throws BundleException {
    host.close();
    felix.stop();
  }

  private record Provider(GameInfo info) implements GameProvider {
    @Override
    public Game start(GameContext context) {
      return new Counter((byte) 0);
    }

    @Override
    public Game restore(GameContext context, Snapshot snapshot) {
      snapshot.requireAtMost(1);
      return new Counter(snapshot.part("ticks")[0]);
    }
  }

  private static final class Counter implements Game {
    private byte ticks;

    Counter(byte ticks) {
      this.ticks = ticks;
    }

    @Override
    public void tick(Input input) {
      ticks++;
    }

    @Override
    public void describe(Scene scene, float alpha) {}

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder(1).state("ticks", new byte[] {ticks}).build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of();
    }

    @Override
    public String caption() {
      return "tick " + ticks;
    }
  }
}
