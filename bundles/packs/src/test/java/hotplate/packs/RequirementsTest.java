package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.content.ContentChecker;
import hotplate.api.pack.PackInfo;
import hotplate.api.problem.Problem;
import hotplate.api.toml.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packs that need each other, and files as other systems make them. */
class RequirementsTest {
  private Home home;

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root).loaded();
  }

  private Path pack(String folder, String id, String version, String requires) throws IOException {
    return home.dir(folder, Home.files(id, version, "[requires]\n" + requires));
  }

  @Test
  void anOlderVersionSaysWhatItReplacesAndWhoNeedsThatAndKeepsIt() throws IOException {
    home.run(
        "install", pack("new", "lib", "2.0.0", ""), pack("user", "user", "1.0.0", "lib = \"2\""));

    String said = home.run("install", pack("old", "lib", "1.0.0", ""));

    Path kept = home.root.resolve("removed-packs/lib-2.0.0.jar");
    assertThat(said)
        .contains(
            "replaces the newer lib levels 2.0.0, which is kept as " + kept,
            "user levels needs lib 2.0 or newer; 1.0.0 is installed");
    assertThat(Pack.read(kept).title()).isEqualTo("lib levels 2.0.0");
    home.run("undo");
    assertThat(home.info("user").state()).isEqualTo(PackInfo.State.ON);
  }

  @Test
  void removingOrSwitchingOffSaysWhoNeedsAPack() throws IOException {
    home.run(
        "install",
        pack("a", "a", "1.0.0", ""),
        pack("b", "b", "1.0.0", "a = \"1\""),
        pack("c", "c", "1.0.0", "b = \"1\""));

    assertThat(home.run("disable", "b")).contains("c levels (c) needs it").doesNotContain("(a)");
    home.run("enable", "b");
    assertThat(home.run("remove", "a")).contains("b levels (b) needs it", "c levels (c) needs it");
    assertThat(home.run("undo")).contains("has changed since the install");
    assertThat(home.info("c").state()).isEqualTo(PackInfo.State.WAITING);
  }

  @Test
  void aCircleIsNamedAndInstallsTogether() throws IOException {
    Path a = pack("a", "a", "1.0.0", "b = \"1\"");
    Path b = pack("b $(x)", "b", "1.0.0", "a = \"1\"");

    assertThat(home.run("install", a))
        .contains("a and b need each other", "hotplate pack install '" + b + "' " + a);
    home.run("install", a, b);

    assertThat(home.levels()).contains("a:" + Home.LEVEL, "b:" + Home.LEVEL);
  }

  @Test
  void anInstallThatWasCutOffIsTakenBackAtTheNextStart() throws IOException {
    home.run("install", pack("old", "lib", "1.0.0", ""));
    Path jar = home.folder.resolve("lib.jar");
    try (FileMoves moves = FileMoves.begin(home.root.resolve("installs"), "lib 2")) {
      Path aside = moves.place("lib.jar");
      moves.add(jar, aside);
      moves.add(Files.writeString(moves.place("new.jar"), "never moved"), jar);
      moves.announce();
      Files.move(jar, aside);
    }

    Home restarted = new Home(home.root).loaded();

    assertThat(restarted.info("lib").version()).isEqualTo("1.0.0");
    assertThat(restarted.packs.takeNotices())
        .containsExactly("The install of lib 2 was cut off, and has been taken back.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"IBM437", "UTF-8"})
  void aZipsNamesAreReadAsWindowsAndAsLinuxWriteThem(String charset) throws IOException {
    Path file = home.root.resolve("made.zip");
    // In Latin-1 each byte stands as it is, and the names are not marked as UTF-8.
    try (var zip = new ZipOutputStream(Files.newOutputStream(file), StandardCharsets.ISO_8859_1)) {
      for (var each :
          Map.of("pack.toml", Home.winter().get("pack.toml"), "qubi/höhle.level", "cave")
              .entrySet()) {
        zip.putNextEntry(
            new ZipEntry(new String(each.getKey().getBytes(charset), StandardCharsets.ISO_8859_1)));
        zip.write(each.getValue().getBytes(UTF_8));
      }
    }

    home.packs.install(file);

    assertThat(home.content.find("winter:qubi/höhle.level").orElseThrow().text()).isEqualTo("cave");
  }

  @Test
  void aBrokenModelInAWorkingFolderIsNamedAndTheRestPlays() throws IOException {
    Map<String, String> files = Home.winter();
    files.put("assets/half.gltf", "{\"asset\": ");
    files.put("assets/out.gltf", "{\"buffers\": [{\"uri\": \"../../secret\"}]}");
    home.dir("packs/winter", files);
    home.poll();
    home.poll();

    assertThat(home.levels()).contains("winter:" + Home.LEVEL);
    assertThat(home.info("winter").trouble()).contains("half.gltf", "out.gltf");
    assertThat(home.content.find("winter:assets/out.gltf")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "qubi/aux.level",
        "qubi/what?.level",
        "qubi/a:b.level",
        "NUL/x.txt",
        "notes./x.txt",
        "qubi/COM1"
      })
  void checkRefusesANameThatWindowsCannotUnpack(String name) throws IOException {
    Map<String, String> files = Home.winter();
    files.put("qubi/console.level", "");
    files.put(name, "");

    assertThat(home.run("check", home.dir("winter", files)).lines())
        .singleElement()
        .asString()
        .contains(name, "Windows cannot unpack");
  }

  @Test
  void checkAsksForAPackThatIsUsedAndNotRequired() throws IOException {
    home.run("install", pack("spices", "spices", "1.2.3", ""));
    ContentChecker follower =
        (content, id) ->
            content
                .find(id + ":" + Home.LEVEL)
                .orElseThrow()
                .text()
                .lines()
                .filter(line -> !line.startsWith("#") && content.find(line).isEmpty())
                .map(line -> Problem.of("there is no " + line, ""))
                .toList();
    Function<String, List<String>> check =
        text -> {
          try {
            Path folder =
                pack("ship", "ship", "1.0.0", text.contains("declared") ? "spices = \"1\"" : "");
            Files.writeString(folder.resolve(Home.LEVEL), text);
            return new PackCheck(home.content)
                .run(Pack.read(folder), List.of(follower)).stream().map(Problem::sentence).toList();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };

    assertThat(check.apply("#\nspices:" + Home.LEVEL))
        .singleElement()
        .asString()
        .contains("first.level:2", "add \"spices\" = \"1.2\" under [requires]");
    assertThat(check.apply("# declared\nspices:" + Home.LEVEL)).isEmpty();
    assertThat(check.apply("# after spices:rack")).isEmpty();
    assertThat(Spelling.remedy("spices:rack", List.of("oven", "codebread:hatch")))
        .contains("install the pack \"spices\"");
  }

  @Test
  void theCommandAfterNewCanBePasted() throws Exception {
    Path folder = home.root.resolve("it's $(touch hit) `x` new");

    String quoted = home.run("new", folder).strip().split("hotplate pack check ", 2)[1];

    Process shell =
        new ProcessBuilder("sh", "-c", "printf %s " + quoted).directory(home.root.toFile()).start();
    assertThat(shell.getInputStream()).hasContent(folder.toString());
  }
}
