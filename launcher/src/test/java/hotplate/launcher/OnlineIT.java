package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sessions on loopback, between a host in a process of its own and a guest in this one. */
class OnlineIT extends OnlineProduct {
  @Test
  void codeBreadIsPlayedWithAPackThatTheGuestLacksAndIsRecorded() throws IOException {
    drop(EXAMPLES.resolve("herb-garden"), hotplate, "packs");
    hotplate.write("s.txt", "0.1 press 1 down");
    guest.write("s.txt", "0 press 2 up");
    try (Running host =
        host(
            "host codebread --shift herbs:pesto-night --wait 1 --seconds 1.1 --script s.txt --record r.replay")) {
      Hotplate.Exit joined = guest.run(join("--players 2 --script s.txt"));
      Hotplate.Exit hosted = host.finish();

      assertAgree(hosted, joined);
      assertThat(joined.json().at("/state/ship").asText()).isEqualTo("herbs:greenhouse");
      assertThat(joined.json().at("/online/tick").asInt()).isEqualTo(66);
      assertThat(joined.json().at("/online/seats")).hasToString("[2,3]");
      assertThat(joined.json().at("/online/bytesIn").asLong()).isPositive();
      assertThat(joined.err()).contains("Herb garden", "pack install");
      assertThat(installed(guest)).isEmpty();

      JsonNode replayed = hotplate.run("replay r.replay --headless --json").json();
      assertThat(replayed.has("divergedAtTick")).isFalse();
      assertThat(replayed.get("digest")).isEqualTo(hosted.json().get("digest"));
    }
  }

  @Test
  @Tag("full")
  void theReleasedLanternRunsOnAGuestOnlyOnceTrusted()
      throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, RELEASE.resolve("lantern.jar").toString());
    hotplate.write("s.txt", "0 press 1 flare");
    try (Running host = host("host lantern --wait 1 --seconds 1.1 --script s.txt")) {
      assertThat(guest.run(join("")).complaint()).contains("hotplate.example.lantern", "--trust");
      assertThat(guest.log()).doesNotContain("Playing lantern");

      Hotplate.Exit joined = guest.run(join("--trust"));
      assertAgree(host.finish(), joined);
      assertThat(joined.json().get("game").asText()).isEqualTo("lantern");
      assertThat(joined.err()).isEmpty();
      assertThat(installed(guest)).isEmpty();
    }
  }

  @Test
  @Tag("full")
  void underDevEditsAndSwapsReachTheGuestAndAFailedSwapIsUndoneOnBoth()
      throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    hotplate.write("a.level", RED_ON_TOP);
    guest.write("s.txt", "0 tap 1 right");
    guest.write("marked");
    try (Running host = host("dev qubi --level a.level --wait 1");
        Running joined = guest.console(join("--trust --name Ada --script s.txt"))) {
      await(host, result -> result.at("/state/x").asInt() == 3);
      edit(folder.resolve("a.level"), "_\\.\\.\\.#", "_..#.");
      await(host, result -> result.at("/state/x").asInt() != 3);
      playASecond(host);
      host.ask("save edited");

      host.type("play probe");
      guest.awaitLog("Playing probe");
      host.ask("swap " + jars.probe("1.0.1", "none"));
      Hotplate.eventually(guest::log, log -> log.split("Playing probe", -1).length > 2);
      host.ask("swap " + jars.probe("1.0.2", "start-if-marked"));
      assertThat(host.awaitError("Ada's machine")).contains("planted on a marked machine");
      assertThat(await(host, result -> true).at("/state/version").asText()).isEqualTo("1.0.1");
      playASecond(host);

      host.type("play qubi");
      host.ask("load edited");
      Hotplate.eventually(guest::log, log -> log.split("Playing qubi \\{level", -1).length > 2);
      Hotplate.Exit hosted = host.finish();
      assertAgree(hosted, joined.finish());
      assertThat(swaps(hosted.json(), "outcome")).containsExactly("swapped", "rolled back");
      assertThat(installed(guest)).isEmpty();
    }
  }
}
