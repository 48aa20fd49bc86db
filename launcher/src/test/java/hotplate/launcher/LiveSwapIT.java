package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Swaps that another thread prepares, while the game keeps real time. */
class LiveSwapIT extends WholeProduct {
  private static final String CLOSED = "with the game closed";

  @Test
  void noBundleNeedsTheGameClosedAndTheRecordingPlaysToTheSameEnd() throws IOException {
    JsonNode live;
    try (Running dev =
        hotplate.console(
            "dev codebread --shift codebread:drill --bots 1 --headless --record run.replay")) {
      dev.type("press 1 right");
      for (String bundle : List.of("codebread", "cpu-fluid", "scheduler", "menu", "audio")) {
        assertThat(dev.ask("swap " + jars.next(bundle))).startsWith("Swapped in");
      }
      assertThat(dev.ask("pause")).startsWith("Paused");
      live = Hotplate.parse(dev.ask("state"));
      dev.finish().ok();
    }

    assertThat(hotplate.log()).doesNotContain(CLOSED);
    JsonNode replayed = hotplate.run("replay run.replay --headless --json").json();
    assertThat(replayed.has("divergedAtTick")).isFalse();
    assertThat(replayed.get("digest")).isEqualTo(live.get("digest"));
  }

  @Test
  void theOldVersionPlaysOnWhileTheNewOneStarts() throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    try (Running dev =
        hotplate.console("dev probe --headless --script " + hotplate.write("s.txt", ticker()))) {
      dev.type("swap " + jars.probe("2.0.0", "gate"));
      Hotplate.eventually(() -> Files.exists(folder.resolve("at-gate")), there -> there);
      long saves = savesSoFar();
      Hotplate.eventually(this::savesSoFar, now -> now >= saves + 2);
      hotplate.write("gate-open");

      assertThat(dev.nextOutput()).startsWith("Swapped in probe 2.0.0");
      JsonNode result = Hotplate.parse(dev.ask("state"));
      assertThat(result.at("/state/version").asText()).isEqualTo("2.0.0");
      assertThat(result.at("/state/ticks")).isEqualTo(result.get("ticks"));
      dev.finish().ok();
    }
  }

  /** The console is busy with the swap, so a script shows that ticks are played. */
  private static String[] ticker() {
    return IntStream.range(1, 600)
        .mapToObj(tenth -> tenth / 10.0 + " save at" + tenth)
        .toArray(String[]::new);
  }

  private long savesSoFar() throws IOException {
    try (var files = Files.walk(hotplate.home())) {
      return files.filter(file -> file.getFileName().toString().matches("at\\d+\\.save")).count();
    }
  }

  @Test
  void aServiceThatTheGameDoesNotHoldIsSwappedWithoutRestoringTheGame()
      throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "restore"));
    String script =
        hotplate.write(
            "s.txt",
            "0.1 swap " + jars.next("audio"),
            "0.2 swap " + jars.next("menu"),
            "0.3 swap " + jars.next("render"),
            "0.4 swap " + jars.next("cpu-fluid"));

    JsonNode result =
        hotplate
            .run(
                "play probe --seconds 0.5 --size 64x64 --validate --headless --json --script "
                    + script)
            .json();

    assertThat(swaps(result, "outcome")).hasSize(4).containsOnly("swapped");
    assertThat(result.at("/state/ticks").asInt()).isEqualTo(30);
  }
}
