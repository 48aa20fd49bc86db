package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class UserBundlesIT extends WholeProduct {
  private Path drop(String jar) throws IOException {
    return Files.copy(
        folder.resolve(jar),
        Files.createDirectories(hotplate.home().resolve("bundles")).resolve(jar));
  }

  private JsonNode listed(String name) throws IOException {
    return hotplate
        .run("bundles --json")
        .json()
        .valueStream()
        .filter(bundle -> bundle.get("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  @Tag("full")
  void aDroppedJarRunsAtOnceAndAfterARestartUntilItIsReset() throws IOException {
    byte[] whole = Files.readAllBytes(folder.resolve(jars.next("qubi")));
    Path dropped = Files.createDirectories(hotplate.home().resolve("bundles")).resolve("Mine.JAR");
    try (Running dev = hotplate.console("dev qubi --headless")) {
      dev.awaitError("Watching");
      Files.write(dropped, Arrays.copyOf(whole, whole.length / 2));
      dev.awaitError("Refused");
      Files.write(dropped, whole);
      Hotplate.eventually(
          () -> dev.ask("state"),
          state -> swaps(Hotplate.parse(state), "outcome").contains("swapped"));
      dev.finish().ok();
    }
    JsonNode qubi = listed("hotplate.qubi");
    assertThat(qubi.get("version").asText()).isEqualTo(Jars.NEXT);
    assertThat(qubi.get("user").asBoolean()).isTrue();
    assertThat(qubi.get("file").asText()).isEqualTo(dropped.toString());

    hotplate.run("bundles reset").ok();
    assertThat(dropped).doesNotExist();
  }

  @Test
  void aBrokenReplacementGivesWayAndAStrangerWaitsForConsent() throws IOException {
    drop(jars.without("qubi", ".*/QubiProvider.class"));
    drop(jars.probe("1.0.0", "start"));

    Hotplate.Exit exit = hotplate.run("bundles --json");

    assertThat(exit.err())
        .contains(
            "Rolled back to hotplate.qubi " + Jars.builtInVersion("qubi"),
            "not loaded until you agree")
        .doesNotContain("planted");
    assertThat(exit.json().findValuesAsText("name")).doesNotContain("probe");
    assertThat(exit.json().findValuesAsText("user")).containsOnly("false");
  }
}
