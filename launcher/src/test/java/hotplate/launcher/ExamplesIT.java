package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Installs the examples, as they are now and as each release left them, and plays them. */
class ExamplesIT {
  private static final Path EXAMPLES = Hotplate.CHECKOUT.resolve("bundles/examples");

  private Hotplate hotplate;

  @BeforeEach
  void start(@TempDir Path folder) {
    hotplate = new Hotplate(folder);
  }

  private void install(Path source) throws IOException {
    assertThat(hotplate.run("pack", "install", "--trust", source.toString()).ok().err()).isEmpty();
  }

  private void checkAndDrop(String pack) throws IOException {
    hotplate.run("pack", "check", EXAMPLES.resolve(pack).toString()).ok();
    Path packs = Files.createDirectories(hotplate.home().resolve("packs"));
    try (Stream<Path> files = Files.walk(EXAMPLES.resolve(pack))) {
      for (Path file : files.toList()) {
        Files.copy(file, packs.resolve(EXAMPLES.relativize(file)));
      }
    }
  }

  private static Path jar(String example) {
    return EXAMPLES.resolve(example + "/target/hotplate-example-" + example + ".jar");
  }

  /** The state in which a run ends, which must print no warning. */
  private JsonNode play(String arguments) throws IOException {
    Hotplate.Exit exit = hotplate.run("play " + arguments + " --headless --json");
    assertThat(exit.err()).isEmpty();
    return exit.json().get("state");
  }

  private void assertWins(String level, String... moves) throws IOException {
    hotplate.write(
        "moves.txt",
        IntStream.range(0, moves.length)
            .mapToObj(i -> (i + 1) + " tap 1 " + moves[i])
            .toArray(String[]::new));
    assertThat(play("qubi --script moves.txt --level " + level).get("won").asBoolean()).isTrue();
  }

  private void assertAFlareSmothersTheLantern(String more) throws IOException {
    hotplate.write("flare.txt", "0 press 1 flare");
    JsonNode state = play("lantern --script flare.txt --seconds 20" + more);
    assertThat(state.get("out").asBoolean()).isTrue();
    assertThat(state.get("score").asInt()).isPositive();
  }

  @Test
  void theLevelPack() throws IOException {
    checkAndDrop("winter-levels");
    assertWins("winter:first-frost", "right", "down", "left", "up");
  }

  @Test
  @Tag("full")
  void theCodeBreadPack() throws IOException {
    checkAndDrop("herb-garden");
    JsonNode state = play("codebread --shift herbs:pesto-night --players 0 --bots 2 --seconds 35");
    assertThat(state.get("ship").asText()).isEqualTo("herbs:greenhouse");
    assertThat(state.get("delivered").asInt()).isPositive();
  }

  @Test
  void theBundleOfTiles() throws IOException {
    install(jar("tiles"));
    assertWins("tiles:far-side", "down", "right");
  }

  @Test
  void theSystemForCodeBread() throws IOException {
    install(jar("sprinklers"));
    JsonNode state = play("codebread --shift drill --seconds 6");
    assertThat(state.at("/extensions/sprinklers/showers").asInt()).isEqualTo(1);
    assertThat(state.get("fires").asInt()).isZero();
  }

  @Test
  void theThirdGameRunsOnlyOnceTrusted() throws IOException {
    assertThat(hotplate.run("pack", "install", jar("lantern").toString()).complaint())
        .contains("--trust");
    assertThat(hotplate.home().resolve("bundles")).doesNotExist();
    install(jar("lantern"));
    assertAFlareSmothersTheLantern(" --validate --size 160x90 --screenshot lantern.png");
  }

  @Test
  void theGameOfSprites() throws IOException {
    install(jar("meadow"));
    hotplate.write("walk.txt", "0 point 0.6875 0.7222", "0.1 click");
    JsonNode state =
        play("meadow --script walk.txt --seconds 1.2 --validate --size 160x90 --screenshot m.png");
    assertThat(state.get("apples").asInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("hotplate.launcher.StoredByAReleaseIT#releases")
  void whatWasBuiltForARelease(Path release) throws IOException {
    install(release.resolve("lantern.jar"));
    assertAFlareSmothersTheLantern("");
    Files.copy(
        release.resolve("winter.jar"),
        Files.createDirectories(hotplate.home().resolve("packs")).resolve("winter.jar"));
    assertWins("winter:first-frost", "right", "down", "left", "up");
  }
}
