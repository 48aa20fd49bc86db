package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A replay plays to its recorded end, whatever has become of the files and bundles that made it.
 */
class ReplayIT extends WholeProduct {
  private static final String RECORD_PROBE =
      "play probe --headless --json --seconds 4 --record a.replay --script ";

  private static final String SHIP =
      """
      [ship]
      name = "Skiff"
      map = '''
      ###########
      #OHF...TSc#
      #.@.......#
      #e..wt.o%s.#
      ###########
      '''
      [ship.legend]
      O = "oven"
      H = "hatch"
      F = "fridge"
      T = "tap"
      S = "seed-rack"
      c = "can"
      e = "extinguisher"
      o = "pot"
      w = { plant = "wheat" }
      t = { plant = "tomato" }
      [tuning]
      walk_speed = %d
      """;

  private JsonNode assertPlaysAs(JsonNode recorded) throws IOException {
    Hotplate.Exit exit = hotplate.run("replay a.replay --headless --json");
    JsonNode replayed = exit.json();
    assertThat(exit.err()).doesNotContain("diverges");
    for (String key : List.of("ticks", "state", "digest")) {
      assertThat(replayed.get(key)).as(key).isEqualTo(recorded.get(key));
    }
    return replayed;
  }

  @Test
  void itRunsOnTheJarThatMadeItAfterAnUpdateAndAfterRemoval() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    JsonNode recorded =
        hotplate.run(RECORD_PROBE + hotplate.write("s.txt", "2.5 tap 1 use")).json();

    jars.trust(hotplate, jars.probe("1.1.0", "other-rules"));
    assertThat(assertPlaysAs(recorded).get("swaps")).isEmpty();

    Files.delete(hotplate.home().resolve("bundles/probe.jar"));
    assertPlaysAs(recorded);
  }

  @Test
  void withoutThatJarItSaysWhereItDiverges() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    hotplate.run(RECORD_PROBE + hotplate.write("s.txt", "2.5 tap 1 use")).ok();
    jars.trust(hotplate, jars.probe("1.1.0", "other-rules"));
    Files.move(hotplate.home().resolve("bundles/recorded"), folder.resolve("elsewhere"));

    Hotplate.Exit exit = hotplate.run("replay a.replay --headless --json");

    assertThat(exit.err()).contains("between 2.00 s and 3.00 s", "probe 1.0.0 (now 1.1.0)");
    assertThat(exit.json().get("divergedAtTick").asInt()).isEqualTo(180);
    assertThat(exit.json().get("ticks").asInt()).isEqualTo(240);
  }

  @Test
  void itFollowsASwapToOtherRulesAndLeavesOutOneThatWasRolledBack() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    String script =
        hotplate.write(
            "s.txt",
            "0.2 tap 1 use",
            "0.5 swap " + jars.probe("2.0.0", "tick-100"),
            "1.2 tap 1 use",
            "2 swap " + jars.probe("3.0.0", "other-rules"),
            "2.5 tap 1 use");

    JsonNode recorded = hotplate.run(RECORD_PROBE + script).json();

    assertThat(recorded.at("/state/presses").asInt()).isEqualTo(4);
    assertPlaysAs(recorded);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine.level", "mine:first"})
  void itPlaysBackAcrossAnEditOfALevelThatHasSinceGone(String named) throws Exception {
    String file = named.contains(":") ? "home/packs/mine/qubi/first.level" : named;
    hotplate.write(
        "home/packs/mine/pack.toml", "id = 'mine'", "name = 'Mine'", "version = '1.0.0'");
    hotplate.write(file, RED_ON_TOP);
    JsonNode recorded;
    try (Running running =
        hotplate.console("dev qubi --headless --json --record a.replay --level " + named)) {
      running.type("tap 1 right");
      Hotplate.eventually(() -> state(running), now -> now.get("moves").asInt() == 1);
      hotplate.write(
          file,
          String.join("\n", RED_ON_TOP).replace("Red on top", "Edited").replace("..._.", ".._.."));
      Hotplate.eventually(() -> state(running), now -> now.get("name").asText().equals("Edited"));
      recorded = running.finish().json();
    }
    Files.delete(folder.resolve(file));

    assertPlaysAs(recorded);
  }

  @Test
  @Tag("full")
  void itPlaysBackAcrossAnEditOfAShipAndItsTuningThatHaveSinceGone() throws Exception {
    hotplate.write("mine.toml", SHIP.formatted(".", 1));
    JsonNode recorded;
    try (Running running =
        hotplate.console("dev codebread --headless --json --record a.replay --ship mine.toml")) {
      state(running);
      hotplate.write("mine.toml", SHIP.formatted("o", 6));
      running.awaitError("has been redrawn");
      double before = state(running).at("/players/0/x").asDouble();
      running.type("press 1 right");
      Hotplate.eventually(
          () -> state(running), now -> now.at("/players/0/x").asDouble() > before + 1);
      recorded = running.finish().json();
    }
    Files.delete(folder.resolve("mine.toml"));

    assertPlaysAs(recorded);
  }

  @Test
  @Tag("full")
  void aSignalEndsAHeadlessRecordingWithItsReplayWritten() throws IOException {
    hotplate.write("s.txt", "0.1 tap 1 right", "1 state");
    try (Running running =
        hotplate.start(
            "play codebread --ship calzone --headless --seconds 80000 --script s.txt --json --record a.replay")) {
      running.nextOutput();
      List<String> lines = running.interrupt().out().lines().toList();

      JsonNode recorded = Hotplate.parse(lines.get(lines.size() - 1));
      assertThat(recorded.get("ticks").asInt()).isBetween(60, 4_000_000);
      assertPlaysAs(recorded);
    }
  }

  private static JsonNode state(Running running) throws IOException {
    return Hotplate.parse(running.ask("state")).get("state");
  }
}
