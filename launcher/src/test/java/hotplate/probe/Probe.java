package hotplate.probe;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.scene.Scene;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.Gpu;
import hotplate.gpu.GpuBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * A game for tests of the host: it counts ticks and presses, and misbehaves as its bundle's {@code
 * Probe-Fault} header says.
 */
public final class Probe implements BundleActivator, GameProvider {
  private String fault = "";
  private String version = "";
  private boolean gpuLost;

  /** A component that cannot be activated. */
  public static final class Throwing implements Runnable {
    public Throwing() {
      throw new IllegalStateException("planted in a component");
    }

    @Override
    public void run() {}
  }

  @Override
  public void start(BundleContext context) throws IOException {
    fault = context.getBundle().getHeaders().get("Probe-Fault");
    version = context.getBundle().getVersion().toString();
    failIf("start");
    if (fault.equals("start-if-marked") && Files.exists(Path.of("marked"))) {
      throw new IllegalStateException("planted on a marked machine");
    }
    if (fault.equals("halt")) {
      Runtime.getRuntime().halt(9);
    }
    if (has("gate")) {
      Mistakes.awaitGate();
    }
    if (fault.equals("leak")) {
      leak(context);
    }
    if (!fault.equals("no-service")) {
      context.registerService(GameProvider.class, this, null);
    }
  }

  @Override
  public void stop(BundleContext context) {
    failIf("stop");
  }

  /** The header may list several faults, with commas between them. */
  private boolean has(String wanted) {
    return List.of(fault.split(",", -1)).contains(wanted);
  }

  private void failIf(String step) {
    if (has(step)) {
      throw new IllegalStateException("planted in " + step);
    }
  }

  private static void leak(BundleContext context) throws IOException {
    Gpu gpu = context.getService(context.getServiceReference(Gpu.class));
    List<Object> hoard =
        List.of(
            Files.newInputStream(Path.of("/dev/null")),
            MemoryUtil.memAlloc(1024),
            gpu.device()
                .createBuffer(
                    1024, VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, GpuBuffer.Memory.DEVICE));
    new Thread(
            () -> {
              while (true) {
                LockSupport.park(hoard);
              }
            })
        .start();
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("probe", "Probe", "Counts.", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    return new Counter(0, 0);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    failIf("restore");
    Crew.restore(this::has, snapshot);
    snapshot.requireAtMost(format());
    ByteBuffer counts = ByteBuffer.wrap(snapshot.part("counts"));
    failIf("restore-" + counts.getInt(0));
    return snapshot.version() == 1
        ? new Counter(counts.getInt(), counts.getInt())
        : new Counter(counts.getLong(), counts.getLong());
  }

  private int format() {
    return has("format-2") ? 2 : 1;
  }

  private final class Counter implements Game {
    private long ticks;
    private long presses;

    Counter(long ticks, long presses) {
      this.ticks = ticks;
      this.presses = presses;
    }

    @Override
    public void tick(Input input) {
      ticks++;
      presses += (long) input.player(0).pressed().size() * (has("other-rules") ? 2 : 1);
      failIf("tick-" + ticks);
      Mistakes.make(Probe.this::has, String.valueOf(ticks));
      if (fault.equals("lose-gpu") && ticks == 400 && !gpuLost) {
        gpuLost = true;
        throw new DeviceLostException("vkQueueSubmit");
      }
    }

    @Override
    public void describe(Scene scene, float alpha) {
      failIf("describe");
      Mistakes.make(Probe.this::has, ticks < 200 ? "" : "describe");
    }

    @Override
    public Snapshot snapshot() {
      failIf("snapshot-" + ticks);
      ByteBuffer counts =
          format() == 1
              ? ByteBuffer.allocate(8).putInt((int) ticks).putInt((int) presses)
              : ByteBuffer.allocate(16).putLong(ticks).putLong(presses);
      return Crew.add(Probe.this::has, Snapshot.builder(format()))
          .state("counts", counts.array())
          .build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of("ticks", ticks, "presses", presses, "version", version);
    }

    @Override
    public String caption() {
      return "Counting";
    }

    @Override
    public void close() {
      failIf("close");
    }
  }
}
