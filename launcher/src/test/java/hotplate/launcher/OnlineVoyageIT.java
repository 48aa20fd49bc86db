package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A guest steers Code Bread's voyage from its first chart to its ending. A session keeps real time.
 */
class OnlineVoyageIT extends OnlineProduct {
  private static final String MAIDEN =
      "codebread-bundle/src/main/resources/pack/codebread/maiden-voyage.toml";

  @Test
  void aShortVoyageIsFlownWithNoDesync() throws IOException {
    fly(2, 1, 8);
  }

  @Tag("full")
  @Test
  void aWholeVoyageIsFlownWithNoDesync() throws IOException {
    fly(8, 25, 240);
  }

  /** The guest presses use five times a second, which takes the first choice of every screen. */
  private void fly(int legs, int legSeconds, int seconds) throws IOException {
    String voyage =
        Files.readString(Hotplate.CHECKOUT.resolve(MAIDEN))
            .replaceFirst("\nseconds = \\d+", "\nseconds = " + legSeconds)
            .replace("[voyage]", "[voyage]\ncredits = 2000\nlegs = " + legs);
    hotplate.write("trip.toml", voyage);
    guest.write(
        "s.txt",
        IntStream.range(1, seconds * 5)
            .mapToObj(i -> i / 5.0 + " tap 1 use")
            .collect(Collectors.joining("\n")));
    try (Running host =
        host(
            "host codebread --mode voyage --shift trip.toml --players 0 --bots 2 --wait 1 --seconds "
                + seconds)) {
      Hotplate.Exit joined = guest.run(join("--script s.txt"));

      assertAgree(host.finish(), joined);
      JsonNode kept =
          Hotplate.parse(
              Files.readString(guest.home().resolve("saves/codebread/data/voyages.json")));
      assertThat(kept.at("/legs/_file:trip").asInt()).isEqualTo(legs);
    }
  }
}
