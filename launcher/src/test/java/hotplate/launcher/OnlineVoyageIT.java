package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Code Bread's voyage on loopback. A session keeps real time, so its eight legs are shortened. */
class OnlineVoyageIT extends OnlineProduct {
  private static final String MAIDEN =
      "codebread-bundle/src/main/resources/pack/codebread/maiden-voyage.toml";
  private static final int SECONDS = 230;

  /** The host's use takes the first choice of every screen. The guest's presses move no cursor. */
  @Tag("full")
  @Test
  void aWholeVoyageIsFlownWithNoDesync() throws IOException {
    hotplate.write(
        "trip.toml",
        Files.readString(Hotplate.CHECKOUT.resolve(MAIDEN))
            .replaceFirst("\nseconds = \\d+", "\nseconds = 25")
            .replace("[voyage]", "[voyage]\ncredits = 2000"));
    hotplate.write("s.txt", taps("use"));
    guest.write("s.txt", taps("marker"));
    try (Running host =
        host(
            "host codebread --mode voyage --shift trip.toml --bots 2 --script s.txt --wait 1 --seconds "
                + SECONDS)) {
      Hotplate.Exit joined = guest.run(join("--script s.txt"));

      assertAgree(host.finish(), joined);
      JsonNode kept =
          Hotplate.parse(
              Files.readString(guest.home().resolve("saves/codebread/data/voyages.json")));
      assertThat(kept.at("/legs/_file:trip").asInt()).isEqualTo(8);
    }
  }

  private static String taps(String action) {
    return IntStream.range(1, SECONDS * 4)
        .mapToObj(i -> i / 4.0 + " tap 1 " + action)
        .collect(Collectors.joining("\n"));
  }
}
