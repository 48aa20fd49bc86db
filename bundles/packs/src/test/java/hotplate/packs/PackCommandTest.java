package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.problem.Problem;
import hotplate.api.words.MessageFinder;
import hotplate.api.words.Text;
import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackCommandTest {
  private Home home;

  /** A game whose levels are faulty if they say so. */
  private static final class Checker implements ContentChecker {
    @Override
    public List<Problem> check(Content content, String pack) {
      return content.files("qubi").stream()
          .filter(file -> file.pack().equals(pack) && file.text().equals("faulty"))
          .map(file -> new Problem(file.origin(), 7, "it is faulty", ""))
          .toList();
    }

    @Override
    public Map<String, String> samples(String pack) {
      return Map.of(Home.LEVEL, "a sample of " + pack);
    }
  }

  @BeforeEach
  void start(@TempDir Path root) {
    home = new Home(root);
  }

  private String run(Object... words) {
    return home.run(List.of(new Checker()), List.of(PackCommandTest::levelNames), words)
        .replace(home.root + File.separator, "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "winter|winter",
        "My \"Best\" $(levels)|my-best-levels",
        "2048|my-2048",
        "qubi|my-qubi",
        "--|untitled"
      })
  void aNewPackPassesItsCheckWhateverItsFolderIsCalled(String name, String id) {
    Path folder = home.root.resolve(name);
    run("new", folder);
    assertThat(run("check", folder)).endsWith("1.0.0: no problems in 2 files.");
    run("install", folder);
    assertThat(home.content.find(id + ":" + Home.LEVEL).orElseThrow().text())
        .isEqualTo("a sample of " + id);
    assertThat(run("new", folder)).contains("refused", "not an empty folder");
  }

  @Test
  void checkReportsEveryProblemAtOnce() throws IOException {
    Path pack =
        home.dir(
            "w",
            Map.of(
                "pack.toml",
                "id = 'winter'\nname = 'Winter'\nversion = 'one'\nauthr = 'A'\n[requires]\nqubi = '2'",
                "qubi/a.level",
                "faulty",
                "qubi/b.level",
                "faulty",
                "qubi/c.level.txt",
                "",
                "levels/d.level",
                "",
                "README.md",
                ""));
    assertThat(run("check", pack).lines())
        .containsExactly(
            "refused: w/levels/d.level: no installed game reads this folder; move the file to qubi/.",
            "w/pack.toml:3: \"one\" is not a version; write three numbers, such as \"1.0.0\".",
            "w/pack.toml:4: the key \"authr\" is unknown here; write \"author\" if you meant that.",
            "w/pack.toml:6: Winter needs qubi 2.0 or newer; 1.0.0 is installed; update qubi, or use an older version of the pack.",
            "w/qubi/a.level:7: it is faulty.",
            "w/qubi/b.level:7: it is faulty.",
            "w/qubi/c.level.txt: no game reads this, since its name ends in .txt; rename it so that it ends in .level.");
  }

  @Test
  void checkNotesALevelAtTheTopAndAsksForTheWholePack() throws IOException {
    Path pack = home.dir("w", Home.winter());
    Path level = Files.writeString(pack.resolve("top.level"), "");
    assertThat(run("check", pack).lines())
        .containsExactly(
            "Note: w/top.level: no game reads a file at the top of a pack; move the file to qubi/.",
            "winter levels 1.0.0: no problems in 3 files.");
    assertThat(run("check", level)).contains("refused", "name the folder that holds pack.toml");
  }

  @Test
  void theTemplatesHintsHoldOnceTheyAreNoComments() throws IOException {
    Path pack = home.root.resolve("w");
    Path toml = pack.resolve("pack.toml");
    run("new", pack);
    Files.writeString(
        toml,
        Files.readString(toml).replaceAll("(?m)^# (?=\\[requires]|\"hotplate.qubi\"|\\w+ = )", ""));
    assertThat(run("check", pack)).contains("needs qubi 1.1 or newer");
    home.runQubi("1.1.0");
    assertThat(run("check", pack)).contains("no problems");
  }

  @Test
  void aPackThatRequiresHotplateItselfIsToldToRequireAGame() throws IOException {
    Path pack = home.dir("w", Home.files("winter", "1.0.0", "[requires]\nhotplate = '1.1'"));
    assertThat(run("check", pack)).contains("pack.toml:5: ", "require a game instead");
  }

  @Test
  void aLinkedFolderShowsItsEditsAndOutlivesItsRemoval() throws IOException {
    Path pack = home.dir("w", Home.winter());
    run("install", pack);
    assertThat(run("link", pack)).contains("refused", "hotplate pack remove winter");
    run("remove", "winter");
    run("link", pack);
    assertThat(run("link", pack)).startsWith("Linked winter levels 1.0.0.");

    Files.writeString(pack.resolve("qubi/second.level"), "new");
    home.poll();
    assertThat(home.levels()).contains("winter:qubi/second.level");

    Path moved = Files.move(pack, home.root.resolve("moved"));
    assertThat(run("link", moved)).startsWith("Linked");
    run("remove", "winter");
    assertThat(home.folder).isEmptyDirectory();
    assertThat(moved.resolve("qubi/second.level")).hasContent("new");
  }

  @ParameterizedTest
  @CsvSource({"example.invalid/packs", "localhost:8000"})
  void aWebAddressWithoutItsSchemeIsNotTakenForAFolder(String typed) {
    assertThat(run("search", "--index", typed)).contains("refused", "begins with https://");
  }

  @Test
  void theSameFilesBuildTheSameBytes() throws IOException {
    Path folder = home.dir("w", Home.winter());
    Path inside = folder.resolve("winter.zip");
    run("build", folder, "--out", inside);
    byte[] first = Files.readAllBytes(inside);
    Files.setLastModifiedTime(folder.resolve(Home.LEVEL), FileTime.fromMillis(1_000_000));
    run("build", folder, "--out", inside);
    run(
        "build",
        home.zip("w.zip", new TreeMap<>(Home.winter()).descendingMap()),
        "--out",
        home.root.resolve("other.jar"));
    assertThat(inside).hasBinaryContent(first);
    assertThat(home.root.resolve("other.jar")).hasBinaryContent(first);
  }

  @Test
  void aBundleWithCodeNeedsTrust() throws IOException {
    Path jar = home.codeBundle("game.jar");
    assertThat(run("install", jar)).contains("refused", "--trust");
    assertThat(home.trusted).isEmpty();
    run("install", "--trust", jar);
    assertThat(run("list")).containsPattern("a.game +1.0.0 +bundle +on");
    run("remove", "a.game");
    assertThat(home.trusted).isEmpty();
  }

  @Test
  void aDroppedBundleIsListedAsWaitingAndCanBeRemoved() throws IOException {
    Path jar = home.codeBundle("packs/game.jar");
    assertThat(run("list")).containsPattern("a.game +1.0.0 +bundle +waiting");
    run("remove", "a.game");
    assertThat(jar).doesNotExist();
  }

  @Test
  void theJsonIsAsciiWhateverAPackIsCalled() throws IOException {
    run("install", home.dir("w", Map.of("pack.toml", "id = 'w'\nname = 'Fünf'\nversion = '1'")));

    assertThat(run("list", "--json")).contains("\"name\":\"F\\u00FCnf\"");
  }

  @Test
  void listsAsJson() throws IOException {
    run("install", home.dir("w", Home.winter()));
    run("disable", "winter");
    assertThat(run("list", "--json"))
        .endsWith(
            """
        {"id":"winter","name":"winter levels","version":"1.0.0","kind":"pack","state":"off","file":"packs/winter.jar","trouble":""}]""");
    assertThat(run("remove", "wintre"))
        .isEqualTo("refused: no pack \"wintre\" is installed; write \"winter\" if you meant that.");
  }

  private static List<MessageFinder.Found> levelNames(Content content, String pack) {
    return content.files("qubi").stream()
        .filter(file -> file.pack().equals(pack))
        .map(file -> new MessageFinder.Found(Text.of(file.text()), file, 1))
        .toList();
  }

  @Test
  void wordsExtractsAGamesMessagesAndNeverLosesATranslation() throws IOException {
    String source =
        """
        import hotplate.api.game.GameInfo.Mode;
        class Game {
          Action dash = Action.of("dash", "Dash", Key.Q);
          Object more = List.of(new Mode("Duel", Map.of("no", "no")), new Setting.Choice<>("k", "Size"));
          char quote = '"'; // tr("not this")
          void draw() {
            // Translators: {1} is a name.
            words.trn("{0} coin" + " for {1}", "{0} coins for {1}", count(1, 2), name);
            say(Text.of("Caf\\u00e9 \\"{0}\\"\\n", Text.of("Open").inContext("door")));
            words.tr("Level " + number);
          }
        }
        """;
    String pack = "src/main/resources/pack/";
    Path game =
        home.dir(
            "game",
            Map.of(
                "src/main/java/Game.java",
                source,
                pack + "pack.toml",
                "id = 'game'\nname = 'Game'\nversion = '1'",
                pack + "qubi/a.level",
                "First frost"));
    assertThat(run("words", game, "--language", "pl"))
        .contains(
            "7 messages",
            "pl.po: 0 translated, 7 to do",
            "Game.java:10: this message is put together");
    Path polish = game.resolve(pack + "words/pl.po");
    String written = Files.readString(polish);
    assertThat(PoFile.parse("", written).entries().stream().map(PoEntry::key))
        .containsExactly(
            "",
            "Dash",
            "Duel",
            "Size",
            "{0} coin for {1}",
            "Café \"{0}\"\n",
            "door\4Open",
            "First frost");
    assertThat(written).contains("#. {1} is a name.\n#: src/main/java/Game.java:8\n", "msgstr[2]");

    Files.writeString(
        polish,
        written.replace("msgid \"Dash\"\nmsgstr \"\"", "# Short!\nmsgid \"Dash\"\nmsgstr \"Pęd\""));
    assertThat(run("words", game, "--check"))
        .contains("refused", "\"Duel\" is not translated")
        .doesNotContain("Dash");
    Files.writeString(game.resolve("src/main/java/Game.java"), "class Game {}");
    run("words", game);
    assertThat(polish).content(UTF_8).contains("#~ msgstr \"Pęd\"").doesNotContain("Duel");
    Files.writeString(game.resolve("src/main/java/Game.java"), source);
    assertThat(run("words", game, "--language", "PL")).contains("1 translated, 6 to do");
    assertThat(polish).content(UTF_8).contains("# Short!").doesNotContain("#~");

    Files.writeString(polish, "msgid \"Dash\"\nmsgstr \"Pęd");
    assertThat(run("words", game)).contains("refused", "pl.po:2");
    assertThat(polish).content(UTF_8).endsWith("Pęd");
  }

  @Test
  void checkLooksIntoTranslationsAndMaps() throws IOException {
    Path pack =
        home.dir(
            "w",
            Map.of(
                "pack.toml",
                "id = 'w'\nname = 'W'\nversion = '1'",
                "words/de.po",
                "msgid \"{0} left\"\nmsgstr \"{1} übrig\"",
                "words/german.po",
                "",
                "maps/a.tmx",
                "<map/>"));
    assertThat(run("check", pack))
        .contains(
            "de.po:1: the translation has the arguments [{1}]",
            "german.po: this translation is not read", "a.tmx:1: width is missing");
  }
}
