package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The archives as a player meets them: in a read-only folder with spaces in its name, started
 * through a link, by a user who is not root and has neither Maven nor Java on the PATH.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("full")
@ExtendWith(LocalRepositoryLock.class)
class PackageIT extends OnlineProduct {
  private static final String NOBODY = "65534";

  private Path archives;
  private Path archive;
  private Path withRuntime;
  private Path portable;

  @BeforeAll
  void packAndUnpack(@TempDir Path shared) throws IOException {
    archives = shared;
    List<Path> made =
        Shell.run(
                archives,
                Hotplate.CHECKOUT.resolve("scripts/package.sh"),
                ".",
                "--only",
                "linux,portable")
            .lines()
            .map(Path::of)
            .toList();
    archive = made.get(0);
    Path games = Files.createDirectories(archives.resolve("My Games [new]"));
    Shell.run(games, "tar", "-xzf", archive);
    withRuntime = onlyEntry(games);
    Path other = Files.createDirectories(archives.resolve("Other games"));
    Shell.run(other, "unzip", "-q", made.get(1));
    portable = onlyEntry(other);
    Shell.run(archives, "chmod", "-R", "a-w", games, other);
    Shell.run(archives, "chmod", "a+rx", ".", games, other);
  }

  /** JUnit warns of a link that leaves its folder. */
  @AfterEach
  void removeLink() throws IOException {
    Files.deleteIfExists(folder.resolve("link"));
  }

  private static Path onlyEntry(Path folder) {
    File[] entries = folder.toFile().listFiles();
    assertThat(entries).hasSize(1);
    return entries[0].toPath();
  }

  private void startFrom(Path install) throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), install.resolve("bin/hotplate"));
    String asPlayer =
        Shell.run(folder, "id", "-u").strip().equals("0")
            ? Shell.find("setpriv") + " --clear-groups --reuid " + NOBODY + " --regid " + NOBODY
            : "";
    Shell.run(folder, "chmod", "a+rwx", ".");
    hotplate
        .from(
            Shell.script(
                folder.resolve("as-player"),
                "exec "
                    + asPlayer
                    + " /bin/sh -c 'test ! -w \"$0\" && exec \"$0\" \"$@\"' '"
                    + link
                    + "' \"$@\""))
        .with("PATH", Shell.only(folder.resolve("path"), "readlink", "sed", "uname").toString())
        .with("HOME", folder.toString())
        .with("JAVA_HOME", "");
  }

  private void playsBothGamesInSilence() throws IOException {
    hotplate.write("a.level", RED_ON_TOP);
    hotplate.write("s.txt", WINNING_TAPS);
    try (Running qubi =
            hotplate.start(
                "play qubi --level a.level --script s.txt --headless --json --size 160x90 --screenshot qubi.png");
        Running bread = hotplate.start("play codebread --seconds 1 --headless --json")) {
      Hotplate.Exit won = qubi.finish();
      Hotplate.Exit baked = bread.finish();

      assertThat(won.json().at("/state/won").asBoolean()).isTrue();
      assertThat(baked.json().at("/state/oxygen").asDouble()).isPositive();
      assertThat(won.err() + baked.err()).isEmpty();
      assertThat(IntStream.of(pixels("qubi.png")).distinct().count()).isGreaterThan(50);
    }
  }

  @Test
  void theArchiveWithItsOwnJavaPlaysBothGames() throws IOException {
    assertThat(archive.getFileName().toString()).matches("hotplate-[\\d.]+-linux-\\w+\\.tar\\.gz");
    assertThat(Files.size(archive)).isLessThan(80_000_000);
    assertThat(archives.toFile().listFiles(file -> file.getName().endsWith(".zip")))
        .singleElement()
        .satisfies(zip -> assertThat(zip.length()).isLessThan(90_000_000));
    startFrom(withRuntime);
    playsBothGamesInSilence();
  }

  @ParameterizedTest
  @MethodSource("hotplate.launcher.Shell#jdks")
  void thePortableArchivePlaysBothGames(Path jdk) throws IOException {
    startFrom(portable);
    hotplate.with("JAVA_HOME", jdk.toString());
    playsBothGamesInSilence();
  }

  @ParameterizedTest
  @ValueSource(strings = {"qubi", "codebread", "lantern"})
  void theArchiveWithItsOwnJavaHostsAndJoins(String game) throws IOException {
    startFrom(withRuntime);
    Files.copy(RELEASE.resolve("lantern.jar"), folder.resolve("lantern.jar"));
    hotplate.run("pack install --trust lantern.jar").ok();
    try (Running host = host("host " + game + " --wait 1 --seconds 1.1")) {
      Hotplate.Exit joined =
          hotplate.with("HOTPLATE_HOME", folder.resolve("other").toString()).run(join("--trust"));
      assertAgree(host.finish(), joined);
      assertThat(joined.err()).isEmpty();
    }
  }

  @Test
  void theMenuOpensFromArchivedClassesAndWithoutTheSlowLibraries() throws IOException {
    startFrom(withRuntime);
    try (var desktop = new Desktop()) {
      hotplate
          .with("DISPLAY", desktop.display())
          .with("ALSOFT_DRIVERS", "null")
          .with("HOTPLATE_JAVA_OPTIONS", "-Xlog:class+load:stdout");
      try (Running menu = hotplate.start()) {
        hotplate.awaitLog("The first frame is shown");
        Hotplate.Exit exit = menu.interrupt();

        assertThat(exit.err()).isEmpty();
        // The sound starts right after the first frame.
        assertThat(
                exit.out()
                    .lines()
                    .takeWhile(line -> !line.contains("hotplate.audio.Speakers"))
                    .map(line -> line.replaceFirst(".*] ", ""))
                    .filter(
                        line ->
                            line.matches("\\S*\\.(Felix|Menu|CommandLine|Toml|ObjectMapper) .*")))
            .containsExactly(
                "org.apache.felix.framework.Felix source: shared objects file (top)",
                "hotplate.pause.pages.Menu source: shared objects file (top)");
      }
    }
  }

  @Test
  void aCopyWithNewDatesAndOneOutsideAsciiStillStart() throws IOException {
    Shell.run(folder, "sh", "-c", "cp -R \"$0\" \"$(printf 'Spi\\303\\250le')\"", withRuntime);
    hotplate
        .from(Shell.script(folder.resolve("copy"), "exec Spi*le/bin/hotplate \"$@\""))
        .with("LC_ALL", "C");
    try {
      Hotplate.Exit exit = hotplate.run("play qubi --headless --seconds 0.1 --json");

      assertThat(exit.json().get("ticks").asInt()).isEqualTo(6);
      assertThat(exit.err()).isEmpty();
    } finally {
      // This test's own Java may be unable to name the folder.
      Shell.run(folder, "sh", "-c", "chmod -R u+w Spi*le && rm -r Spi*le");
    }
  }

  @Test
  void itsOwnJavaCompilesAndRunsANewGame() throws IOException {
    startFrom(withRuntime);
    hotplate.run("pack new mygame --game").ok();

    assertThat(
            hotplate.run("dev mygame --headless --seconds 0.1 --json").json().get("game").asText())
        .isEqualTo("mygame");
  }

  @Test
  void itsOwnJavaTakesADebuggerAndRecordsAFlight() throws Exception {
    startFrom(withRuntime);
    int port = Debugger.freePort();
    hotplate.with(Hotplate.JAVA_OPTIONS, "-XX:StartFlightRecording=filename=run.jfr");
    try (Running dev = hotplate.start("dev qubi --headless --debug-port " + port)) {
      dev.awaitError("Watching");
      try (var debugger = new Debugger(port)) {
        assertThat(debugger.stopIn("hotplate.host.drive.Run", "advance").thread().name())
            .isEqualTo("main");
      }
      dev.finish().ok();
    }
    assertThat(RecordingFile.readAllEvents(folder.resolve("run.jfr"))).isNotEmpty();
  }

  @Test
  void eachArchiveExportsAGameWithNoMaven() throws IOException {
    startFrom(withRuntime);
    hotplate.run("pack new mygame --game").ok();
    Path linux =
        folder.resolve(hotplate.run("export mygame --out dist --only linux").ok().out().strip());
    assertThat(Files.size(linux)).isLessThanOrEqualTo(60_000_000);
    Hotplate.Exit noMaven = hotplate.run("export mygame --out dist --only windows");
    assertThat(noMaven.status()).isEqualTo(1);
    assertThat(noMaven.err()).contains("install Maven", "portable");

    removeLink();
    startFrom(portable);
    hotplate.with("JAVA_HOME", System.getProperty("java.home"));
    assertThat(hotplate.run("export mygame --out dist --only windows,macos").ok().out().lines())
        .containsExactly("dist/mygame-1.0.0-windows.zip", "dist/mygame-1.0.0-macos.zip");

    Shell.run(folder, "tar", "-xzf", linux);
    hotplate.from(folder.resolve("mygame-1.0.0/bin/mygame")).with("JAVA_HOME", "");
    Hotplate.Exit played =
        hotplate.run("--headless --seconds 0.1 --size 160x90 --screenshot a.png");
    assertThat(played.ok().err()).isEmpty();
    assertThat(IntStream.of(pixels("a.png")).distinct().count()).isGreaterThan(50);
  }

  @Test
  void anOldJavaOrNoneIsRefusedInOneSentence() throws IOException {
    startFrom(portable);
    assertThat(hotplate.run().complaint()).contains("needs Java 17", "finds none");

    Shell.script(folder.resolve("path/java"), "echo 'java version \"1.8.0_402\"' >&2");
    assertThat(hotplate.run().complaint()).contains("is Java 8;");

    Shell.script(folder.resolve("jdk/bin/java"), "exit 3");
    hotplate.write("jdk/release", "JAVA_VERSION=\"11.0.22\"");
    assertThat(hotplate.with("JAVA_HOME", folder + "/jdk").run().complaint())
        .contains("is Java 11;");
  }

  @Test
  void thePortableArchiveHasWhatEachSystemNeeds() throws IOException {
    for (String system : List.of("linux", "macos", "windows")) {
      for (String natives :
          List.of("-natives-" + system + ".jar", "-natives-" + system + "-arm64.jar")) {
        for (String library : List.of("", "-glfw", "-vma", "-stb", "-harfbuzz", "-openal")) {
          assertThat(portable.resolve("lib/lwjgl" + library + natives)).exists();
        }
        assertThat(portable.resolve("dev/lwjgl-shaderc" + natives)).exists();
        assertThat(Files.exists(portable.resolve("lib/lwjgl-vulkan" + natives)))
            .isEqualTo(system.equals("macos"));
      }
    }
    for (String system :
        List.of("linux-x86_64", "linux-aarch_64", "osx-x86_64", "osx-aarch_64", "windows-x86_64")) {
      assertThat(portable.resolve("net/netty-codec-native-quic-" + system + ".jar")).exists();
    }
    assertThat(Files.readString(portable.resolve("bin/hotplate.cmd")))
        .endsWith("\r\n")
        .doesNotContainPattern("[^\r]\n");

    startFrom(portable);
    Shell.script(folder.resolve("path/uname"), "echo Darwin");
    Shell.script(
        folder.resolve("path/java"), "echo 'openjdk version \"21\"'", "printf '%s\\n' \"$@\"");
    assertThat(hotplate.run("play", "two words").ok().out().lines())
        .containsSubsequence("-XstartOnFirstThread", "hotplate.launcher.Main", "play", "two words");
  }

  @Test
  void everyLibraryHasItsLicenceAndNoPeerOrExampleIsShipped() throws IOException {
    for (Path install : List.of(withRuntime, portable)) {
      var licences = new Licences(install);
      assertThat(licences.unlisted()).as("missing from licenses/README.md").isEmpty();
      assertThat(licences.texts())
          .isNotEmpty()
          .allSatisfy(text -> assertThat(text).isNotEmptyFile());
      assertThat(install.resolve("README.txt")).isNotEmptyFile();
      assertThat(install).isDirectoryRecursivelyContaining("glob:**/sdk/hotplate-api.jar");
      assertThat(Shell.run(install, "find", ".", "-name", "*.jar"))
          .doesNotContain("example", "jme", "gdx");
    }
    assertThat(withRuntime.resolve("runtime/legal/java.base")).isNotEmptyDirectory();
  }

  @Test
  void aLibraryWithNoLicenceIsNoticed() throws IOException {
    Shell.run(folder, "cp", "-R", portable.resolve("licenses"), ".");
    Files.createDirectories(folder.resolve("lib"));
    Files.copy(portable.resolve("lib/joml.jar"), folder.resolve("lib/lwjgl-stranger.jar"));
    Files.copy(portable.resolve("lib/slf4j-api.jar"), folder.resolve("lib/hotplate-embeds.jar"));

    assertThat(new Licences(folder).unlisted()).contains("org.slf4j", "lwjgl-stranger");
  }
}
