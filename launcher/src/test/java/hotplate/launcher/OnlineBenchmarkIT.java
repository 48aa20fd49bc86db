package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** {@code bench online} in the built product. */
class OnlineBenchmarkIT extends WholeProduct {
  @Test
  @Tag("full")
  void fourPlayersEndWithOneGameAndLeaveNoSave() throws IOException {
    List<JsonNode> results =
        hotplate
            .run("bench online --seconds 1 --from 0 --joins 3 --ping 20 --jitter 5 --loss 0 --json")
            .ok()
            .out()
            .lines()
            .map(Hotplate::parse)
            .toList();

    assertThat(results)
        .extracting(each -> each.get("name").asText())
        .containsExactly("input", "traffic", "prediction", "join", "corrections", "session");
    assertThat(results.get(1).get("bytesInPerSecond").asInt()).isPositive();
    assertThat(results.get(3).get("joins").asInt()).isEqualTo(3);
    assertThat(results.get(5).get("desyncs").asInt()).isZero();
    assertThat(results.get(5).get("digestsEqual").asBoolean()).isTrue();
    try (Stream<Path> files = Files.walk(hotplate.home())) {
      assertThat(files.map(file -> file.getFileName().toString()))
          .noneMatch(name -> name.startsWith("online"));
    }
  }
}
