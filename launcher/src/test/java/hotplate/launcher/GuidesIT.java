package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Does what the authors' guides say, with no window. */
@ExtendWith(LocalRepositoryLock.class)
class GuidesIT {
  @TempDir Path folder;

  private static String arguments(String command) {
    assertThat(command).startsWith("hotplate ");
    return command.substring("hotplate ".length());
  }

  @Test
  void fromNothingToAnInstalledPack() throws IOException {
    var hotplate = new Hotplate(folder);
    hotplate.write("solve.txt", "0.1 tap 1 right", "0.2 tap 1 down", "0.3 tap 1 right");
    var played = new ArrayList<JsonNode>();
    for (Guide.Block block : Guide.read("packs.md")) {
      if (block.file().isPresent()) {
        hotplate.write(block.file().get(), block.text());
      }
      for (String command : block.commands()) {
        if (command.startsWith("hotplate play")) {
          played.add(
              hotplate.run(arguments(command) + " --headless --script solve.txt --json").json());
        } else {
          assertThat(hotplate.run(arguments(command)).ok().err()).isEmpty();
        }
      }
    }
    assertThat(played)
        .hasSize(2)
        .allSatisfy(run -> assertThat(run.at("/state/won").asBoolean()).isTrue());
    try (var jar = new JarFile(folder.resolve("winter.jar").toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .anyMatch(name -> name.startsWith("codebread/"));
    }
  }

  @Test
  @Tag("full")
  void fromNothingToAnInstalledGame() throws Exception {
    var hotplate = new Hotplate(folder);
    List<Guide.Block> blocks = Guide.read("games.md");
    List<String> commands = blocks.stream().flatMap(block -> block.commands().stream()).toList();
    assertThat(commands).hasSize(5);

    hotplate.run(arguments(commands.get(0))).ok();
    try (Running dev = hotplate.start(arguments(commands.get(1)) + " --headless")) {
      dev.awaitError("Watching");
      edit(blocks, folder.resolve("coins/src/main/java/games/coins/CoinGame.java"));
      dev.awaitError("Rebuilt coins");
      assertThat(Hotplate.parse(dev.ask("state")).at("/swaps").findValuesAsText("outcome"))
          .isNotEmpty()
          .containsOnly("swapped");
      dev.finish().ok();
    }
    Guide.Block shader =
        blocks.stream().filter(block -> block.file().isPresent()).findFirst().orElseThrow();
    hotplate.write(shader.file().orElseThrow(), shader.text());

    assertThat(commands.get(2)).startsWith("mvn ");
    Maven.Build build =
        Maven.run(folder, commands.get(2).substring("mvn ".length()).split(" ", -1));
    assertThat(build.output())
        .contains("Tests run: 2, Failures: 0", "BUILD SUCCESS")
        .doesNotContain("[WARNING]");
    assertThat(folder.resolve("coins/target/classes/shaders/stripes.frag.spv")).isNotEmptyFile();

    hotplate.run(arguments(commands.get(3))).ok();
    hotplate.write("roll.txt", "0 press 1 right");
    JsonNode run =
        hotplate
            .run(arguments(commands.get(4)) + " --headless --script roll.txt --seconds 1 --json")
            .json();
    assertThat(run.at("/state/coins").asInt()).isEqualTo(1);
  }

  /** The guide's Java comes in pairs: a line, and what to put in its place. */
  private static void edit(List<Guide.Block> blocks, Path file) throws IOException {
    List<String> java =
        blocks.stream()
            .filter(block -> block.language().equals("java"))
            .map(Guide.Block::text)
            .toList();
    String source = Files.readString(file);
    for (int pair = 0; pair < java.size(); pair += 2) {
      assertThat(source).containsOnlyOnce(java.get(pair));
      source = source.replace(java.get(pair), java.get(pair + 1));
    }
    Files.writeString(file, source);
  }

  @Test
  void aNewGameUsesTheVersionsThatHotplateIsBuiltWith() throws IOException {
    String own = Files.readString(Hotplate.CHECKOUT.resolve("pom.xml"));
    String template =
        Files.readString(
            Hotplate.CHECKOUT.resolve("bundles/packs/src/main/resources/templates/pom.xml.in"));
    assertThat(
            Pattern.compile("<version>.*</version>")
                .matcher(template)
                .results()
                .map(MatchResult::group))
        .isNotEmpty()
        .allMatch(own::contains);
  }
}
