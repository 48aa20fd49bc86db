package hotplate.bench.history;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Records Code Bread as dev does, beside a game with no history, and times seeks.")
public final class HistoryBenchmark implements Callable<Integer> {
  private static final String FLUID = "cpu";
  private static final int BLOCK_TICKS = 2 * Game.TICKS_PER_SECOND;
  private static final int MOST_BLOCKS = 90;
  private static final long RECENT_TICKS = 120L * Game.TICKS_PER_SECOND;
  private static final double TICK_MILLIS = 1000.0 / Game.TICKS_PER_SECOND;

  private final Services services;
  @Mixin private final Report report;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Game time to record; 3600 by default.")
  int seconds = 3600;

  @Option(names = "--seeks", paramLabel = "N", description = "Seeks of each kind; 40 by default.")
  int seeks = 40;

  @Option(names = "--ship", paramLabel = "ID", description = "The ship; doughnut by default.")
  String ship = "doughnut";

  private record Figure(String name, double ms, Map<String, Double> details, String words)
      implements Result {
    @Override
    public String device() {
      return Runtime.getRuntime().availableProcessors() + " cores";
    }

    @Override
    public void addDetails(ObjectNode line) {
      new TreeMap<>(details).forEach(line::put);
    }

    @Override
    public String text() {
      return String.format(Locale.ROOT, "%-14s %8.2f ms  %s", name, ms, words);
    }
  }

  public HistoryBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public Integer call() {
    if (seconds < 2 || seconds > 3600 || seeks < 1) {
      throw new ProblemException(
          "--seconds or --seeks is out of range",
          "record from 2 to 3600 s, and seek at least once");
    }
    long end = (long) seconds * Game.TICKS_PER_SECOND;
    Offscreen offscreen = services.require(Offscreen.class);
    var launch =
        new Launch(
            "codebread", Map.of("shift", longShift(offscreen.scratch()), "ship", ship), 0, 4, 1);
    try (OffscreenRun run = offscreen.startWithTimeline(launch, FLUID)) {
      long heapBefore = usedHeapBytes();
      timeRecording(run, launch, (int) Math.min(MOST_BLOCKS, end / BLOCK_TICKS));
      run.playTo(end);
      double megabytes = (usedHeapBytes() - heapBefore) / 1e6;
      report.print(
          new Figure(
              "history",
              1000.0 * seconds,
              Map.of("megabytes", megabytes),
              String.format(
                  Locale.ROOT,
                  "of play take %.0f MB of heap, and end at: %s",
                  megabytes,
                  run.command("inspect", "world.outcome"))));
      timeSeeks("seek recent", run, Math.max(0, end - RECENT_TICKS), end);
      timeSeeks("seek anywhere", run, 0, end);
    }
    return 0;
  }

  /** The shipped shifts end after minutes, and their air with them. */
  private static String longShift(Path folder) {
    try {
      return Files.writeString(
              folder.resolve("long-shift.toml"), "[shift]\nship = 'doughnut'\nseconds = 4000\n")
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Plays the same ticks in both games by turns, so that the machine's moods fall on both. */
  private void timeRecording(OffscreenRun run, Launch launch, int blocks) {
    var plain = new ArrayList<Double>();
    var extra = new ArrayList<Double>();
    try (Game bare = services.require(Host.class).openDetached(launch, FLUID)) {
      for (int block = 0; block < blocks; block++) {
        double without =
            Samples.millis(
                () -> IntStream.range(0, BLOCK_TICKS).forEach(tick -> bare.tick(Input.NONE)));
        double with = Samples.millis(() -> run.playTo(run.ticks() + BLOCK_TICKS));
        plain.add(without / BLOCK_TICKS);
        extra.add((with - without) / BLOCK_TICKS);
      }
    }
    double bareMillis = Samples.of(plain, each -> each).median();
    double millis = Samples.of(extra, each -> each).median();
    report.print(
        new Figure(
            "recording",
            millis,
            Map.of("bareMs", bareMillis, "shareOfTick", millis / TICK_MILLIS),
            String.format(
                Locale.ROOT,
                "a tick, or %.1f%% of its budget; with no history a tick takes %.2f ms",
                100 * millis / TICK_MILLIS,
                bareMillis)));
  }

  private void timeSeeks(String name, OffscreenRun run, long from, long to) {
    var random = new SplittableRandom(1);
    Samples millis =
        Samples.take(
            seeks,
            () -> {
              String time =
                  String.format(
                      Locale.ROOT,
                      "%.3f",
                      (double) random.nextLong(from, to + 1) / Game.TICKS_PER_SECOND);
              return Samples.millis(() -> run.command("seek", time));
            });
    report.print(
        new Figure(
            name,
            millis.median(),
            Map.of("worstMs", millis.percentile(100)),
            String.format(Locale.ROOT, "(worst of %d: %.0f ms)", seeks, millis.percentile(100))));
  }

  private static long usedHeapBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
