package hotplate.host.cli;

import hotplate.api.problem.ProblemException;
import hotplate.gpu.Adapter;
import hotplate.gpu.Gpu;
import hotplate.host.drive.Result;
import hotplate.host.drive.Run;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.Games;
import hotplate.host.run.Residents;
import hotplate.host.run.SwapRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.DoubleStream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Times the pause of swapping each bundle under each game, beside Felix updating an empty bundle.")
final class SwapBenchmark implements Callable<Integer> {
  private record Row(String name, String device, double ms, double worstMs, int swaps) {}

  private final Residents residents;

  @Option(names = "--swaps", paramLabel = "N", description = "Swaps of each bundle; 15 by default.")
  int swaps = 15;

  @Option(names = "--json", description = "Prints a line of JSON for each result.")
  boolean json;

  SwapBenchmark(RunningHost host) {
    residents = host.residents();
  }

  @Override
  public Integer call() {
    if (swaps < 1) {
      throw new ProblemException("--swaps is " + swaps, "make it 1 or more");
    }
    Adapter adapter = residents.registry().resident(Gpu.class).device().adapter();
    String device = adapter.name();
    report("felix", device, bareUpdates());
    for (Showcase showcase : Showcase.all(residents)) {
      Games.Entry game = residents.games().require(showcase.launch().game());
      var bundles = new LinkedHashSet<>(List.of(game.bundle()));
      showcase.swaps().forEach(swap -> bundles.add(swap.bundle()));
      try (Run run = showcase.start(residents, 1280, 720, true)) {
        Showcase.playTo(run, showcase.swaps().get(0).seconds());
        for (String bundle : bundles) {
          boolean ownBundle = bundle.equals(game.bundle());
          // A game is timed with the solver that its player has: on a software driver, the CPU's.
          run.engine().useFluid(ownBundle && adapter.software() ? "" : showcase.fluid());
          report(
              ownBundle ? bundle : bundle + " under " + game.info().id(),
              device,
              DoubleStream.generate(() -> swap(run, bundle)).limit(swaps).toArray());
        }
      }
    }
    return 0;
  }

  private double swap(Run run, String bundle) {
    run.advance();
    // Waits for the frame, as the time between two swaps would.
    run.engine().pictures().capture();
    SwapRecord record = Showcase.swapNext(residents, run, bundle, false);
    if (record.outcome() != SwapRecord.Outcome.SWAPPED) {
      throw new ProblemException(
          "the benchmark's swap of " + bundle + " did not work", "see above");
    }
    return record.ms();
  }

  private double[] bareUpdates() {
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
      double[] millis = new double[swaps];
      for (int index = 0; index < swaps; index++) {
        long began = System.nanoTime();
        empty.update(new ByteArrayInputStream(jar.toByteArray()));
        millis[index] = Math.round((System.nanoTime() - began) / 1e5) / 10.0;
      }
      empty.uninstall();
      return millis;
    } catch (IOException | BundleException e) {
      throw new IllegalStateException("Felix cannot update an empty bundle", e);
    }
  }

  private void report(String name, String device, double[] millis) {
    Arrays.sort(millis);
    var row =
        new Row(name, device, millis[millis.length / 2], millis[millis.length - 1], millis.length);
    System.out.println(
        json
            ? Result.json(row)
            : String.format(
                Locale.ROOT,
                "%-36s %7.1f ms  (worst %.1f, on %s)",
                name,
                row.ms(),
                row.worstMs(),
                device));
  }
}
