package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the saves and replays that {@code scripts/baseline} recorded at each release. */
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
    JsonNode replayed =
        hotplate
            .run("replay", release.resolve(game + ".replay").toString(), "--headless", "--json")
            .json();

    JsonNode recorded = recorded(release, game);
    assertThat(replayed.get("ticks")).isEqualTo(recorded.get("ticks"));
    // Under changed rules it may end elsewhere, and must then say so.
    if (!replayed.has("divergedAtTick")) {
      assertHolds(replayed.get("state"), recorded.get("state"));
    }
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
