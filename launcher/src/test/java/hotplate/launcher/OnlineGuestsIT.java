package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.testkit.network.HomeNetwork;
import hotplate.testkit.network.NetworkNamespace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Who gets into a session, and what is left when someone goes. */
@Tag("full")
class OnlineGuestsIT extends OnlineProduct {
  @Test
  void seatsAreKeptForThoseWhoLeaveAndARemovedGuestStaysOut() throws IOException {
    Hotplate pair = machine("pair");
    Hotplate late = machine("late");
    // It waits for more than will come, so that no machine has a shift's air to keep up with.
    try (Running host = host("dev host codebread --wait 8")) {
      try (Running killed = guest.start(join("--name Ada"))) {
        assertThat(awaitSeats(host, "Ada")).isEqualTo("[2]");
        try (Running stopped = pair.start(join("--name Two --players 2"))) {
          assertThat(awaitSeats(host, "Two")).isEqualTo("[3,4]");
          assertThat(late.run(join("")).complaint()).contains("is full", "--watch");
          assertThat(killed.alive()).isTrue();
          assertThat(stopped.interrupt().err()).isEmpty();
        }
        hotplate.awaitLog("Two has left");
      }
      hotplate.awaitLog("Ada has left");

      String old = join("");
      try (Running back = pair.console(join("--name Two --players 2"))) {
        assertThat(awaitSeats(host, "Two")).isEqualTo("[3,4]");
        assertThat(host.ask("remove Two")).contains("Removed");
        assertThat(back.finish().complaint()).contains("removed you");
      }
      host.awaitError("hotplate join");
      assertThat(join("")).isNotEqualTo(old);
      assertThat(pair.run(old).complaint()).contains("does not accept this invite");
      assertThat(late.run(old).complaint()).contains("does not accept this invite");

      try (Running back = guest.console(old + " --name Ada")) {
        assertThat(awaitSeats(host, "Ada")).isEqualTo("[2]");
        assertAgree(host.finish(), back.finish());
      }
    }
  }

  @Test
  void aBadInviteOrAddressIsRefusedInOneSentence() throws IOException {
    String stale;
    try (Running gone = host("host qubi")) {
      stale = invite();
      gone.interrupt();
    }
    assertThat(guest.run("join", stale, "--headless").complaint()).contains("cannot be reached");
    assertThat(guest.run("join", stale.substring(0, 60), "--headless").complaint())
        .contains("cut short");
    assertThat(guest.run("join hello --headless").complaint()).contains("invite");

    // Loopback has many addresses, and the invite holds the one that is listened on.
    try (var machine = NetworkNamespace.create();
        Running host =
            hotplate
                .in(machine)
                .start(
                    "host qubi --players 0 --listen 127.0.0.2:7000 --invite invite.txt --wait 1 --seconds 0.5 --headless --json")) {
      host.awaitError("hotplate join");
      guest.in(machine);
      assertThat(guest.run("join", stale, "--via", "127.0.0.2:7000", "--headless").complaint())
          .contains("invite");
      assertThat(guest.run(join("--via 127.0.0.1:7000")).complaint()).contains("127.0.0.1:7000");
      Hotplate.Exit joined =
          guest.run(
              "join", " \"" + invite() + "\"\n", "--via", "127.0.0.2:7000", "--headless", "--json");
      Hotplate.Exit hosted = host.finish();
      assertAgree(hosted, joined);
      assertThat(hosted.json().at("/online/seats")).isEmpty();
      assertThat(joined.json().at("/online/seats")).hasToString("[1]");
    }
  }

  @Test
  void aGuestHostsTheGameOnWhenTheHostIsKilled() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    guest.write("s.txt", "0 tap 1 right");
    Running joined;
    try (Running host = host("dev qubi --level a.level --wait 1")) {
      joined = guest.console(join("--script s.txt"));
      await(host, result -> result.at("/state/x").asInt() == 3);
      playASecond(host);
    }
    assertThat(joined.finish().complaint()).contains("is lost", "saved as 'online'");

    Hotplate watcher = hotplate;
    Files.delete(folder.resolve("a.level"));
    try (Running host =
        guest.start(
            "host qubi --load online --listen 127.0.0.1:0 --invite ../invite.txt --wait 1 --headless --json")) {
      host.awaitError("hotplate join");
      JsonNode watched = watcher.run(join("--watch --seconds 0.5")).json();
      assertThat(watched.at("/state/x").asInt()).isEqualTo(3);
      assertThat(watched.at("/online/seats")).isEmpty();
      assertThat(watched.at("/online/tick").asInt()).isEqualTo(30);

      try (Running last = watcher.console(join("--name Last"))) {
        guest.awaitLog("Last has joined");
        assertAgree(Hotplate.parse(host.interrupt().out()), last.finish().json());
      }
    }
  }

  @Test
  void onlyHostingOpensAPort() throws IOException {
    try (var machine = NetworkNamespace.create()) {
      hotplate.in(machine).write("s.txt", "0.1 state", "86400 quit");
      for (String command : List.of("play codebread", "dev qubi")) {
        try (Running playing = hotplate.start(command + " --headless --script s.txt")) {
          assertThat(playing.nextOutput()).contains("digest");
          assertThat(machine.shell("ss -Htuan")).isEmpty();
          assertThat(playing.alive()).isTrue();
        }
      }
      try (Running host = host("host qubi")) {
        assertThat(machine.shell("ss -Htuan").lines())
            .singleElement()
            .asString()
            .contains("127.0.0.1");
        assertThat(host.alive()).isTrue();
      }
    }
  }

  @Test
  void aHostBehindARouterIsReachedFromOutsideAndFoundByItsNeighbour() throws IOException {
    Hotplate neighbour = machine("neighbour");
    // Play online, Find a game on the local network.
    neighbour.write(
        "s.txt",
        "0.1 tap 1 down",
        "0.3 tap 1 down",
        "0.5 tap 1 use",
        "1 tap 1 down",
        "1.5 tap 1 use");
    try (var home = new HomeNetwork(folder);
        Running host =
            hotplate
                .in(home.host())
                .start(
                    "host qubi --internet --invite invite.txt --wait 1 --seconds 1.1 --headless --json");
        Running menu = neighbour.in(home.neighbour()).start("dev --headless --script s.txt")) {
      host.awaitError("hotplate join");
      assertThat(home.portMappings()).singleElement().asString().contains(HomeNetwork.HOST_ADDRESS);
      await(menu, result -> result.at("/state/focus").asText().startsWith("game:"));

      Hotplate.Exit joined = guest.in(home.stranger()).run(join(""));
      assertAgree(host.finish(), joined);
      assertThat(home.portMappings()).isEmpty();
    }
  }
}
