package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Content and code follow the host, whatever a guest has of its own. */
@Tag("full")
class OnlineContentIT extends OnlineProduct {
  private static final String BRIEFLY = " --wait 1 --seconds 1.1";

  @ParameterizedTest
  @ValueSource(strings = {"qubi", "codebread"})
  void aReleasedGameOnEitherSidePlaysWithTodays(String game) throws IOException {
    Path released = RELEASE.resolve("bundles/hotplate-" + game + ".jar");
    hotplate.write("s.txt", "0 swap " + released, "0.2 tap 1 right");
    try (Running host = host("host " + game + " --script s.txt" + BRIEFLY)) {
      Hotplate.Exit joined = guest.run(join(""));
      Hotplate.Exit hosted = host.finish();
      assertAgree(hosted, joined);
      assertThat(swaps(hosted.json(), "outcome")).containsExactly("swapped");
    }

    guest.run("pack", "install", "--trust", released.toString()).ok();
    List<Path> own = installed(guest);
    try (Running host = host("host " + game + BRIEFLY)) {
      Hotplate.Exit joined = guest.run(join("--trust"));
      assertAgree(host.finish(), joined);
      assertThat(installed(guest)).isNotEmpty().isEqualTo(own);
    }
  }

  @Test
  void aGuestsOwnPacksStayOutOfTheGame() throws IOException {
    drop(EXAMPLES.resolve("herb-garden"), hotplate, "packs");
    drop(EXAMPLES.resolve("herb-garden"), guest, "packs");
    drop(EXAMPLES.resolve("winter-levels"), guest, "packs");
    Path own = guest.home().resolve("packs/herb-garden");
    edit(own.resolve("pack.toml"), "1\\.0\\.0", "2.0.0");
    Files.delete(own.resolve("codebread/greenhouse.toml"));
    Files.delete(own.resolve("assets/basil.gltf"));
    List<Path> before = installed(guest);

    try (Running host = host("host codebread --shift herbs:pesto-night --size 160x90" + BRIEFLY)) {
      Hotplate.Exit joined = guest.run(join("--size 160x90 --screenshot ../guest.png"));
      assertAgree(host.finish(), joined);
      assertThat(joined.err().lines()).singleElement().asString().contains("came from the host");
      assertThat(IntStream.of(pixels("guest.png")).distinct().count()).isGreaterThan(100);
      assertThat(installed(guest)).isEqualTo(before);
    }
  }

  @Test
  void aLooseShipReachesTheGuest() throws IOException {
    Files.copy(
        Hotplate.CHECKOUT.resolve(
            "codebread-bundle/src/main/resources/pack/codebread/calzone.toml"),
        folder.resolve("mine.toml"));
    try (Running host = host("host codebread --ship mine.toml" + BRIEFLY)) {
      Hotplate.Exit joined = guest.run(join(""));
      assertAgree(host.finish(), joined);
      assertThat(joined.json().at("/state/ship").asText()).contains("mine");
      assertThat(joined.err()).isEmpty();
    }
  }

  @Test
  void onlyTheHostsExtensionsRun() throws IOException {
    String drill = "host codebread --shift drill --wait 1 --seconds 6";
    Hotplate extended = machine("extended");
    extended.run("pack", "install", "--trust", example("sprinklers")).ok();
    try (Running host = host(drill)) {
      Hotplate.Exit joined = extended.run(join(""));
      assertAgree(host.finish(), joined);
      assertThat(joined.json().at("/state/extensions").has("sprinklers")).isFalse();
    }

    hotplate.run("pack", "install", "--trust", example("sprinklers")).ok();
    try (Running host = host(drill)) {
      assertThat(guest.run(join("")).complaint()).contains("sprinklers", "--trust");
      Hotplate.Exit joined = guest.run(join("--trust"));
      assertAgree(host.finish(), joined);
      assertThat(joined.json().at("/state/extensions/sprinklers/showers").asInt()).isEqualTo(1);
    }
  }

  @Test
  void aGuestThatLeavesHasItsOwnBundlesBack() throws IOException {
    guest.run("pack", "install", "--trust", example("sprinklers")).ok();
    String own =
        guest.run("play qubi --headless --script " + guest.write("s.txt", "0 bundles")).ok().out();
    hotplate.write("s.txt", "0 swap " + jars.next("codebread"));
    guest.write("s.txt", "0 bundles", "0 play qubi", "0 bundles", "0 quit");
    try (Running host = host("host codebread --wait 2 --script s.txt --seconds 1")) {
      List<String> lists =
          guest
              .run(join("--trust --script s.txt"))
              .ok()
              .out()
              .lines()
              .filter(line -> line.matches("hotplate.(codebread|example).*"))
              .toList();
      assertThat(lists).hasSize(4);
      assertThat(String.join("\n", lists.subList(0, 2)))
          .contains(Jars.NEXT)
          .containsOnlyOnce("ACTIVE");
      assertThat(own.lines()).containsAll(lists.subList(2, 4));
      assertThat(host.alive()).isTrue();
    }
  }

  @Test
  void aSwapAtTheLastTickStillReachesTheGuest() throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    hotplate.write("s.txt", "0.5 swap " + jars.probe("1.0.1", "none"));
    try (Running host = host("host probe --wait 1 --seconds 0.5 --script s.txt")) {
      Hotplate.Exit joined = guest.run(join("--trust"));
      assertAgree(host.finish(), joined);
      assertThat(joined.json().at("/state/version").asText()).isEqualTo("1.0.1");
    }
  }

  @Test
  void aNewExtensionThatFailsOnAGuestIsTakenOutAgain() throws IOException {
    guest.write("marked");
    String extension =
        jars.probe("1.0.0", "start-if-marked", "Import-Package", "hotplate.qubi.tiles");
    try (Running host = host("dev qubi --wait 1");
        Running joined = guest.console(join("--trust --name Ada"))) {
      awaitSeats(host, "Ada");
      host.ask("swap " + extension);
      host.awaitError("Ada's machine");
      playASecond(host);
      Hotplate.Exit hosted = host.finish();
      assertAgree(hosted, joined.finish());
      assertThat(swaps(hosted.json(), "outcome")).containsExactly("rolled back");
    }
  }

  private static String example(String name) {
    return EXAMPLES.resolve(name + "/target/hotplate-example-" + name + ".jar").toString();
  }

  @Test
  void eachSideSwapsItsOwnServices() throws IOException {
    String[] swaps = new String[3];
    List<String> services = List.of("scheduler", "cpu-fluid", "render");
    for (int index = 0; index < swaps.length; index++) {
      swaps[index] = "0 swap " + folder.resolve(jars.next(services.get(index)));
    }
    guest.write("s.txt", swaps);
    try (Running host = host("dev codebread --wait 1");
        Running joined = guest.console(join("--script s.txt"))) {
      guest.awaitLog("Swapped in hotplate.render");
      for (String swap : swaps) {
        assertThat(host.ask(swap.substring(2))).startsWith("Swapped in");
      }
      playASecond(host);
      Hotplate.Exit hosted = host.finish();
      Hotplate.Exit left = joined.finish();
      assertAgree(hosted, left);
      assertThat(swaps(left.json(), "outcome")).hasSize(3).containsOnly("swapped");
    }
  }

  @Test
  void aSwapThatFailsOnTheHostIsUndoneOnTheGuest() throws IOException, NoSuchAlgorithmException {
    jars.trust(hotplate, jars.probe("1.0.0", "none"));
    hotplate.write(
        "s.txt",
        "0.1 swap " + jars.probe("1.0.1", "start"),
        "0.2 swap " + jars.probe("1.0.2", "tick-60"));
    try (Running host = host("dev probe --wait 1 --script s.txt");
        Running joined = guest.console(join("--trust"))) {
      host.awaitError("planted in tick-60");
      playASecond(host);
      Hotplate.Exit hosted = host.finish();
      assertAgree(hosted, joined.finish());
      assertThat(swaps(hosted.json(), "outcome")).containsExactly("rolled back", "rolled back");
      assertThat(hosted.json().at("/state/version").asText()).isEqualTo("1.0.0");
    }
  }

  @Test
  void aGameOfOnesOwnIsHostedFromItsFolderAndFollowsAJavaEdit() throws IOException {
    hotplate.run("pack new mygame --game").ok();
    Path source;
    try (Stream<Path> files = Files.walk(folder.resolve("mygame"))) {
      source = files.filter(file -> file.endsWith("CoinGame.java")).findFirst().orElseThrow();
    }
    try (Running host = host("dev mygame --wait 1");
        Running joined = guest.console(join("--trust --name Ada"))) {
      awaitSeats(host, "Ada");
      edit(source, "long tick;", "long tick; boolean edited;");
      await(host, result -> result.get("state").has("edited"));
      Hotplate.eventually(guest::log, log -> log.split("Playing mygame", -1).length > 2);
      assertAgree(host.finish(), joined.finish());
    }
  }

  @Test
  void aTuningValueReachesTheGuest() throws IOException {
    for (String file :
        List.of(
            "pom.xml",
            "bnd.bnd",
            "codebread-bundle/pom.xml",
            "codebread-bundle/bnd.bnd",
            "codebread-bundle/src/main")) {
      Path copy = folder.resolve("checkout").resolve(file);
      Shell.run(
          folder,
          "cp",
          "-R",
          Hotplate.CHECKOUT.resolve(file),
          Files.createDirectories(copy.getParent()));
    }
    hotplate.with("HOTPLATE_CHECKOUT", folder.resolve("checkout").toString());
    try (Running host = host("dev codebread --wait 1");
        Running joined = guest.console(join("--trust --name Ada"))) {
      awaitSeats(host, "Ada");
      edit(
          folder.resolve("checkout/codebread-bundle/src/main/resources/pack/codebread/tuning.toml"),
          "walk_speed = .*",
          "walk_speed = 1");
      host.awaitError("Swapped in hotplate.codebread");
      host.type("press 1 up");
      playASecond(host);
      Hotplate.eventually(guest::log, log -> log.contains("The game runs on"));
      assertAgree(host.finish(), joined.finish());
    }
  }
}
