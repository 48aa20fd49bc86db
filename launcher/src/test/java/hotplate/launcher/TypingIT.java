package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A script's mouse and text in qubi's editor, with no renderer. */
class TypingIT extends OnlineProduct {
  /** Longer than a tick holds online, and full of keys that are bound to actions. */
  private static final String NAME = "Zoë's quest: test the weird ice, twice or thrice";

  private static final String[] SCRIPT = {
    "0.2 point 0.9 0.36", "0.3 click", "0.4 type " + NAME, "0.6 tap 1 use"
  };

  @Test
  void aLevelIsNamedAndTheReplayDoesTheSame() throws IOException {
    hotplate.write("s.txt", SCRIPT);
    JsonNode played =
        hotplate
            .run("play qubi --mode editor --headless --script s.txt --record a.replay --json")
            .json();
    assertThat(played.at("/state/name").asText()).isEqualTo("My level" + NAME);
    assertThat(hotplate.run("replay a.replay --headless --json").json().get("digest"))
        .isEqualTo(played.get("digest"));
  }

  @Test
  @Tag("full")
  void aGuestsLongTextArrivesWhole() throws IOException {
    guest.write("s.txt", SCRIPT[0], SCRIPT[1], "0.4 type " + NAME, "2 tap 1 use");
    try (Running host = host("dev qubi --mode editor --wait 1");
        Running joined = guest.console(join("--script s.txt"))) {
      await(host, result -> result.at("/state/name").asText().equals("My level" + NAME));
      assertAgree(host.finish(), joined.finish());
    }
  }
}
