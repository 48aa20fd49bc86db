package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the jars, and opens the saves and replays, that {@code scripts/baseline} recorded at each
 * release.
 */
class StoredByAReleaseIT extends WholeProduct {
  private static final List<String> GAMES = List.of("qubi", "codebread");
  private static final String WATCHDOG = "hotplate.watchdog";

  /** On a busy machine an old jar's first restore is slow enough to be warned of. */
  @BeforeAll
  static void stopTheWatchdog() {
    System.setProperty(WATCHDOG, "0");
  }

  @AfterAll
  static void restoreTheWatchdog() {
    System.clearProperty(WATCHDOG);
  }

  static Stream<Path> releases() {
    return Stream.of(Path.of("src/test/resources/releases").toAbsolutePath().toFile().listFiles())
        .map(File::toPath);
  }

  static Stream<Arguments> games() {
    return releases().flatMap(release -> GAMES.stream().map(game -> Arguments.of(release, game)));
  }

  /**
   * A recording is a result, a save and a replay of one name, and perhaps the jar that they need.
   */
  static Stream<Arguments> otherRecordings() {
    return releases()
        .flatMap(
            release ->
                Stream.of(release.toFile().list())
                    .filter(file -> file.endsWith(".json"))
                    .map(file -> file.replace(".json", ""))
                    .filter(name -> !GAMES.contains(name))
                    .sorted()
                    .map(name -> Arguments.of(release, name)));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSaveOpensWhole(Path release, String name) throws IOException {
    String game = recorded(release, name).get("game").asText();
    Path saves = Files.createDirectories(hotplate.home().resolve("saves/" + game));
    Files.copy(release.resolve(name + ".save"), saves.resolve("old.save"));
    hotplate.write("s.txt", "0 state");

    Hotplate.Exit exit =
        hotplate.run("play " + game + " --load old --script s.txt --seconds 1 --headless").ok();

    assertThat(exit.err()).isEmpty();
    JsonNode opened = Hotplate.parse(exit.out().lines().findFirst().orElseThrow());
    assertHolds(opened.get("state"), recorded(release, name).get("state"));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aReplayPlaysToItsEnd(Path release, String name) throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            "replay", release.resolve(name + ".replay").toString(), "--headless", "--json");

    JsonNode replayed = exit.json();
    JsonNode recorded = recorded(release, name);
    assertThat(exit.err()).isEmpty();
    assertThat(replayed.has("divergedAtTick")).isFalse();
    assertThat(replayed.get("ticks")).isEqualTo(recorded.get("ticks"));
    assertHolds(replayed.get("state"), recorded.get("state"));
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("otherRecordings")
  void soDoThoseOfOtherModesAndOfTheExamples(Path release, String name) throws IOException {
    Path jar = release.resolve(name + ".jar");
    if (Files.exists(jar)) {
      hotplate.run("pack", "install", "--trust", jar.toString()).ok();
    }

    aSaveOpensWhole(release, name);
    aReplayPlaysToItsEnd(release, name);
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsJarsResolveAndServeQubi(Path release) throws IOException {
    assertItsJarsServe(release, "qubi");
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("releases")
  void andCodeBreadOnBothSolvers(Path release) throws IOException {
    assertItsJarsServe(release, "codebread");
  }

  /**
   * All at once, and then the game is played, drawn, saved and loaded on them alone. The game that
   * they take over is the release's own save, since today's ships are not among its content.
   */
  private void assertItsJarsServe(Path release, String game) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(release.resolve("bundles"))) {
      files.sorted().forEach(jar -> lines.add("0 swap " + jar));
    }
    int swapped = lines.size();
    Path saves = Files.createDirectories(hotplate.home().resolve("saves/" + game));
    Files.copy(release.resolve(game + ".save"), saves.resolve("old.save"));
    lines.addAll(
        List.of(
            "0 load old",
            "0 state",
            "0.1 fluid vulkan",
            "0.2 save new",
            "0.3 fluid cpu",
            "0.3 load new",
            "0.4 screenshot game.png",
            "0.5 play menu",
            "0.6 screenshot menu.png",
            "0.6 bundles"));

    Hotplate.Exit exit =
        hotplate.run(
            "play "
                + game
                + " --load old --headless --json --seconds 0.7 --size 160x90 --script "
                + hotplate.write("s.txt", lines.toArray(String[]::new)));

    assertThat(swaps(exit.json(), "outcome")).hasSize(swapped).containsOnly("swapped");
    assertThat(exit.err()).isEmpty();
    assertThat(exit.out().lines())
        .filteredOn(line -> line.contains("for this run"))
        .hasSize(swapped)
        .allMatch(line -> line.contains("ACTIVE"));
    JsonNode opened = Hotplate.parse(exit.out().lines().findFirst().orElseThrow());
    assertThat(opened.get("digest")).isEqualTo(recorded(release, game).get("digest"));
    for (String picture : List.of("game.png", "menu.png")) {
      assertThat(IntStream.of(pixels(picture)).distinct().count()).isGreaterThan(100);
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void itsGamesShipForItsReplays(Path release, String game) {
    String jar = "hotplate-" + game + ".jar";

    assertThat(Hotplate.INSTALL.resolve("releases").resolve(release.getFileName()).resolve(jar))
        .hasSameBinaryContentAs(release.resolve("bundles").resolve(jar));
  }

  private static JsonNode recorded(Path release, String name) throws IOException {
    return Hotplate.parse(Files.readString(release.resolve(name + ".json")));
  }

  /** A later release may add keys, and must keep each one's value. */
  private static void assertHolds(JsonNode now, JsonNode then) {
    if (then.isObject()) {
      then.properties().forEach(old -> assertHolds(now.path(old.getKey()), old.getValue()));
    } else if (then.isArray()) {
      assertThat(now).hasSameSizeAs(then);
      for (int index = 0; index < then.size(); index++) {
        assertHolds(now.get(index), then.get(index));
      }
    } else {
      assertThat(now).isEqualTo(then);
    }
  }
}
