package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PlainManifestTest {
  private static final String USUAL =
      """
      # A comment.
      id = "winter"
      name = "Winter levels"
      version = "1.2.0"
      description = "Ice, mostly."

      [requires]
      "hotplate.qubi" = "[1.0,2)"
      "ab" = "1.2"
      "a" = "3"
      """;

  private static PackFile file(String text) {
    return new PackFile(
        "",
        "pack.toml",
        "pack.toml",
        () -> 0,
        () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @Test
  void whateverItTakesTheFullReaderReadsTheSame() {
    var random = new SplittableRandom(1);
    List<String> pieces =
        List.of(
            "", "\n", "\r\n", "\r", "#", "\"", " ", "0", "9", ".", "-", "a", "A", "\\", "\u00E9");
    int taken = 0;
    int rounds = Integer.getInteger("fuzz.rounds", 3000);
    for (int round = 0; round < rounds; round++) {
      int at = random.nextInt(USUAL.length());
      PackFile file =
          file(
              USUAL.substring(0, at)
                  + pieces.get(random.nextInt(pieces.size()))
                  + USUAL.substring(at + random.nextInt(2)));
      Optional<PackManifest> plain = PlainManifest.read(file);
      if (plain.isPresent()) {
        List<Problem> problems = new ArrayList<>();
        assertThat(PackManifest.read(file, problems)).as(file.text()).isEqualTo(plain.get());
        assertThat(problems).as(file.text()).isEmpty();
        taken++;
      }
    }
    assertThat(taken).isBetween(rounds / 10, rounds / 2);
  }

  @Test
  void takesWhatPackNewWrites() throws IOException {
    String template = Files.readString(Path.of("src/main/resources/templates/pack.toml.in"));
    assertThat(
            PlainManifest.read(
                file(template.replace("@ID@", "winter").replace("@TITLE@", "Winter"))))
        .map(PackManifest::name)
        .hasValue("Winter");
  }
}
