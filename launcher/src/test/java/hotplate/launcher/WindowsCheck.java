package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The archives under Wine, in folders whose names are outside its code page. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(LocalRepositoryLock.class)
class WindowsCheck extends PlatformCheck {
  private static final Path JDK =
      fetched("windows-jdk-" + Runtime.version().feature() + "/Library/lib/jvm");

  private Wine wine;
  private Path portable;
  private Path withJava;

  @BeforeAll
  void install(@TempDir Path shared) throws IOException {
    List<Path> archives = pack(shared, "portable,windows");
    wine = new Wine(shared);
    portable = unzip(archives.get(0), wine.onC("Другие 游戏"));
    withJava = unzip(archives.get(1), wine.onC("Игры 游戏"));
  }

  @AfterAll
  void shutDown() throws IOException {
    wine.close();
  }

  private Hotplate onWindows(Hotplate machine, Path home, Path script) throws IOException {
    return wine.run(machine, script, wine.onC("Темп"))
        .with("HOTPLATE_HOME", wine.nameOf(home))
        .with("JAVA_HOME", "")
        .with(Hotplate.JAVA_OPTIONS, "-XX:TieredStopAtLevel=1 -Dhotplate.watchdog=0");
  }

  private Hotplate onWindows() throws IOException {
    return onWindows(hotplate, hotplate.home(), withJava.resolve("bin/hotplate.cmd"));
  }

  @Test
  void thePortableArchivePlaysAsOnLinuxAndLeavesNoLibraryInTheWorkingFolder() throws IOException {
    onWindows(hotplate, hotplate.home(), portable.resolve("bin/hotplate.cmd"))
        .with("JAVA_HOME", wine.nameOf(JDK));
    assertWinsQubi(hotplate, "low", "");
    assertThat(Shell.run(folder, "find", ".", "-iname", "*.dll")).isEmpty();
  }

  @Test
  void namesAndPathsArriveWholeAndWhatTheReleaseMisplacedIsFound() throws IOException {
    Path misplaced = Files.createDirectories(folder.resolve("null/Hotplate/data/saves/qubi"));
    Files.copy(RELEASE.resolve("qubi.save"), misplaced.resolve("old.save"));
    hotplate.write(
        "input.txt", "load old", "save Игра", "save con", "screenshot C:\\new\\test.png");
    Hotplate.Exit exit =
        onWindows()
            .with("HOTPLATE_HOME", "")
            .run("dev", "qubi", "--headless", "--size", "160x90", "--screenshot", "мой 图.png")
            .ok();

    assertThat(exit.out()).contains("Loaded", "Saved as Игра");
    assertThat(exit.err()).contains("have been copied", "keeps the name 'con' for a device");
    assertThat(findIn(wine.onC("users"), "AppData/Roaming/Hotplate/data/saves/qubi/игра.save"))
        .isNotEmptyFile();
    assertThat(List.of(wine.onC("new/test.png"), folder.resolve("мой 图.png")))
        .allMatch(Files::exists);
    assertThat(hotplate.run("pack new aux").complaint()).contains("'aux' for a device");
  }

  @Test
  void aWindowTakesKeysSoundsAndFillsTheScreen() throws IOException {
    hotplate.write("home/settings.toml", "quality = \"minimal\"");
    hotplate.write("a.level", RED_ON_TOP);
    try (Running game = onWindows().start("play qubi --level a.level --size 400x230 --json")) {
      wine.desktop.awaitWindow("^Hotplate:");
      String window = wine.desktop.xdotool("search --name ^Hotplate:");
      wine.desktop.xdotool("windowfocus " + window);
      Hotplate.eventually(
          () -> {
            wine.desktop.press("d", "z");
            return wine.pulse.peak("speakers");
          },
          peak -> peak > 0.01);
      for (String size : List.of("640x360", "400x230")) {
        wine.desktop.xdotool("windowfocus " + window);
        wine.desktop.press("F11");
        Hotplate.eventually(
            () -> wine.desktop.xdotool("getwindowgeometry " + window), now -> now.endsWith(size));
      }
      wine.desktop.xdotool("windowfocus " + window);
      wine.desktop.press("alt+F4");
      assertThat(game.finish().json().get("game").asText()).isEqualTo("qubi");
    }
  }

  @Test
  void theInputMethodIsTakenFromTheWindowAndGivenBack() throws Exception {
    String classes =
        String.join(
            ";",
            wine.nameOf(
                Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI())),
            wine.nameOf(withJava.resolve("bundles/hotplate-desktop.jar")),
            wine.nameOf(withJava.resolve("lib/*")));
    Hotplate.Exit exit =
        onWindows(hotplate, hotplate.home(), withJava.resolve("runtime/bin/java-utf8.exe"))
            .with("CLASSPATH", classes)
            .run(WindowSystemProbe.class.getName());
    assertThat(exit.ok().out().lines()).containsExactly("false", "true", "false");
  }

  @Test
  void aWindowsGuestPlaysCodeBreadWithALinuxHost() throws IOException {
    guest.write("s.txt", "0 tap 1 use", "0.2 press 1 left", "1 release 1 left");
    onWindows(guest, guest.home(), withJava.resolve("bin/hotplate.cmd"));
    try (Running host = host("host codebread --fluid cpu --wait 1 --seconds 4")) {
      Hotplate.Exit joined = guest.run(join("--fluid cpu --script s.txt")).ok();
      assertAgree(host.finish(), joined);
      assertThat(joined.json().at("/online/seats").toString()).isEqualTo("[2]");
    }
  }

  @Test
  void aGameExportedOnLinuxBringsItsOwnJava() throws IOException {
    hotplate.asProcess().run("pack new coins --game").ok();
    String archive =
        hotplate
            .run("export coins --out dist --only windows --windows-jdk " + JDK)
            .ok()
            .out()
            .strip();
    assertThat(archive).isEqualTo("dist/coins-1.0.0-windows-x64.zip");

    Path game = unzip(folder.resolve(archive), wine.onC("Games"));
    Hotplate.Exit played =
        onWindows(hotplate, hotplate.home(), game.resolve("bin/coins.cmd"))
            .run("--headless --seconds 0.1 --json --size 160x90 --screenshot a.png");
    assertThat(played.json().get("game").asText()).isEqualTo("coins");
    assertThat(IntStream.of(pixels("a.png")).distinct().count()).isGreaterThan(50);
  }
}
