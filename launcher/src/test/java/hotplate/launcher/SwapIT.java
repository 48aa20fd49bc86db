package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** However a run is disturbed, it ends with the digest of an undisturbed one. */
class SwapIT extends WholeProduct {
  private static final List<String> SWAPPABLE =
      List.of(
          "render",
          "fluid",
          "cpu-fluid",
          "scheduler",
          "allocator",
          "assets",
          "audio",
          "menu",
          "qubi",
          "codebread");

  private static final String WALK =
      "0.5 press 1 right\n1.5 release 1 right\n3 press 2 down\n3.9 release 2 down\n3.6 tap 1 use";
  private static final String DRILL =
      "play codebread --shift codebread:drill --players 2 --bots 1 --seconds 4.5 --headless --json";

  @Test
  void qubiInMidMove() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    disturb("play qubi --level a.level --seconds 3 --headless --json", WINNING_TAPS, 0.12);
  }

  @Test
  @Tag("full")
  void codeBreadInMidBakeFireAndVent() throws IOException {
    JsonNode state = disturb(DRILL, WALK, 3.5).get("state");

    assertThat(List.of("baking", "fires", "breaches"))
        .allSatisfy(count -> assertThat(state.get(count).asInt()).isPositive());
  }

  /**
   * Swaps every bundle, saves and loads, stops and starts, and restores at each tick, from a time
   * on; then replays all that. Returns the undisturbed result.
   */
  private JsonNode disturb(String play, String input, double fromSeconds) throws IOException {
    JsonNode plain = hotplate.run(play + " --script " + hotplate.write("plain.txt", input)).json();

    var script = new ArrayList<>(List.of(input));
    double at = fromSeconds;
    for (String bundle : SWAPPABLE) {
      script.add(at + " swap " + jars.next(bundle));
      at += 1.0 / 30;
    }
    script.addAll(
        List.of(
            at + " save slot",
            at + " load slot",
            at + " stop allocator",
            (at + 0.2) + " start allocator",
            at + " update scheduler"));
    // Starting a bundle that runs already does nothing but snapshot, close and restore the game.
    for (int tick = 0; tick < 18; tick++) {
      script.add((fromSeconds + tick / 60.0) + " start " + play.split(" ", -1)[1]);
    }
    Hotplate.Exit exit =
        hotplate.run(
            play
                + " --size 160x90 --screenshot swapped.png --validate --record run.replay --script "
                + hotplate.write("swaps.txt", script.toArray(String[]::new)));

    assertThat(swaps(exit.json(), "outcome")).hasSize(SWAPPABLE.size() + 1).containsOnly("swapped");
    assertThat(swaps(exit.json(), "version")).containsOnly(Jars.NEXT);
    assertThat(exit.err().strip())
        .hasLineCount(1)
        .startsWith("The game is waiting")
        .endsWith("start hotplate.allocator.");
    assertThat(exit.json().get("digest")).isEqualTo(plain.get("digest"));

    JsonNode replayed = hotplate.run("replay run.replay --headless --json").json();
    assertThat(replayed.get("digest")).isEqualTo(plain.get("digest"));
    assertThat(replayed.get("ticks")).isEqualTo(plain.get("ticks"));
    assertThat(replayed.has("divergedAtTick")).isFalse();
    return plain;
  }

  @Test
  @Tag("full")
  void theVulkanSolverIsSwappedInMidVentAndItsReplayPlaysOnTheOther() throws IOException {
    hotplate.write("s.txt", "3.5 save venting");
    hotplate.run(DRILL + " --script s.txt").ok();
    String vent = "play codebread --load venting --seconds 0.6 --headless --json";

    JsonNode plain = hotplate.run(vent + " --fluid vulkan --record run.replay").json();
    assertThat(plain.at("/state/breaches").asInt()).isPositive();
    hotplate.write(
        "s.txt", "0.2 swap " + jars.next("fluid"), "0.25 swap " + jars.next("codebread"));
    JsonNode swapped = hotplate.run(vent + " --fluid vulkan --script s.txt").json();
    assertThat(swaps(swapped, "outcome")).containsExactly("swapped", "swapped");
    assertThat(swapped.get("digest")).isEqualTo(plain.get("digest"));

    JsonNode replayed = hotplate.run("replay run.replay --fluid cpu --headless --json").json();
    assertThat(replayed.has("divergedAtTick")).isFalse();
    assertThat(replayed.get("state")).isEqualTo(plain.get("state"));

    hotplate.write("s.txt", "0.12 fluid vulkan", "0.4 fluid cpu");
    JsonNode moved = hotplate.run(vent + " --script s.txt").json();
    assertThat(moved.at("/state/oxygen").asDouble())
        .isCloseTo(plain.at("/state/oxygen").asDouble(), Percentage.withPercentage(0.1));
  }
}
