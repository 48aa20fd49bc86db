package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Crashes, copies side by side, and long play. */
class ProcessIT extends WholeProduct {
  @Test
  void aCrashLeavesALogAndSaysWhere() throws IOException {
    Shell.run(folder, "cp", "-R", Hotplate.INSTALL, "damaged");
    Files.writeString(folder.resolve("damaged/bundles/hotplate-host.jar"), "cut short");

    Hotplate.Exit exit =
        hotplate
            .from(Shell.script(folder.resolve("start"), "exec sh damaged/bin/hotplate \"$@\""))
            .run("bundles");

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.err().lines()).hasSize(1);
    Path log = Path.of(exit.err().strip().replaceAll(".* the details are in (.*)\\.$", "$1"));
    assertThat(log)
        .hasParent(hotplate.home().resolve("logs"))
        .content()
        .contains("\tat hotplate.launcher.");
  }

  @Test
  @Tag("full")
  void aCrashInNativeCodeLeavesJavasReportAndSaysWhere() throws IOException {
    try (Running dev = hotplate.start("dev qubi --headless")) {
      dev.ask("state");
      Shell.run(folder, "sh", "-c", "kill -SEGV " + dev.pid());
      Hotplate.eventually(dev::alive, alive -> !alive);
      Hotplate.Exit exit = dev.finish();

      Path report = folder.toRealPath().resolve("hs_err_pid" + dev.pid() + ".log");
      assertThat(exit.out() + exit.err()).contains(report.toString());
      assertThat(report).content().contains("SIGSEGV");
    }
  }

  @Test
  @Tag("full")
  void twoCopiesSaveToOneSlotAndHarmNothing() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    hotplate.write("s.txt", "0.1 save shared\n0.1 load shared\n".repeat(15));
    String play =
        "play qubi --level a.level --headless --script s.txt --size 64x36 --screenshot a.png";
    try (Running one = hotplate.start(play);
        Running other = hotplate.start(play)) {
      assertThat(one.finish().ok().err()).isEmpty();
      assertThat(other.finish().ok().err()).isEmpty();
    }

    Hotplate.Exit later =
        hotplate.run(
            "play qubi --load shared --headless --seconds 0.1 --size 64x36 --screenshot a.png");
    assertThat(later.ok().err()).isEmpty();
  }

  /** Both games go back to a save every four minutes, so that neither rests on its last screen. */
  @ParameterizedTest
  @Tag("full")
  @ValueSource(strings = {"qubi", "codebread --shift rush-hour --bots 3"})
  void memoryIsFlatOverAnHourOfPlay(String game) throws IOException {
    var script = new ArrayList<>(List.of("0 save start"));
    var random = new Random(1);
    List<String> ways = List.of("up", "down", "left", "right");
    for (int second = 1; second <= 3600; second++) {
      script.add(second + " tap 1 " + ways.get(random.nextInt(ways.size())));
      // The renderer forgets a mesh by frames, so it takes many for its caches to level off.
      if (second % 2 == 0) {
        script.add(second + " screenshot a.png");
      }
      if (second % 240 == 0) {
        script.addAll(List.of(second + " usage", second + " load start"));
      }
    }
    hotplate.write("hour.txt", script.toArray(String[]::new));

    hotplate.with(
        Hotplate.JAVA_OPTIONS,
        "-Xlog:gc:stdout -XX:MarkSweepDeadRatio=0 -Dorg.lwjgl.util.DebugAllocator=true -Dorg.lwjgl.util.DebugAllocator.fast=true");

    var megabytes = new ArrayList<Double>();
    try (Running play =
        hotplate.start(
            "play " + game + " --headless --size 160x90 --script hour.txt --seconds 3601")) {
      while (megabytes.size() < 15) {
        String collection = "";
        String line = "";
        while (!line.contains("gpuBytes")) {
          collection = line.contains("System.gc()") ? line : collection;
          line = play.nextOutput();
        }
        JsonNode usage = Hotplate.parse(line);
        megabytes.add(
            Integer.parseInt(collection.replaceAll(".*->(\\d+)M.*", "$1"))
                + (usage.get("gpuBytes").asDouble() + usage.get("nativeBytes").asDouble())
                    / (1 << 20));
      }
      play.finish().ok();
    }
    System.out.println(game + ": live heap, native and GPU memory in MB " + megabytes);
    assertThat(Collections.max(megabytes.subList(10, 15)))
        .isLessThan(Collections.max(megabytes.subList(0, 5)) + 3);
  }
}
