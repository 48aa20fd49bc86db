package hotplate.packs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.content.ContentFile;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.PackInfo.State;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallTest {
  private Home home;

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root).loaded();
  }

  private String level() {
    return home.content.find("winter:" + Home.LEVEL).orElseThrow().text();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Winter levels/", "./", "downloads/winter/", "winter\\"})
  void aZipInstallsWithOrWithoutATopFolderAndItsLitterIsIgnored(String top) throws IOException {
    Map<String, String> files = new TreeMap<>();
    Home.winter().forEach((path, text) -> files.put(top + path, text));
    for (String litter :
        List.of(
            "__MACOSX/winter/pack.toml",
            top + ".DS_Store",
            top + "qubi/._first.level",
            top + "qubi/Thumbs.db",
            top + "qubi/first.level~")) {
      files.put(litter, "\0");
    }
    assertThat(home.packs.install(home.zip("w.zip", files)))
        .map(PackInfo::state)
        .hasValue(State.ON);
    assertThat(home.levels()).containsExactly("qubi:qubi/first.level", "winter:qubi/first.level");
  }

  @Test
  void letterCaseOfNamesChangesNothing() throws IOException {
    home.packs.install(
        home.dir(
            "w",
            Map.of(
                "Pack.TOML",
                "\uFEFFID = 'Winter'\r\nName = 'W'\r\nVERSION = '1.0'",
                "Qubi/First.LEVEL",
                "ice")));
    assertThat(home.levels()).contains("winter:qubi/First.level");
    assertThat(level()).isEqualTo("ice");
  }

  @Test
  void twoPacksWithTheSameFileDoNotCollide() throws IOException {
    home.packs.install(home.dir("w", Home.winter()));
    home.packs.install(home.dir("a", Home.files("autumn", "2.0.0", "")));
    assertThat(home.content.files("qubi"))
        .extracting(ContentFile::text)
        .containsExactly("qubi 1.0.0", "autumn 2.0.0", "winter 1.0.0");
    assertThat(home.content.packName("autumn")).isEqualTo("autumn levels");
  }

  @Test
  void isUpdatedSwitchedOffAndRemovedWhilePlaying() throws IOException {
    Set<Long> revisions = new HashSet<>(Set.of(home.content.revision()));
    home.packs.install(home.dir("w", Home.winter()));
    revisions.add(home.content.revision());
    home.packs.install(home.zip("w.zip", Home.files("winter", "1.1.0", "")));
    revisions.add(home.content.revision());
    assertThat(level()).isEqualTo("winter 1.1.0");

    home.packs.setEnabled("winter", false);
    revisions.add(home.content.revision());
    assertThat(home.levels()).hasSize(1);
    assertThat(new Home(home.root).loaded().info("winter").state()).isEqualTo(State.OFF);

    home.packs.setEnabled("winter", true);
    assertThat(home.levels()).hasSize(2);
    home.packs.remove("winter");
    revisions.add(home.content.revision());
    assertThat(home.levels()).hasSize(1);
    assertThat(home.folder).isEmptyDirectory();
    assertThat(revisions).hasSize(5);
  }

  @Test
  void aFolderThatIsReplacedOrRemovedIsSetAsideNotDeleted() throws IOException {
    Path folder = home.dir("packs/mine", Home.winter());
    home.packs.install(folder);
    assertThat(folder).as("installing what is installed").exists();
    home.packs.install(home.zip("w.zip", Home.files("winter", "0.9.0", "")));
    assertThat(level()).isEqualTo("winter 0.9.0");
    assertThat(home.root.resolve("removed-packs/mine/" + Home.LEVEL)).hasContent("winter 1.0.0");
  }

  @Test
  void anotherPackInAFileOfThatNameIsKept() throws IOException {
    home.zip("packs/winter.jar", Home.files("autumn", "1.0.0", ""));
    home.packs.install(home.dir("w", Home.winter()));
    assertThat(home.levels()).hasSize(3);
  }

  @Test
  void aFailedInstallChangesNothing() throws IOException {
    home.packs.install(home.dir("w", Home.winter()));
    byte[] before = Files.readAllBytes(home.folder.resolve("winter.jar"));
    long revision = home.content.revision();
    // The damage is in the last file, and shows only once writing has begun.
    Path damaged = home.zip("w.zip", Home.files("winter", "2.0.0", ""));
    byte[] bytes = Files.readAllBytes(damaged);
    bytes[new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 16] ^= 1;
    Files.write(damaged, bytes);

    assertThatThrownBy(() -> home.packs.install(damaged))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("damaged");
    assertThat(home.folder.toFile().list()).containsExactly("winter.jar");
    assertThat(home.folder.resolve("winter.jar")).hasBinaryContent(before);
    assertThat(home.content.revision()).isEqualTo(revision);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "hotplate.qubi" = "1.2"        | winter levels needs qubi 1.2 or newer; 1.0.0 is installed; update qubi
      hotplate.qubi = "[1.2, 2)"     | needs qubi 1.2 or newer (below 2.0); 1.0.0 is installed; update qubi
      qubi = "[0.5,1)"               | needs qubi 0.5 or newer (below 1.0); 1.0.0 is installed; look for a newer
      qubi = "(1.0,1.4.2]"           | needs qubi newer than 1.0 (up to 1.4.2); 1.0.0 is installed
      qubi = "[1.1,1.1]"             | needs qubi exactly 1.1.0;
      autumn = "1"                   | needs autumn 1.0 or newer; it is not installed; install autumn first.
      qubi = ">=1.2"                 | pack.toml:5: ">=1.2" is not a range of versions; write "1.2" for
      qubi = "[2,1]"                 | pack.toml:5: no version lies in the range
      """)
  void aRequirementThatIsNotMetIsExplainedInWords(String line, String words) throws IOException {
    Path pack = home.dir("w", Home.files("winter", "1.0.0", "[requires]\n" + line));
    assertThatThrownBy(() -> home.packs.install(pack)).hasMessageContaining(words);
    assertThat(home.folder).doesNotExist();
  }

  @Test
  void requirementsAreCheckedAgainAfterASwapAndReachThroughOtherPacks() throws IOException {
    home.packs.install(
        home.dir("w", Home.files("winter", "1.0.0", "[requires]\n'hotplate.qubi' = '[1.0,2)'")));
    home.packs.install(home.dir("a", Home.files("alps", "1.0.0", "[requires]\nwinter = '1.0'")));
    home.runQubi("2.0.0");
    assertThat(home.levels()).hasSize(1);
    home.poll();
    assertThat(home.packs.takeNotices())
        .satisfiesExactly(
            alps ->
                assertThat(alps)
                    .contains("needs winter 1.0 or newer; it is switched off or cannot run"),
            winter -> assertThat(winter).contains("2.0.0 is installed"));
    home.runQubi("1.5.0");
    assertThat(home.levels()).hasSize(3);
  }

  @Test
  void aGamesOwnPackCannotBeReplacedOrRemoved() throws IOException {
    Path impostor = home.dir("q", Home.files("qubi", "9.0.0", ""));
    assertThatThrownBy(() -> home.packs.install(impostor))
        .hasMessageContaining("a game's own pack");
    assertThatThrownBy(() -> home.packs.remove("qubi")).hasMessageContaining("a game's own pack");
    home.dir("packs/q", Home.files("qubi", "9.0.0", ""));
    home.poll();
    assertThat(home.content.files("qubi"))
        .extracting(ContentFile::text)
        .containsExactly("qubi 1.0.0");
  }

  @Test
  void aNewerFormatIsNamedAsSuch() throws IOException {
    Path pack = home.dir("w", Home.files("winter", "1.0.0", "format = 2\nfuture = true"));
    assertThatThrownBy(() -> home.packs.install(pack))
        .hasMessageEndingWith("reads format 1; update Hotplate.")
        .hasMessageNotContaining("future");
  }
}
