package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A game's mistakes that throw nothing are named, lose nothing, and can be mended in mid-play. */
class MistakesIT extends WholeProduct {
  private static final String TAPS = "0.2 tap 1 use\n1.2 tap 1 use\n2.2 tap 1 use";

  @BeforeEach
  void installProbe() throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "bake"));
  }

  private String play(String options, String... lines) throws IOException {
    return "play probe --headless --json "
        + options
        + " --script "
        + hotplate.write("s.txt", TAPS, String.join("\n", lines));
  }

  private static void assertState(JsonNode result, int ticks, int presses, String version) {
    assertThat(result.get("state"))
        .isEqualTo(
            Hotplate.parse(
                "{\"ticks\":%d,\"presses\":%d,\"version\":\"%s\"}"
                    .formatted(ticks, presses, version)));
  }

  /** The place of a marked line in the probe's source. */
  private static String placeOf(String comment) throws IOException {
    List<String> lines =
        Files.readAllLines(
            Hotplate.builtIn("host")
                .resolve("../../../../src/test/java/hotplate/probe/Mistakes.java")
                .normalize());
    return "Mistakes.java:"
        + (IntStream.range(0, lines.size())
                .filter(at -> lines.get(at).endsWith("// " + comment))
                .findFirst()
                .orElseThrow()
            + 1);
  }

  private static List<String> complaints(Hotplate.Exit exit) {
    return exit.err().lines().filter(line -> !line.contains("is kept as a replay")).toList();
  }

  private long rescuedTicks() throws IOException {
    return hotplate
            .run("play probe --load rescued --seconds 0.05 --headless --json")
            .json()
            .at("/state/ticks")
            .asLong()
        - 3;
  }

  @Test
  void anEndlessLoopIsNamedByItsLineAndTheMendedVersionPlaysThatTick() throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            play(
                "--seconds 5",
                "0.1 swap " + jars.probe("2.0.0", "bake,loop-250"),
                "4.5 swap " + jars.probe("2.0.1", "bake")));

    assertThat(complaints(exit))
        .singleElement()
        .asString()
        .contains("probe 2.0.0", "tick does not end", placeOf("the endless loop") + ")", "paused");
    assertState(exit.json(), 300, 3, "2.0.1");
    assertThat(rescuedTicks()).isEqualTo(249);
  }

  @Test
  @Tag("full")
  void anEndlessLoopInDescribeOrInATrialIsStoppedToo() throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            play(
                "--seconds 5 --size 64x64 --validate",
                "0.1 swap " + jars.probe("2.0.0", "bake,loop-10"),
                "0.2 swap " + jars.probe("2.0.1", "bake,stream-describe"),
                "4.5 swap " + jars.probe("2.0.2", "bake")));

    assertThat(swaps(exit.json(), "outcome")).containsExactly("rolled back", "swapped", "swapped");
    assertThat(swaps(exit.json(), "reason").get(0)).contains(placeOf("the endless loop"));
    assertThat(exit.err()).containsOnlyOnce("describe does not end");
    assertState(exit.json(), 300, 3, "2.0.2");
  }

  @Test
  @Tag("full")
  void anExitAndAStaticListThatFillsTheHeapAreNamedAndTheGameIsSaved() throws IOException {
    Hotplate.Exit exit =
        hotplate
            .with("HOTPLATE_JAVA_OPTIONS", "-Xmx96m")
            .run(
                play(
                    "--seconds 20",
                    "0.1 swap " + jars.probe("2.0.0", "bake,exit-190"),
                    "3.5 swap " + jars.probe("2.0.1", "bake,hoard"),
                    "19 swap " + jars.probe("2.0.2", "bake")));

    assertThat(complaints(exit))
        .satisfiesExactly(
            line -> assertThat(line).contains("System.exit(3) at " + placeOf("the exit"), "saved"),
            line -> assertThat(line).contains("probe 2.0.1", "Mistakes.TRAIL", "memory", "saved"));
    assertState(exit.json(), 1200, 3, "2.0.2");
    assertThat(rescuedTicks()).isBetween(370L, 1100L);
  }

  @Test
  @Tag("full")
  void aHeapThatFillsWithinOneTickIsNamedToo() throws IOException {
    Hotplate.Exit exit =
        hotplate
            .with("HOTPLATE_JAVA_OPTIONS", "-Xmx64m -Dhotplate.watchdog=0")
            .run(
                play(
                    "--seconds 5",
                    "0.1 swap " + jars.probe("2.0.0", "bake,flood-250"),
                    "4.5 swap " + jars.probe("2.0.1", "bake")));

    assertThat(complaints(exit)).singleElement().asString().contains("Mistakes.CHAIN", "saved");
    assertState(exit.json(), 300, 3, "2.0.1");
    assertThat(rescuedTicks()).isEqualTo(249);
  }

  @Test
  void aRenamedConstantIsNamedOnceAndTheInputIsPlayedAgainOnTheNewCode() throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            play(
                "--seconds 4 --record run.replay",
                "1.5 swap " + jars.probe("2.0.0", "cook,other-rules"),
                "2 rerun"));

    assertThat(exit.err().strip())
        .hasLineCount(1)
        .contains("Rolled back", "State.jobs[0] holds BAKE", "it has COOK", "F8", "'rerun'")
        .doesNotContain("earlier save", "deserialize");
    assertThat(swaps(exit.json(), "outcome")).containsExactly("rolled back", "swapped");
    // The new rules count each press twice, those from before the swap too.
    assertState(exit.json(), 240, 6, "2.0.0");
    assertState(hotplate.run("replay run.replay --headless --json").json(), 240, 6, "2.0.0");
  }

  @Test
  void aRerunThatFailsLeavesTheGameAsItWasAndIsNotOfferedAgain() throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            play(
                "--seconds 4",
                "1.5 swap " + jars.probe("2.0.0", "cook,tick-50"),
                "2 rerun",
                "3 state",
                "3.5 rerun"));

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.err()).contains("planted in tick-50", "no version is waiting");
    assertState(Hotplate.parse(exit.out()), 180, 3, "1.0.0");
  }
}
