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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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
        "Times the longest hold of the frame thread while each bundle is swapped under a game, beside Felix updating an empty bundle.")
public final class SwapBenchmark implements Callable<Integer> {
  /** The trial of a swap restores and compares the game within so many ticks. */
  private static final int TRIAL_TICKS = 100;

  /** A renderer that has drawn nothing yet would be timed in Java's interpreter. */
  private static final int WARMING_FRAMES = 10;

  private record Pauses(String name, String device, Samples millis, Samples readyMillis, int swaps)
      implements Result {
    @Override
    public double ms() {
      return millis.median();
    }

    @Override
    public void addDetails(ObjectNode line) {
      line.put("worstMs", millis.percentile(100))
          .put("readyMs", readyMillis.median())
          .put("swaps", swaps);
    }

    @Override
    public String text() {
      return String.format(
          Locale.ROOT,
          "%-36s %7.1f ms  (worst %.1f; running after %.0f ms; on %s)",
          name,
          ms(),
          millis.percentile(100),
          readyMillis.median(),
          device);
    }
  }

  private final Services services;
  @Mixin private final Report report;

  @Option(names = "--swaps", paramLabel = "N", description = "Swaps of each bundle; 15 by default.")
  int swaps = 15;

  @Option(
      names = "--bundle",
      paramLabel = "NAME",
      split = ",",
      description = "Only these bundles, such as qubi,codebread.")
  List<String> only = new ArrayList<>();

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
    Set<String> chosen = chosen(offscreen);
    Samples bare = bareUpdates();
    report.print(new Pauses("felix", adapter.name(), bare, bare, swaps));
    Map<String, Showcase> showcases = Showcase.all(offscreen);
    var others = new LinkedHashSet<>(chosen);
    others.removeAll(showcases.keySet());
    showcases.forEach(
        (game, showcase) -> {
          var bundles = new LinkedHashSet<>(List.of(game));
          showcase.swaps().forEach(swap -> bundles.add(swap.bundle()));
          // The game with air uses most of the platform, so the rest are swapped under that.
          if (!showcase.fluid().isEmpty()) {
            bundles.addAll(others);
          }
          bundles.retainAll(chosen);
          bundles.forEach(bundle -> time(offscreen, game, showcase, bundle, adapter));
        });
    return 0;
  }

  private Set<String> chosen(Offscreen offscreen) {
    var all = new LinkedHashSet<>(offscreen.swappable());
    all.remove(FrameworkUtil.getBundle(SwapBenchmark.class).getSymbolicName());
    var chosen = new LinkedHashSet<String>();
    for (String typed : only) {
      chosen.add(
          all.stream()
              .filter(
                  name ->
                      name.equalsIgnoreCase(typed) || name.equalsIgnoreCase("hotplate." + typed))
              .findFirst()
              .orElseThrow(
                  () ->
                      new ProblemException(
                          "no swappable bundle is called " + typed,
                          "choose from " + String.join(", ", all))));
    }
    return only.isEmpty() ? all : chosen;
  }

  private void time(
      Offscreen offscreen, String game, Showcase showcase, String bundle, Adapter adapter) {
    try (OffscreenRun run =
        offscreen.start(showcase.launch(), "", showcase.script(), 1280, 720, true)) {
      Showcase.playTo(run, showcase.swaps().get(0).seconds());
      for (int frame = 0; frame < WARMING_FRAMES; frame++) {
        run.capture();
      }
      // On a software driver a player has the CPU's solver, and so has every swap but the other's.
      boolean named =
          !bundle.equals(game)
              && showcase.swaps().stream().anyMatch(swap -> swap.bundle().equals(bundle));
      run.useFluid(named || !adapter.software() ? showcase.fluid() : "");
      var timings = new ArrayList<OffscreenRun.Timing>();
      for (int index = 0; index < swaps; index++) {
        timings.add(swap(offscreen, run, bundle, adapter, bundle.equals(game)));
      }
      report.print(
          new Pauses(
              bundle.equals(game) ? bundle : bundle + " under " + showcase.launch().game(),
              adapter.name(),
              Samples.of(timings, timing -> rounded(timing.holdMs())),
              Samples.of(timings, timing -> rounded(timing.readyMs())),
              swaps));
    }
  }

  private static OffscreenRun.Timing swap(
      Offscreen offscreen, OffscreenRun run, String bundle, Adapter adapter, boolean withTrial) {
    Path jar = Showcase.nextJar(offscreen, bundle, false);
    // A software driver's frames take both cores, and would be all that is timed.
    OffscreenRun.Timing timing = run.swapLive(jar, !adapter.software());
    if (!timing.outcome().equals("swapped")) {
      throw new ProblemException(
          "the benchmark's swap of " + bundle + " did not work", "see above");
    }
    double longest = timing.holdMs();
    // Waits for the last frame, as the time between two swaps would.
    run.capture();
    for (int tick = 0; withTrial && tick < TRIAL_TICKS; tick++) {
      long began = System.nanoTime();
      run.playTo(run.ticks() + 1);
      longest = Math.max(longest, (System.nanoTime() - began) / 1e6);
    }
    return new OffscreenRun.Timing(timing.outcome(), longest, timing.readyMs());
  }

  private static double rounded(double millis) {
    return Math.round(millis * 10) / 10.0;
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
