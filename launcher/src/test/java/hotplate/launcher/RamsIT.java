package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the platform gives a game that has no code for any of it, shown on Battering Rams. */
class RamsIT extends WholeProduct {
  private static final String JAR =
      OnlineProduct.EXAMPLES.resolve("rams/target/hotplate-example-rams.jar").toString();

  /**
   * The first ram runs off the near edge as soon as the fight starts, and is in the air at 4.1 s.
   */
  private static final String OFF_THE_EDGE = "3 press 1 down\n3 press 1 left";

  private static double firstRamsHeight(JsonNode result) {
    return result.at("/state/rams/0/body/value/position/y").asDouble();
  }

  /** The macOS archive's script also runs on Linux, and with no window it needs no native code. */
  @Test
  void aFallIsTheSameInAnExportAsThroughASwapOfThePhysicsAndARewind() throws Exception {
    Hotplate author = new Hotplate(folder).with("PATH", Maven.pathWithStandIn(folder));
    Shell.run(
        folder,
        "unzip",
        author.run("export " + JAR + " --out dist --only macos").ok().out().strip());
    Hotplate ann = player("ann", System.getenv("PATH"));
    ann.write("s.txt", OFF_THE_EDGE, "4.1 state");
    Hotplate.Exit exported = ann.run("--headless --json --seconds 4.3 --script s.txt").ok();
    JsonNode falling = Hotplate.parse(exported.out().lines().findFirst().orElseThrow());
    assertThat(firstRamsHeight(falling)).isBetween(firstRamsHeight(exported.json()) + 0.5, -0.1);

    jars.trust(hotplate, JAR);
    hotplate.write("s.txt", OFF_THE_EDGE, "4.1 swap " + jars.next("physics"), "4.5 rewind 0.5");
    JsonNode disturbed =
        hotplate.run("play rams --headless --json --seconds 4.8 --script s.txt").json();

    assertThat(swaps(disturbed, "outcome")).containsExactly("swapped");
    assertThat(disturbed.get("digest")).isEqualTo(exported.json().get("digest"));
  }

  @Test
  @Tag("full")
  void itIsExportedAndPlayedFromTheLinuxArchiveAloneAndOnline() throws IOException {
    String archive = hotplate.run("export " + JAR + " --out dist --only linux").ok().out().strip();
    assertThat(Files.size(folder.resolve(archive))).isLessThanOrEqualTo(60_000_000);
    Shell.run(folder, "tar", "-xzf", archive);
    String noJava = Shell.only(folder.resolve("path"), "readlink", "uname").toString();
    Hotplate ann = player("ann", noJava);
    ann.write("s.txt", OFF_THE_EDGE);

    Hotplate.Exit alone =
        ann.run("--headless --script s.txt --seconds 4.3 --json --size 320x180 --screenshot a.png");
    assertThat(alone.err()).isEmpty();
    assertThat(firstRamsHeight(alone.json())).isLessThan(-0.5);
    assertThat(pixels("ann/a.png")).hasSize(320 * 180);

    try (Running host =
        ann.start("host --listen 127.0.0.1:0 --wait 1 --seconds 6 --headless --json")) {
      String invite = host.awaitError("Guests join with: rams join ").replaceFirst(".* ", "");
      Hotplate.Exit guest = player("bob", noJava).run("join " + invite + " --headless --json").ok();
      OnlineProduct.assertAgree(host.finish(), guest);
    }
  }

  private Hotplate player(String name, String path) throws IOException {
    Path own = Files.createDirectories(folder.resolve(name));
    return new Hotplate(own)
        .from(folder.resolve("rams-1.0.0/bin/rams"))
        .with("PATH", path)
        .with("JAVA_HOME", "")
        .with(Hotplate.JAVA_OPTIONS, "-XX:TieredStopAtLevel=1");
  }
}
