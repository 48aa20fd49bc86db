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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the jars, and opens the saves and replays, that {@code scripts/baseline} recorded at each
 * release.
 */
class StoredByAReleaseIT extends WholeProduct {
  static Stream<Path> releases() {
    return Stream.of(Path.of("src/test/resources/releases").toAbsolutePath().toFile().listFiles())
        .map(File::toPath);
  }

  static Stream<Arguments> games() {
    return releases()
        .flatMap(
            release -> Stream.of("qubi", "codebread").map(game -> Arguments.of(release, game)));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSaveOpensWhole(Path release, String game) throws IOException {
    Path saves = Files.createDirectories(hotplate.home().resolve("saves/" + game));
    Files.copy(release.resolve(game + ".save"), saves.resolve("old.save"));
    hotplate.write("s.txt", "0 state");

    Hotplate.Exit exit =
        hotplate.run("play " + game + " --load old --script s.txt --seconds 1 --headless").ok();

    assertThat(exit.err()).isEmpty();
    JsonNode opened = Hotplate.parse(exit.out().lines().findFirst().orElseThrow());
    assertHolds(opened.get("state"), recorded(release, game).get("state"));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aReplayPlaysToItsEnd(Path release, String game) throws IOException {
    Hotplate.Exit exit =
        hotplate.run(
            "replay", release.resolve(game + ".replay").toString(), "--headless", "--json");

    JsonNode replayed = exit.json();
    JsonNode recorded = recorded(release, game);
    assertThat(exit.err()).isEmpty();
    assertThat(replayed.has("divergedAtTick")).isFalse();
    assertThat(replayed.get("ticks")).isEqualTo(recorded.get("ticks"));
    assertHolds(replayed.get("state"), recorded.get("state"));
  }

  /**
   * All ten at once, and then the games are played, drawn, saved and loaded on them alone. The game
   * that they take over is the release's own save, since today's ships are not among its content.
   */
  @ParameterizedTest
  @MethodSource("games")
  void itsJarsResolveAndServeItsGames(Path release, String game) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(release.resolve("bundles"))) {
      files.sorted().forEach(jar -> lines.add("0 swap " + jar));
    }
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

    assertThat(swaps(exit.json(), "outcome")).hasSize(10).containsOnly("swapped");
    assertThat(exit.err()).isEmpty();
    assertThat(exit.out().lines())
        .filteredOn(line -> line.contains("for this run"))
        .hasSize(10)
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

  private static JsonNode recorded(Path release, String game) throws IOException {
    return Hotplate.parse(Files.readString(release.resolve(game + ".json")));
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
