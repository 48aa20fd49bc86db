package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that is rewound at random, and swapped meanwhile, ends as an undisturbed one does. */
class RewindIT extends WholeProduct {
  private static final Path RELEASE = Path.of("src/test/resources/releases/1.0.0").toAbsolutePath();
  private static final List<String> ACTIONS = List.of("up", "down", "left", "right", "use");

  @Test
  void qubi() throws IOException {
    assertUndisturbed(
        "play qubi --level " + hotplate.write("a.level", RED_ON_TOP),
        1,
        400,
        8,
        List.of(jars.next("qubi"), jars.next("scheduler"), Hotplate.builtIn("qubi").toString()));
  }

  @Test
  void codeBreadOnTheCpuSolver() throws IOException {
    assertUndisturbed(
        "play codebread --ship calzone --bots 1 --fluid cpu",
        2,
        330,
        3,
        List.of(jars.next("codebread"), jars.next("cpu-fluid")));
  }

  @Test
  void lanternOnTheVulkanSolver() throws IOException {
    install(
        Hotplate.CHECKOUT.resolve("bundles/examples/lantern/target/hotplate-example-lantern.jar"));
    assertUndisturbed("play lantern --fluid vulkan", 3, 40, 3, List.of(jars.next("fluid")));
  }

  @Test
  @Tag("full")
  void aBundleThatWasBuiltForTheFirstRelease() throws IOException {
    install(RELEASE.resolve("lantern.jar"));
    assertUndisturbed(
        "play lantern --fluid cpu",
        4,
        330,
        4,
        List.of(RELEASE.resolve("lantern.jar").toString(), jars.next("cpu-fluid")));
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"cpu, 5, 3000", "cpu, 6, 3000", "vulkan, 7, 400"})
  void codeBreadAtLength(String solver, long seed, int ticks) throws IOException {
    assertUndisturbed(
        "play codebread --bots 2 --fluid " + solver,
        seed,
        ticks,
        12,
        List.of(
            jars.next("codebread"),
            jars.next("fluid"),
            jars.next("cpu-fluid"),
            Hotplate.builtIn("codebread").toString()));
  }

  private void install(Path jar) throws IOException {
    hotplate.run("pack", "install", "--trust", jar.toString()).ok();
  }

  private void assertUndisturbed(
      String command, long seed, int ticks, int rewinds, List<String> swaps) throws IOException {
    var random = new SplittableRandom(seed);
    var taps = new TreeMap<Integer, String>();
    random
        .ints(ticks / 5, 0, ticks)
        .forEach(tick -> taps.put(tick, ACTIONS.get(random.nextInt(ACTIONS.size()))));
    var plain = new ArrayList<String>();
    taps.forEach((tick, action) -> plain.add(seconds(tick) + " tap 1 " + action));

    var lines = new ArrayList<String>();
    int played = 0;
    int now = 0;
    for (int leg = 0; leg <= rewinds; leg++) {
      int until =
          leg == rewinds
              ? ticks
              : random.nextInt(
                  Math.max(now + 1, ticks * leg / rewinds), ticks * (leg + 1) / rewinds + 1);
      int swapAt = leg < swaps.size() ? random.nextInt(now, until) : -1;
      for (; now < until; now++, played++) {
        if (now == swapAt) {
          lines.add(seconds(played) + " swap " + swaps.get(leg));
        }
        if (taps.containsKey(now)) {
          lines.add(seconds(played) + " tap 1 " + taps.get(now));
        }
      }
      if (leg < rewinds) {
        // The first rewind always crosses its swap.
        int back = random.nextInt(leg == 0 ? now - swapAt : 1, Math.min(now, ticks / 2) + 1);
        lines.add(seconds(played) + " tap 1 left");
        lines.add(seconds(++played) + " rewind " + seconds(back + 1));
        now -= back;
      }
    }

    JsonNode undisturbed = play(command, plain, ticks);
    JsonNode rewound = play(command, lines, played);

    assertThat(swaps(rewound, "outcome")).hasSize(swaps.size()).containsOnly("swapped");
    assertThat(rewound.get("ticks").asInt()).isEqualTo(played).isGreaterThan(ticks);
    assertThat(rewound.get("state")).isEqualTo(undisturbed.get("state"));
    assertThat(rewound.get("digest")).isEqualTo(undisturbed.get("digest"));
  }

  private JsonNode play(String command, List<String> script, int ticks) throws IOException {
    return hotplate
        .run(
            command
                + " --headless --json --seconds "
                + seconds(ticks)
                + " --script "
                + hotplate.write("s.txt", script.toArray(String[]::new)))
        .json();
  }

  private static String seconds(int ticks) {
    return String.format(Locale.ROOT, "%.4f", ticks / 60.0);
  }
}
