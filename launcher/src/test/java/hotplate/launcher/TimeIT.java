package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Time across builds, and the replays that it leaves. */
class TimeIT extends WholeProduct {
  private Hotplate.Exit probe(String options, String... script) throws IOException {
    return hotplate.run(
        "play probe --headless --json " + options + "--script " + hotplate.write("s.txt", script));
  }

  /** The version, the ticks and the presses in each result that was printed. */
  private static List<String> counts(Hotplate.Exit exit) {
    return exit.out().lines().filter(line -> line.startsWith("{")).map(TimeIT::counts).toList();
  }

  private static String counts(String json) {
    JsonNode state = Hotplate.parse(json).get("state");
    return state.get("version").asText() + " " + state.get("ticks") + " " + state.get("presses");
  }

  @Test
  void thePastIsWhatTheOldBuildDidAndTheNewOnePlaysOn() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));

    Hotplate.Exit exit =
        probe(
            "",
            "0.5 tap 1 use",
            "1.5 tap 1 use",
            "2 swap " + jars.probe("2.0.0", "other-rules"),
            "2.5 tap 1 use",
            "3 seek 1",
            "3 state",
            "3 seek 3",
            "3 state",
            "3 when counts",
            "3 seek 1.25",
            "3 step 105");

    assertThat(counts(exit.ok())).containsExactly("2.0.0 60 1", "2.0.0 180 4", "2.0.0 180 5");
    assertThat(exit.out())
        .contains(
            "ticks 1 to 180 (0.02 s to 3.00 s): \"bytes 0000000000000000\" -> \"bytes 000000b400000004\"");
  }

  @Test
  void aLoopPlaysTheSameInputOnNewCodeAndNamesTheFirstDifference() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));

    Hotplate.Exit exit =
        probe(
            "--seconds 7.5 ",
            "0.5 tap 1 use",
            "1.5 tap 1 use",
            "2 loop 1",
            "4 state",
            "4.5 swap " + jars.probe("2.0.0", "other-rules"),
            "5.5 record loop.replay");

    assertThat(counts(exit.ok())).containsExactly("1.0.0 120 2", "2.0.0 120 3");
    assertThat(exit.err().lines())
        .containsExactly(
            "The loop plays as the old run did.",
            "The loop first differs from the old run at tick 91 (1.52 s): counts, at byte 7.");
    Hotplate.Exit replayed = hotplate.run("replay loop.replay --headless --json");
    assertThat(counts(replayed)).containsExactly("2.0.0 120 3");
    assertThat(replayed.json().get("ticks").asInt()).isEqualTo(60);
  }

  @Test
  void aReplayIsEnteredAnywhereAndPlayedOnTodaysRules() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    probe(
            "--seconds 150 --record a.replay ",
            "10 tap 1 use",
            "20 rewind 15",
            "100 tap 1 use",
            "140 tap 1 use")
        .ok();
    jars.trust(hotplate, jars.probe("2.0.0", "other-rules"));

    Hotplate.Exit entered =
        hotplate.run(
            "replay a.replay --headless --json --from 90 --script "
                + hotplate.write(
                    "s.txt", "0 state", "1 seek 30", "1 state", "1 seek 124", "1 resume"));
    assertThat(counts(entered)).containsExactly("1.0.0 5400 1", "1.0.0 1800 0", "1.0.0 8100 2");
    assertThat(entered.ok().err()).isEmpty();

    Hotplate.Exit current = hotplate.run("replay a.replay --headless --json --current");
    assertThat(counts(current)).containsExactly("2.0.0 8100 4");
    assertThat(current.err()).contains("diverges from the recording between 85.00 s and 86.00 s");
    assertThat(hotplate.run("replay a.replay --headless --from 136").complaint())
        .contains("this replay ends at 135.00 s");
  }

  @Test
  void aCrashLeavesItsLastMinuteWhichOpensUnderDevAtTheFailingTick() throws Exception {
    jars.trust(hotplate, jars.probe("1.0.0", "tick-5000"));
    Hotplate.Exit crashed =
        probe("--seconds 100 ", "1 tap 1 use", "50 tap 1 use", "83.3167 tap 1 use");
    File[] kept = hotplate.home().resolve("replays/probe").toFile().listFiles();
    assertThat(kept).hasSize(1);
    assertThat(crashed.err()).contains("hotplate dev --replay '" + kept[0] + "'");

    Hotplate.Exit again = hotplate.run("replay", kept[0].toString(), "--headless", "--json");
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.err()).contains("planted in tick-5000");
    assertThat(Hotplate.parse(again.out()).get("ticks").asInt()).isBetween(3600, 3900);

    try (Running dev = hotplate.console("dev", "--headless", "--replay", kept[0].toString())) {
      dev.awaitError("planted in tick-5000");
      assertThat(counts(dev.ask("state"))).isEqualTo("1.0.0 4999 2");
      dev.ask("swap " + jars.probe("1.0.1", "none"));
      dev.ask("step");
      assertThat(counts(dev.ask("state"))).isEqualTo("1.0.1 5000 3");
      dev.ask("seek 0");
      assertThat(counts(dev.ask("state")))
          .as("before the press at 50 s")
          .matches("1.0.1 1[1-3]\\d\\d 1");
      dev.finish().ok();
    }
  }

  @Test
  void theConsoleTakesAPathAsItIsPrinted() throws IOException {
    try (Running dev = hotplate.console("dev codebread --headless --ship calzone")) {
      dev.ask("pause");
      dev.ask("seek 0");
      String before = dev.ask("inspect world.crew[0].x");
      dev.type("tap 1 right");
      assertThat(dev.ask("step 20")).isEqualTo("Paused at tick 20 (0.33 s).");

      assertThat(dev.ask("when world.crew[0].x"))
          .startsWith("tick")
          .contains(": " + before + " -> " + dev.ask("inspect World.Crew[0].X"));
      dev.type("inspect world.crwe[0]");
      assertThat(dev.awaitError("crwe")).contains("world has no 'crwe[0]'", "crew");
      dev.finish().ok();
    }
  }
}
