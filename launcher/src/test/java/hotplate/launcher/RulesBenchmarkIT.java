package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code bench rules} in the built product. */
class RulesBenchmarkIT extends WholeProduct {
  private List<JsonNode> results() throws IOException {
    Hotplate.Exit exit = hotplate.run("bench rules --seconds 1 --json").ok();
    return exit.out().lines().map(Hotplate::parse).toList();
  }

  @Test
  @Tag("full")
  void timesTicksOnAPlainAndACrowdedShipAndRestores() throws IOException {
    List<JsonNode> results = results();

    assertThat(results)
        .extracting(each -> each.get("name").asText())
        .containsExactly("rules", "rules x10", "restore");
    assertThat(results.get(0).fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("name", "device", "objects", "ms", "meanMs", "p99Ms");
    assertThat(results.get(1).get("objects").asInt())
        .isPositive()
        .isEqualTo(10 * results.get(0).get("objects").asInt());
  }

  @Test
  @Tag("full")
  void aReleasedGameIsTimedWithItsOwnCommand() throws IOException {
    Files.copy(
        Path.of("src/test/resources/releases/1.0.0/bundles/hotplate-codebread.jar"),
        Files.createDirectories(hotplate.home().resolve("bundles")).resolve("codebread.jar"));

    assertThat(results())
        .extracting(each -> each.get("name").asText())
        .containsExactly("rules", "rules x10");
  }
}
