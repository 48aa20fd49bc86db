package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.words.Words;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Search;
import hotplate.qubi.words.LevelMessages;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.TestContext;
import hotplate.testkit.WordsContract;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WordsTest {
  /**
   * Keys, which a test's context does not translate, the game's name, and what the player typed.
   */
  private static final String[] NAMES = {"qubi", "My level", "Zoë", "\\b[A-Z_]+[0-9]*\\b"};

  private final Player player = Player.withCampaign();

  private Player start(String option, String value) {
    player.context =
        new TestContext(Launch.of("qubi", Map.of(option, value)), player.content, player.storage)
            .withLanguage(Words.PSEUDO_LANGUAGE);
    player.game = player.provider.start(player.context);
    return player;
  }

  private static void assertReadable(Player player) {
    WordsContract.assertReadable(player.game, NAMES);
  }

  @Test
  void everyMessageIsTranslated() {
    WordsContract.assertTranslated(Path.of(""), WordsContract.LANGUAGES, new LevelMessages());
  }

  @Test
  void aPacksTitlesNamesAndTipsAreFoundAsTheScreenAsksForThem() {
    var content =
        new FolderContent()
            .put("a:qubi/chapters.txt", "chapter First\none {undo} or {nothing}, then {up}.")
            .put(
                "a:qubi/one.level",
                "// A comment\nNAME  Two   words\n" + Levels.drawn("..", "0 0", "1 0 dry"));
    assertThat(new LevelMessages().find(content, "a"))
        .extracting(found -> found.text().message())
        .containsExactly("First", "Two words", "{0} or {nothing}, then {1}.");
  }

  @Test
  void everyChaptersPageAndEveryLevelFits() {
    List<Chapter> chapters = new Catalogue(player.content, List.of()).chapters();
    start("mode", "levels");
    chapters.forEach(chapter -> assertReadable(player.tap(Actions.NEXT)));
    for (Chapter chapter : chapters) {
      chapter.levels().stream()
          .filter(entry -> !entry.tip().isEmpty())
          .forEach(entry -> assertReadable(start("level", entry.id())));
    }
  }

  @Test
  void hintsWinsAndTheEndingFit() {
    List<Chapter> chapters = new Catalogue(player.content, List.of()).chapters();
    assertReadable(start("mode", "").press(Actions.HINT));
    assertReadable(player.move("RD").pass(30));
    player.tap(Actions.LEVELS, Actions.PREVIOUS);
    int last = chapters.get(chapters.size() - 1).levels().size() - 1;
    player.tick(Inputs.click("levels#" + last));
    player.move(Moves.spell(Search.solve(Levels.read(player.levelText())).orElseThrow()));
    assertThat(player.tap(Action.USE).pass(600).state()).containsEntry("screen", "ending");
    assertReadable(player);
    assertReadable(start("mode", "endless"));
  }

  @Test
  void theEditorWithEachToolAndTheFieldForACodeFit() {
    player.install(List.of());
    start("mode", "editor");
    for (int tool = 0; tool < 5 + Piece.Family.values().length; tool++) {
      assertReadable(player.tap(Actions.NEXT));
    }
    assertReadable(player.tap(Actions.EDIT));
    assertReadable(player.tap(Actions.TRY));
    assertReadable(start("mode", "code"));
    assertReadable(player.tick(Inputs.type("Zoë")).tap(Action.USE));
  }
}
