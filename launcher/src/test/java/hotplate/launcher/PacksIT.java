package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Packs in the running product. */
class PacksIT extends WholeProduct {
  private static final String LEVEL = "home/packs/winter/qubi/red.level";

  private void dropWinter(String qubiVersions) throws IOException {
    hotplate.write(LEVEL, RED_ON_TOP);
    hotplate.write(
        "home/packs/winter/pack.toml",
        "id = 'winter'",
        "name = 'Winter levels'",
        "version = '1.0.0'",
        "[requires]",
        "'hotplate.qubi' = '" + qubiVersions + "'");
  }

  @Test
  void aRunningGameFollowsEditsAndChecksRequirementsAfterASwap() throws IOException {
    String qubi = Jars.builtInVersion("qubi");
    dropWinter("[" + qubi + "," + qubi + "]");
    try (Running dev = hotplate.console("dev qubi --level winter:red --headless")) {
      assertThat(x(dev)).isZero();

      hotplate.write(LEVEL, String.join("\n", RED_ON_TOP).replace("0 0", "2 0"));
      // Each answer takes a tick.
      assertThat(IntStream.range(0, 3600).anyMatch(unused -> x(dev) == 2)).isTrue();

      dev.ask("swap " + jars.next("qubi"));
      assertThat(dev.awaitError("Winter levels"))
          .contains("needs qubi exactly " + qubi + "; " + Jars.NEXT + " is installed");
      assertThat(x(dev)).isEqualTo(2);
    }
  }

  private static int x(Running dev) {
    try {
      return Hotplate.parse(dev.ask("state")).at("/state/x").asInt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void aPackRunsNoCodeWhateverItsManifestClaims() throws IOException {
    Path jar =
        Files.move(
            folder.resolve(jars.probe("1.0.0", "none")),
            Files.createDirectories(hotplate.home().resolve("packs")).resolve("probe.jar"));
    try (var zip = FileSystems.newFileSystem(jar)) {
      Files.writeString(
          zip.getPath("pack.toml"), "id = 'probe'\nname = 'Probe'\nversion = '1.0.0'");
    }
    JsonNode probe =
        hotplate.run("pack list --json").json().findParents("id").stream()
            .filter(row -> row.get("id").asText().equals("probe"))
            .reduce(
                (one, other) -> {
                  throw new AssertionError("it is listed as a bundle too");
                })
            .orElseThrow();
    assertThat(probe.get("kind").asText() + " " + probe.get("state").asText()).isEqualTo("pack on");
    assertThat(hotplate.run("bundles --json").json().findValuesAsText("name"))
        .contains("hotplate.qubi")
        .doesNotContain("probe");
  }

  @Test
  void aSaveOutlivesItsPack() throws IOException {
    dropWinter("1.0");
    hotplate.write("first.txt", "0.1 tap 1 right", "2 save slot");
    JsonNode saved =
        hotplate.run("play qubi --level winter:red --script first.txt --headless --json").json();

    Path off = Files.createFile(hotplate.home().resolve("packs/winter.off"));
    hotplate.write("again.txt", "0.1 save slot");
    assertThat(hotplate.run("play qubi --load slot --script again.txt --headless").ok().err())
        .contains("winter");

    Files.delete(off);
    Hotplate.Exit back = hotplate.run("play qubi --load slot --headless --json");
    assertThat(back.err()).isEmpty();
    assertThat(back.json().get("state")).isEqualTo(saved.get("state"));
  }
}
