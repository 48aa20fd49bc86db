package hotplate.bench.swap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import hotplate.gpu.Adapter;
import hotplate.gpu.Gpu;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenRun;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Times the pause of swapping each bundle under each game, beside Felix updating an empty bundle.")
public final class SwapBenchmark implements Callable<Integer> {
  private record Pauses(String name, String device, Samples millis, int swaps) implements Result {
    @Override
    public double ms() {
      return millis.median();
    }

    @Override
    public void addDetails(ObjectNode line) {
      line.put("worstMs", millis.percentile(100)).put("swaps", swaps);
    }

    @Override
    public String text() {
      return String.format(
          Locale.ROOT,
          "%-36s %7.1f ms  (worst %.1f, on %s)",
          name,
          ms(),
          millis.percentile(100),
          device);
    }
  }

  private final Services services;
  @Mixin private final Report report;

  @Option(names = "--swaps", paramLabel = "N", description = "Swaps of each bundle; 15 by default.")
  int swaps = 15;

  public SwapBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public Integer call() {
    if (swaps < 1) {
      throw new ProblemException("--swaps is " + swaps, "make it 1 or more");
    }
    Adapter adapter = services.require(Gpu.class).device().adapter();
    Offscreen offscreen = services.require(Offscreen.class);
    report.print(new Pauses("felix", adapter.name(), bareUpdates(), swaps));
    Showcase.all(offscreen).forEach((game, showcase) -> time(offscreen, game, showcase, adapter));
    return 0;
  }

  private void time(Offscreen offscreen, String game, Showcase showcase, Adapter adapter) {
    var bundles = new LinkedHashSet<>(List.of(game));
    showcase.swaps().forEach(swap -> bundles.add(swap.bundle()));
    try (OffscreenRun run = showcase.start(offscreen, 1280, 720, true)) {
      Showcase.playTo(run, showcase.swaps().get(0).seconds());
      for (String bundle : bundles) {
        boolean ownBundle = bundle.equals(game);
        // A game is timed with the solver that its player has: on a software driver, the CPU's.
        run.useFluid(ownBundle && adapter.software() ? "" : showcase.fluid());
        report.print(
            new Pauses(
                ownBundle ? bundle : bundle + " under " + showcase.launch().game(),
                adapter.name(),
                Samples.take(swaps, () -> swap(offscreen, run, bundle)),
                swaps));
      }
    }
  }

  private static double swap(Offscreen offscreen, OffscreenRun run, String bundle) {
    run.playTo(run.ticks() + 1);
    // Waits for the frame, as the time between two swaps would.
    run.capture();
    OffscreenRun.Swap swap = Showcase.swapNext(offscreen, run, bundle, false);
    if (!swap.outcome().equals("swapped")) {
      throw new ProblemException(
          "the benchmark's swap of " + bundle + " did not work", "see above");
    }
    return swap.ms();
  }

  private Samples bareUpdates() {
    var manifest = new Manifest();
    Map.of(
            "Manifest-Version",
            "1.0",
            Constants.BUNDLE_MANIFESTVERSION,
            "2",
            Constants.BUNDLE_SYMBOLICNAME,
            "empty")
        .forEach(manifest.getMainAttributes()::putValue);
    BundleContext context = FrameworkUtil.getBundle(SwapBenchmark.class).getBundleContext();
    try {
      var jar = new ByteArrayOutputStream();
      new JarOutputStream(jar, manifest).close();
      Bundle empty = context.installBundle("empty", new ByteArrayInputStream(jar.toByteArray()));
      empty.start();
      var millis = new ArrayList<Double>();
      for (int index = 0; index < swaps; index++) {
        long began = System.nanoTime();
        empty.update(new ByteArrayInputStream(jar.toByteArray()));
        millis.add(Math.round((System.nanoTime() - began) / 1e5) / 10.0);
      }
      empty.uninstall();
      return Samples.of(millis, each -> each);
    } catch (IOException | BundleException e) {
      throw new IllegalStateException("Felix cannot update an empty bundle", e);
    }
  }
}
