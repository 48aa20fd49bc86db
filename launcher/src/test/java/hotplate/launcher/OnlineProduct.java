package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/**
 * What every test of online play starts with: the product for a host, and for a guest with a folder
 * and a home of its own. Sessions use loopback only. So that nothing depends on the machine's
 * speed, a host either waits for its guests before the first tick, or has a console and is ended by
 * it.
 */
abstract class OnlineProduct extends WholeProduct {
  static final Path EXAMPLES = Hotplate.CHECKOUT.resolve("bundles/examples");
  static final Path RELEASE = Path.of("src/test/resources/releases/1.0.0").toAbsolutePath();

  Hotplate guest;

  @BeforeEach
  void setUpGuest() throws IOException {
    guest = machine("guest");
  }

  Hotplate machine(String name) throws IOException {
    return new Hotplate(Files.createDirectory(folder.resolve(name)));
  }

  /** Starts a process that hosts, and waits until it can be joined. */
  Running host(String command) throws IOException {
    Running host =
        hotplate.start(command + " --listen 127.0.0.1:0 --invite invite.txt --headless --json");
    host.awaitError("hotplate join");
    return host;
  }

  String invite() throws IOException {
    return Files.readString(folder.resolve("invite.txt")).strip();
  }

  /** The command that joins the host, with further options. */
  String join(String options) throws IOException {
    return ("join " + invite() + " --headless --json " + options).strip();
  }

  /** Asks a console for its result until that will do. */
  static JsonNode await(Running console, Predicate<JsonNode> willDo) {
    return Hotplate.eventually(() -> Hotplate.parse(console.ask("state")), willDo);
  }

  /** Lets a host play on past its next comparison of digests. */
  static void playASecond(Running console) {
    long from = await(console, result -> true).get("ticks").asLong();
    await(console, result -> result.get("ticks").asLong() > from + 60);
  }

  /** Waits until a guest is in the game, and returns its seats. */
  static String awaitSeats(Running console, String name) {
    return Hotplate.eventually(
            () ->
                Hotplate.parse(console.ask("guests")).findParents("name").stream()
                    .filter(each -> each.get("name").asText().equals(name))
                    .filter(each -> !each.get("link").asText().equals("JOINING"))
                    .map(each -> each.get("seats").toString())
                    .findFirst(),
            seats -> seats.isPresent())
        .orElseThrow();
  }

  /** Asserts that two ended well, at one tick and in one state, and never differed before. */
  static void assertAgree(Hotplate.Exit host, Hotplate.Exit guest) {
    assertAgree(host.json(), guest.json());
  }

  static void assertAgree(JsonNode host, JsonNode guest) {
    assertThat(host.at("/online/check").asText()).isNotEmpty();
    for (String key : List.of("/game", "/online/tick", "/online/check", "/state")) {
      assertThat(guest.at(key)).as(key).isEqualTo(host.at(key));
    }
    assertThat(List.of(host.at("/online/desyncs").asText(), guest.at("/online/desyncs").asText()))
        .containsOnly("0");
  }

  /** Copies a file or a folder into a folder of a machine's home. */
  void drop(Path source, Hotplate machine, String into) throws IOException {
    Shell.run(folder, "cp", "-R", source, Files.createDirectories(machine.home().resolve(into)));
  }

  /** Changes a file in one step, as an editor saves it. */
  static void edit(Path file, String pattern, String replacement) throws IOException {
    String text = Files.readString(file);
    assertThat(text).containsPattern(pattern);
    AtomicFiles.write(file, text.replaceFirst(pattern, replacement).getBytes(UTF_8));
  }

  /** The files of a machine's own bundles and packs. */
  static List<Path> installed(Hotplate machine) throws IOException {
    try (Stream<Path> files = Files.walk(machine.home())) {
      return files
          .filter(Files::isRegularFile)
          .map(machine.home()::relativize)
          .filter(file -> file.startsWith("bundles") || file.startsWith("packs"))
          .sorted()
          .toList();
    }
  }
}
