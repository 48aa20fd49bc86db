package hotplate.bench.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Screen;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;

/**
 * The medians of a run of frames.
 *
 * @param ms from the start of one frame to the start of the next
 * @param cpuMs the frame thread's work: the game's ticks, the description and the recording
 * @param threadMs the time that the system counts for that thread, which leaves out any that a
 *     software driver took its core; -1 if this Java cannot tell
 * @param gpuMs the renderer's passes; a solver's step is in {@code ms} only
 * @param allocatedBytes on the frame thread's heap; -1 if this Java cannot tell
 */
record FrameTiming(
    String name,
    String device,
    double ms,
    double cpuMs,
    double threadMs,
    double gpuMs,
    Map<String, Double> passes,
    long allocatedBytes,
    String size,
    String quality,
    int frames,
    int instances,
    int drawCalls)
    implements Result {

  private static final int LEAST_FRAMES = 5;

  private record Sample(
      double ms, double advanceMs, double threadMs, long allocatedBytes, FrameStatistics drawn) {}

  /** Warms up for a time, and then measures for as long again. */
  static FrameTiming measure(
      String name, String size, Screen screen, Workload workload, Runnable pump, double seconds) {
    LongSupplier allocated = allocationCounter();
    run(screen, workload, pump, allocated, seconds);
    List<Sample> samples = run(screen, workload, pump, allocated, seconds);
    FrameStatistics last = samples.get(samples.size() - 1).drawn;
    Map<String, Double> passes = new LinkedHashMap<>();
    for (FrameStatistics.Pass pass : last.passes()) {
      passes.put(pass.name(), median(samples, sample -> millis(sample.drawn, pass.name())));
    }
    return new FrameTiming(
        name,
        last.device(),
        median(samples, Sample::ms),
        median(samples, sample -> sample.advanceMs + sample.drawn.cpuMillis()),
        median(samples, Sample::threadMs),
        median(samples, sample -> sample.drawn.gpuMillis()),
        passes,
        (long) median(samples, Sample::allocatedBytes),
        size,
        last.quality().name().toLowerCase(Locale.ROOT),
        samples.size(),
        last.instances(),
        last.drawCalls());
  }

  private static List<Sample> run(
      Screen screen, Workload workload, Runnable pump, LongSupplier allocated, double seconds) {
    List<Sample> samples = new ArrayList<>();
    long first = System.nanoTime();
    long start = first;
    while (samples.size() < LEAST_FRAMES || start - first < seconds * 1e9) {
      pump.run();
      long threadBefore = threadNanos();
      long bytesBefore = allocated.getAsLong();
      workload.advance();
      long advanced = System.nanoTime();
      workload.describe(screen.begin());
      screen.end();
      long bytes = bytesBefore < 0 ? -1 : allocated.getAsLong() - bytesBefore;
      double threadMs = threadBefore < 0 ? -1 : (threadNanos() - threadBefore) / 1e6;
      FrameStatistics drawn = screen.statistics();
      long end = System.nanoTime();
      samples.add(
          new Sample((end - start) / 1e6, (advanced - start) / 1e6, threadMs, bytes, drawn));
      start = end;
    }
    return samples;
  }

  private static long threadNanos() {
    return ModuleLayer.boot().findModule("java.management").isPresent()
            && ManagementFactory.getThreadMXBean().isCurrentThreadCpuTimeSupported()
        ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
        : -1;
  }

  private static LongSupplier allocationCounter() {
    if (ModuleLayer.boot().findModule("jdk.management").isPresent()
        && ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads) {
      return threads::getCurrentThreadAllocatedBytes;
    }
    return () -> -1;
  }

  private static double millis(FrameStatistics frame, String pass) {
    return frame.passes().stream()
        .filter(each -> each.name().equals(pass))
        .mapToDouble(FrameStatistics.Pass::millis)
        .sum();
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> value) {
    return Math.round(Samples.of(samples, value).median() * 1000) / 1000.0;
  }

  @Override
  public void addDetails(ObjectNode line) {
    line.put("cpuMs", cpuMs).put("threadMs", threadMs).put("gpuMs", gpuMs);
    passes.forEach(line.putObject("passes")::put);
    line.put("allocatedBytes", allocatedBytes).put("size", size).put("quality", quality);
    line.put("frames", frames).put("instances", instances).put("drawCalls", drawCalls);
  }

  @Override
  public String text() {
    var text = new StringBuilder();
    text.append(
        String.format(
            Locale.ROOT,
            "%s: %.2f ms a frame at %s, %s quality, on %s%n",
            name,
            ms,
            size,
            quality,
            device));
    text.append(
        String.format(
            Locale.ROOT,
            "  CPU %.2f ms: %,d instances, %,d draws, %s bytes allocated%n",
            cpuMs,
            instances,
            drawCalls,
            allocatedBytes < 0 ? "uncounted" : String.format(Locale.ROOT, "%,d", allocatedBytes)));
    text.append(String.format(Locale.ROOT, "  GPU %.2f ms", gpuMs));
    passes.forEach(
        (pass, millis) ->
            text.append(String.format(Locale.ROOT, "%n    %-13s %8.3f", pass, millis)));
    return text.toString();
  }
}
