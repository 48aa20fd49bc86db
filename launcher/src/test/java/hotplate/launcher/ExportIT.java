package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Exports a game, and plays it from its archives. */
class ExportIT extends WholeProduct {
  private static final Path LANTERN = OnlineProduct.RELEASE.resolve("lantern.jar");

  /** A player of an unpacked game, with the system's usual folders under a name. */
  private Hotplate player(String name, Path script) throws IOException {
    Path own = Files.createDirectories(folder.resolve(name));
    return new Hotplate(own)
        .from(script)
        .with("HOTPLATE_HOME", "")
        .with(Hotplate.JAVA_OPTIONS, "-XX:TieredStopAtLevel=1")
        .with("XDG_DATA_HOME", own + "/data")
        .with("XDG_CONFIG_HOME", own + "/config")
        .with("XDG_CACHE_HOME", own + "/cache");
  }

  private static void assertHoldsNothingOfOurs(String listing) {
    assertThat(listing)
        .contains("bundles/game.jar", "hotplate-pause.jar", "licenses/README.md", "icon.png")
        .doesNotContain("qubi", "codebread", "hotplate-menu", "hotplate-console", "/dev/", "/sdk/");
  }

  /** The macOS archive's script also runs on Linux, and with no window it needs no native code. */
  @Test
  @Tag("full")
  void aReleasedJarPlaysFromItsArchiveUnderItsOwnName() throws IOException {
    hotplate.with("PATH", Maven.pathWithStandIn(folder));
    Hotplate.Exit export =
        hotplate.run("export", LANTERN.toString(), "--out", "dist", "--only", "macos").ok();
    assertThat(export.out().lines()).containsExactly("dist/lantern-1.0.0-macos.zip");
    String listing = Shell.run(folder, "unzip", export.out().strip());
    assertHoldsNothingOfOurs(listing);
    assertThat(listing).contains("lwjgl-vulkan-natives-macos-arm64.jar").doesNotContain("linux");

    Hotplate player = player("ann", folder.resolve("lantern-1.0.0/bin/lantern"));
    player.write("s.txt", "0.1 save mine");
    JsonNode run = player.run("--headless --seconds 0.2 --script s.txt --json").json();
    assertThat(run.get("game").asText()).isEqualTo("lantern");
    assertThat(run.get("ticks").asInt()).isEqualTo(12);
    assertThat(folder.resolve("ann/data/lantern/saves/lantern/mine.save")).isNotEmptyFile();
    assertThat(folder.resolve("ann/data/hotplate")).doesNotExist();
  }

  @Test
  void whatIsNoBundleIsRefusedAndNothingIsWritten() throws IOException {
    assertThat(hotplate.run("export missing.jar --out dist").complaint()).contains("no such jar");
    assertThat(hotplate.run("export " + jars.plain() + " --out dist").complaint())
        .contains("plain.jar", "no bundle");
    assertThat(folder.resolve("dist")).doesNotExist();
  }

  @Test
  @Tag("full")
  void aBundleThatCannotPlayAloneIsRefusedWithTheReason() throws IOException {
    String needy = jars.probe("1.0.0", "none", "Import-Package", "hotplate.qubi.tiles");
    Hotplate.Exit exit = hotplate.run("export " + needy + " --out dist --only windows");
    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.err()).contains("does not play on its own", "hotplate.qubi.tiles");
    assertThat(folder.resolve("dist")).doesNotExist();
  }

  @Test
  @Tag("full")
  @ExtendWith(LocalRepositoryLock.class)
  void aProjectIsExportedAndPlayedFromTheLinuxArchive() throws Exception {
    var project = new SampleProject(hotplate, folder);
    project.depend(SampleProject.dependency("org.apache.commons", "commons-math3", "3.6.1"));
    project.answer(
        "org.apache.commons.math3.primes.Primes.nextPrime(90) + java.sql.JDBCType.BIT.getName()");
    hotplate.write("tally/LICENSE", "All mine.");
    Path icon = Files.createDirectories(project.resolve("src/main/resources")).resolve("icon.png");
    var blue = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    blue.setRGB(0, 0, 0x0000ff);
    ImageIO.write(blue, "png", icon.toFile());

    List<String> archives = hotplate.run("export tally --out dist").ok().out().lines().toList();
    assertThat(archives).hasSize(3);
    assertThat(archives.get(0)).matches("dist/tally-1\\.0\\.0-linux-(x64|arm64)\\.tar\\.gz");
    assertThat(Files.size(folder.resolve(archives.get(0)))).isLessThanOrEqualTo(60_000_000);
    assertHoldsNothingOfOurs(Shell.run(folder, "tar", "-xvzf", archives.get(0)));
    assertPortable(archives.get(1), "bin/tally.cmd", "icon.ico", "glfw-natives-windows.jar");
    assertPortable(archives.get(2), "Tally & Co.app/Contents/Info.plist", "quic-osx-aarch_64.jar");

    Path game = folder.resolve("tally-1.0.0");
    assertThat(picture("tally-1.0.0/icon.png").getRGB(128, 128)).isEqualTo(0xff0000ff);
    var licences = new Licences(game);
    assertThat(licences.unlisted()).containsOnly("game");
    assertThat(licences.texts()).allSatisfy(text -> assertThat(text).isNotEmptyFile());
    assertThat(game.resolve("licenses/game/LICENSE")).hasContent("All mine.");
    assertThat(game.resolve("licenses/game/LIBRARIES.txt")).content().contains("Apache License");
    assertThat(game.resolve("licenses/game"))
        .isDirectoryRecursivelyContaining("glob:**math3*/NOTICE.txt");

    Path script = game.resolve("bin/tally");
    String noJava = Shell.only(folder.resolve("path"), "readlink", "uname").toString();
    Hotplate ann = player("ann", script).with("PATH", noJava).with("JAVA_HOME", "");
    JsonNode state =
        ann.run("--headless --seconds 0.1 --players 2 --motto hi --json").json().get("state");
    assertThat(state.get("answer").asText()).isEqualTo("97BIT");
    assertThat(state.get("motto").asText() + state.get("players")).isEqualTo("hi2");
    hotplate.run("pack new extra").ok();
    Shell.run(folder, "sh", "-c", "rm -r extra/*/");
    ann.run("pack install ../extra").ok();
    assertThat(ann.run("pack list").ok().out()).contains("extra");

    playsOnline(ann, player("bob", script));
    continuesInAWindow(player("cat", script));
  }

  private void assertPortable(String archive, String... files) throws IOException {
    String listing = Shell.run(folder, "unzip", "-Z1", archive);
    assertHoldsNothingOfOurs(listing);
    assertThat(listing).contains(files).doesNotContain("runtime/", "linux");
  }

  private void playsOnline(Hotplate ann, Hotplate bob) throws IOException {
    try (Running host =
        ann.start("host --listen 127.0.0.1:0 --wait 1 --seconds 1.1 --headless --json")) {
      String invite = host.awaitError("Guests join with: tally join ").replaceFirst(".* ", "");
      Hotplate.Exit guest = bob.run("join " + invite + " --headless --json");
      OnlineProduct.assertAgree(host.finish(), guest);
    }
  }

  /** Two starts with no arguments: in each, one press is counted and the game is left. */
  private void continuesInAWindow(Hotplate cat) throws IOException {
    try (var desktop = new Desktop()) {
      cat.with("DISPLAY", desktop.display()).with("ALSOFT_DRIVERS", "null");
      for (int start = 1; start <= 2; start++) {
        int starts = start;
        try (Running game = cat.start()) {
          desktop.awaitWindow("^Tally.&.Co$");
          Hotplate.eventually(
              () -> Shell.run(folder, "sh", "-c", "cat cat/data/tally/logs/* || true"),
              logs -> logs.split("The first frame is shown", -1).length > starts);
          desktop.press("e", "Escape");
          assertThat(game.finish().ok().err()).isEmpty();
        }
      }
    }
    JsonNode saved = cat.run("--load autosave --headless --seconds 0 --json").json().get("state");
    assertThat(saved.get("presses").asInt()).isEqualTo(2);
    assertThat(saved.get("motto").asText()).isEqualTo("usual");
  }
}
