package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CommandLineIT extends WholeProduct {
  @Test
  @Tag("full")
  void aScriptWithNoWindowReachesAGamesOwnEntriesInThePauseMenu() throws IOException {
    String play = "play codebread --headless --json --script s.txt --seconds ";
    hotplate.write(
        "s.txt",
        "0.1 press 1 right",
        "0.2 release 1 right",
        "0.3 tap 1 pause-menu",
        "0.35 tap 1 down",
        "0.4 tap 1 use");
    String x = "/state/players/0/x";
    double start = hotplate.run(play + 0.05).json().at(x).asDouble();
    assertThat(hotplate.run(play + 0.25).json().at(x).asDouble()).isGreaterThan(start);
    assertThat(hotplate.run(play + 0.5).json().at(x).asDouble()).as("restarted").isEqualTo(start);
  }

  @Test
  void listsSeparatelyVersionedBundlesWithJarsThatOutliveTheProcess() throws IOException {
    JsonNode bundles = hotplate.run("bundles --json").json();

    assertThat(bundles.findValuesAsText("name"))
        .contains(
            "hotplate.render",
            "hotplate.fluid",
            "hotplate.scheduler",
            "hotplate.allocator",
            "hotplate.qubi",
            "hotplate.codebread");
    assertThat(bundles.findValuesAsText("state")).containsOnly("ACTIVE");
    assertThat(bundles.findValuesAsText("trouble")).containsOnly("");
    assertThat(bundles)
        .allSatisfy(
            bundle ->
                assertThat(Path.of(bundle.get("file").asText())).isAbsolute().isRegularFile());
  }

  @Test
  void playsAScriptToAWinWithAPictureAndValidationSilent() throws IOException {
    hotplate.write("my levels/red.level", RED_ON_TOP);
    hotplate.write("s.txt", WINNING_TAPS, "0.15 screenshot early shot.png");

    Hotplate.Exit exit =
        hotplate.run(
            "play",
            "qubi",
            "--level",
            "my levels/red.level",
            "--headless",
            "--script",
            "s.txt",
            "--size",
            "320x200",
            "--screenshot",
            "end.png",
            "--validate",
            "--json");

    assertThat(cube(exit.json())).isEqualTo("4 2 red 4 true");
    assertThat(exit.err()).isEmpty();
    assertThat(picture("end.png").getWidth()).isEqualTo(320);
    assertThat(pixels("end.png")).isNotEqualTo(pixels("early shot.png"));
  }

  @Test
  void namesTheLineOfABadLevel() throws IOException {
    hotplate.write(
        "bad.level",
        "size 2 2",
        "begin start",
        "0 0",
        "end start",
        "begin finish",
        "7 7 dry",
        "end finish");
    assertThat(hotplate.run("play qubi --headless --level bad.level").complaint())
        .startsWith("bad.level:6: ");
  }

  @Test
  void namesTheLineOfABadScript() throws IOException {
    hotplate.write("s.txt", "", "0.1 tap 1 rihgt");
    assertThat(hotplate.run("play qubi --headless --script s.txt").complaint())
        .startsWith("s.txt:2: ")
        .contains("right");
  }

  @Test
  void namesAMissingFile() throws IOException {
    assertThat(hotplate.run("play qubi --headless --level gone.level").complaint())
        .contains("gone.level");
  }

  @Test
  @Tag("full")
  void withNoDriverSaysWhatToInstallButStillPlaysWithoutPictures() throws IOException {
    hotplate.with("VK_ICD_FILENAMES", "none.json").with("VK_DRIVER_FILES", "none.json");

    assertThat(hotplate.run("play qubi --headless --screenshot a.png").complaint())
        .contains("Vulkan", "install");
    assertThat(
            hotplate
                .run("play codebread --headless --seconds 0.5 --json")
                .json()
                .get("ticks")
                .asInt())
        .isEqualTo(30);
    assertThat(hotplate.run("doctor").out()).contains("Java", "Vulkan", "Display", "install");
  }

  @Test
  void wrongUsageIsStatusTwo() throws IOException {
    Hotplate.Exit exit = hotplate.run("play codebread --players 3 --bots 2");
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.out()).isEmpty();
    assertThat(exit.err()).contains("0 to 4");
  }

  @Test
  @Tag("full")
  void withNoDisplayRunsTheDemo() throws IOException {
    String out = hotplate.run().ok().out();

    assertThat(out)
        .containsPattern("hotplate.render [\\d.]+ swapped in mid-flip")
        .containsPattern("hotplate.fluid [\\d.]+ swapped in mid-vent")
        .contains("rolled back");
    assertThat(out.lines().filter(line -> line.endsWith("(the same)"))).hasSize(2);
    assertThat(IntStream.of(pixels("hotplate-demo.png")).distinct().count()).isGreaterThan(1000);
  }
}
