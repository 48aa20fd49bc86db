package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.example.juggler.JugglerProvider;
import hotplate.testkit.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finds Juggler's bug as docs/time.md says, and gets the answers that it prints. */
class TimeGuideIT extends WholeProduct {
  private static final String PROMPT = "hotplate> ";
  private static final String SOURCES = "src/main/java/hotplate/example/juggler/";

  @Test
  void theReaderFindsThePlantedBugAndKeepsItsCureAsATest() throws IOException {
    Path example = Hotplate.CHECKOUT.resolve("bundles/examples/juggler");
    for (String file :
        List.of("bnd.bnd", SOURCES + "Juggler.java", SOURCES + "JugglerProvider.java")) {
      hotplate.write("juggler/" + file, Files.readString(example.resolve(file)));
    }
    Path source = folder.resolve("juggler/" + SOURCES + "Juggler.java");
    List<Guide.Block> blocks = Guide.read("time.md");
    assertThat(blocks.subList(0, 7))
        .extracting(Guide.Block::language)
        .containsExactly("sh", "console", "console", "java", "java", "text", "console");

    try (Running dev = hotplate.console("dev juggler --headless")) {
      dev.ask("pause");
      dev.ask("seek 0");
      dev.ask("step 720");
      converse(dev, blocks.get(1));
      dev.ask("seek 11");
      dev.ask("record dropped.replay");
      converse(dev, blocks.get(2));
      dev.ask("speed 8");
      Files.writeString(
          source,
          Files.readString(source)
              .replace(blocks.get(3).text().strip(), blocks.get(4).text().strip()));
      assertThat(dev.awaitError("first differs")).isEqualTo(blocks.get(5).text().strip());
      converse(dev, blocks.get(6));
      dev.finish().ok();
    }

    // The example in the checkout still has its bug.
    Replays.assertPlays(new JugglerProvider(), folder.resolve("dropped.replay").toString());
    String mended = folder.resolve("fast-ball.replay").toString();
    assertThatThrownBy(() -> Replays.assertPlays(new JugglerProvider(), mended))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("between 1.00 s and 2.00 s");
    assertThat(Replays.play(new JugglerProvider(), mended)).containsEntry("drops", 1);
  }

  private static void converse(Running dev, Guide.Block block) throws IOException {
    for (String line : block.text().lines().toList()) {
      if (line.startsWith(PROMPT)) {
        dev.type(line.substring(PROMPT.length()));
      } else {
        assertThat(dev.nextOutput()).isEqualTo(line);
      }
    }
  }
}
