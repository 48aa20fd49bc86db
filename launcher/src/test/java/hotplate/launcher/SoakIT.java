package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Many swaps leave nothing behind. */
class SoakIT extends WholeProduct {
  private static final List<String> BUNDLES =
      List.of(
          "render",
          "fluid",
          "scheduler",
          "allocator",
          "assets",
          "codebread",
          "qubi",
          "cpu-fluid",
          "audio",
          "menu");
  private static final String PLAY = "dev codebread --headless --size 64x36 --validate";

  @BeforeEach
  void countNativeMemory() {
    // A heap of one size, so that what else is resident can be compared.
    hotplate
        .with(
            Hotplate.JAVA_OPTIONS,
            "-XX:TieredStopAtLevel=1 -Xms192m -Xmx192m -XX:+AlwaysPreTouch -Dorg.lwjgl.util.DebugAllocator=true -Dorg.lwjgl.util.DebugAllocator.fast=true")
        .with("MALLOC_ARENA_MAX", "2");
  }

  @Test
  void aSwapOfEveryBundle() throws IOException {
    // The plainest preset has the fewest pipelines for each new renderer to compile.
    hotplate.write("home/settings.toml", "quality = \"minimal\"");
    soak(BUNDLES.size());
  }

  @Test
  @Tag("full")
  void aThousandSwaps() throws IOException {
    soak(1000);
  }

  private void soak(int swaps) throws IOException {
    var round = new ArrayList<String>();
    for (String bundle : BUNDLES) {
      round.add(jars.next(bundle));
    }
    try (Running dev = hotplate.start(PLAY)) {
      // Paused, so that each count is taken with the same things on screen.
      dev.type("tap 1 pause");
      Hotplate.eventually(() -> dev.ask("state"), state -> state.contains("\"pause\""));
      swapAll(dev, round);
      JsonNode before = usage(dev);
      long residentBefore = residentKilobytes(dev);
      for (int done = 0; done < swaps; done += round.size()) {
        swapAll(dev, round);
      }
      // Felix has a timer thread that outlives a change by a few seconds.
      JsonNode after =
          Hotplate.eventually(() -> usage(dev), now -> !grown(before, now).contains("threads"));

      assertThat(after.get("departedLoaders").asInt()).isZero();
      assertThat(after.get("gpuBytes").asLong()).isPositive();
      assertThat(after.get("nativeBytes").asLong()).isPositive();
      assertThat(grown(before, after)).as("%s, then %s", before, after).isEmpty();
      // The driver and the JVM allocate out of LWJGL's sight, and compiled code grows for a while.
      assertThat(residentKilobytes(dev) - residentBefore).isLessThan(100_000);
      assertThat(dev.finish().ok().err()).doesNotContain("solver");
    }
  }

  @Test
  @Tag("full")
  void aLeakingBundleIsCaughtByEveryCount() throws IOException {
    try (Running dev = hotplate.start("dev qubi --headless")) {
      JsonNode before = Hotplate.parse(dev.ask("usage"));
      swapAll(dev, Collections.nCopies(8, jars.probe("1.0.0", "leak")));
      JsonNode between = Hotplate.parse(dev.ask("usage"));
      swapAll(dev, Collections.nCopies(8, "probe-1.0.0.jar"));

      assertThat(before.get("departedLoaders").asInt()).isZero();
      assertThat(grown(between, Hotplate.parse(dev.ask("usage"))))
          .containsExactlyInAnyOrder(
              "departedLoaders", "threads", "openFiles", "nativeBytes", "gpuBytes");
    }
  }

  private static void swapAll(Running dev, List<String> files) throws IOException {
    for (String file : files) {
      // The Vulkan solver has the air for its own swap only: a software driver opens it slowly.
      boolean solver = file.startsWith("fluid");
      if (solver) {
        dev.type("fluid vulkan");
      }
      assertThat(dev.ask("swap " + file)).startsWith("Swapped in");
      if (solver) {
        dev.type("fluid cpu");
      }
    }
  }

  /**
   * Asks for the counts, and leaves out the threads of Gogo's pool. That grows by chance, when a
   * line comes just before a thread is free, and takes a minute to shrink.
   */
  private static JsonNode usage(Running dev) throws IOException {
    var usage = (ObjectNode) Hotplate.parse(dev.ask("usage"));
    int threads = usage.get("threads").asInt();
    for (File thread : new File("/proc/" + dev.pid() + "/task").listFiles()) {
      if (nameOf(thread).matches("(?s)(session-\\d+-thr|pipe-|job controller).*")) {
        threads--;
      }
    }
    return usage.put("threads", threads);
  }

  private static String nameOf(File thread) {
    try {
      return Files.readString(thread.toPath().resolve("comm"));
    } catch (IOException ended) {
      return "";
    }
  }

  private static List<String> grown(JsonNode before, JsonNode after) {
    return after
        .propertyStream()
        .filter(count -> count.getValue().asLong() > before.get(count.getKey()).asLong())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static long residentKilobytes(Running running) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + running.pid() + "/status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
