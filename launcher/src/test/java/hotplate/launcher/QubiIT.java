package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** qubi's commands, and the example of new tiles, in the built product. */
class QubiIT {
  private static final Path TILES =
      Hotplate.CHECKOUT.resolve("bundles/examples/tiles/target/hotplate-example-tiles.jar");

  @TempDir Path folder;

  @Test
  void solvesWhatItGenerates() throws IOException {
    var hotplate = new Hotplate(folder);
    hotplate.run("qubi generate --size 8x6 --par 7 --seed 3 --out made.level").ok();
    JsonNode result = hotplate.run("qubi solve --json made.level").json();
    assertThat(result.get("file").asText()).isEqualTo("made.level");
    assertThat(result.get("moves").asText()).matches("[UDLR]{7}");
  }

  @Test
  void theReleasedExampleStillInstallsAndPlays() throws IOException {
    var hotplate = new Hotplate(folder);
    Path released =
        Hotplate.CHECKOUT.resolve("launcher/src/test/resources/releases/1.0.0/tiles.jar");
    hotplate.run("pack", "install", "--trust", released.toString()).ok();
    hotplate.write("script", "0.1 tap 1 down", "0.2 tap 1 right");
    JsonNode result =
        hotplate
            .run("play qubi --level tiles:far-side --headless --seconds 3 --script script --json")
            .json();
    assertThat(result.at("/state/won").asBoolean()).isTrue();
  }

  @Test
  void anotherBundlesTilesAreNamedWhenAbsentAndSurviveSwapsWhenThere() throws IOException {
    var hotplate = new Hotplate(folder);
    String level =
        hotplate.write(
            "a.level",
            "size 9 2\nbegin start\n0 0\nend start\nbegin finish\n8 1 slippery\nend finish",
            "begin cracked-ice\n1 0\nend cracked-ice\nbegin teleporters\n3 0\n2 1\nend teleporters");
    assertThat(hotplate.run("qubi solve " + level).complaint())
        .contains("a.level:8", "'cracked-ice'");

    hotplate.run("pack", "install", "--trust", TILES.toString()).ok();
    Files.copy(Hotplate.builtIn("qubi"), folder.resolve("qubi.jar"));
    Files.copy(TILES, folder.resolve("tiles.jar"));
    hotplate.write("script", "0.1 tap 1 right", "0.2 swap qubi.jar", "0.4 swap tiles.jar");
    JsonNode result =
        hotplate.run("play qubi --level a.level --headless --script script --json").json();
    assertThat(result.get("swaps").findValuesAsText("outcome"))
        .containsExactly("swapped", "swapped");
    assertThat(result.at("/state/won").asBoolean()).isTrue();
    assertThat(result.at("/state/moves").asInt()).isEqualTo(1);
  }
}
