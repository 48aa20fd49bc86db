package hotplate.codebread.view;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.words.MessageFinder;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.codebread.Viewing;
import hotplate.codebread.commands.CodeBreadMessages;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Nouns;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.TestContext;
import hotplate.testkit.WordsContract;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
  /** What is the same in every language: gases, and the crew's names and initials. */
  private static final String[] NAMES = {"C?O₂", "Basil|Olive|Pepper|Sage", "\\b[BOPS]\\b"};

  @Test
  void everyMessageIsTranslated() {
    WordsContract.assertTranslated(Path.of(""), WordsContract.LANGUAGES, new CodeBreadMessages());
  }

  @Test
  void aPacksNamesAreFoundWithTheirLines() {
    var content =
        new FolderContent()
            .put("herbs:codebread/sage.toml", "\n[plants.wild-sage]\ngrow_seconds = 9\n");
    List<MessageFinder.Found> found = new CodeBreadMessages().find(content, "herbs");

    assertThat(found)
        .extracting(MessageFinder.Found::text)
        .containsExactly(
            Text.of("Wild sage"),
            Nouns.object("Wild sage"),
            Text.of("Wild sage seeds"),
            Nouns.object("Wild sage seeds"));
    assertThat(found).extracting(MessageFinder.Found::line).containsOnly(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aShiftInTroubleIsReadableInALongerLanguage(int players) {
    try (var game = Viewing.inStillAir("drill", players, WordsTest::stretched)) {
      game.give(0, "extinguisher");
      game.give(0, "sunflower-seeds");
      game.pass(3.2f);
      WordsContract.assertReadable(game.game(), NAMES);
      game.game().tick(Inputs.tap(Actions.FLOW));
      WordsContract.assertReadable(game.game(), NAMES);
    }
  }

  @Test
  void everyLessonIsReadableInALongerLanguage() {
    try (var game = Viewing.inStillAir("tutorial", 2, WordsTest::stretched)) {
      game.pass(0.1f);
      for (int lesson = 0; lesson < game.shiftState().shift().lessons().size(); lesson++) {
        game.shiftState().world().lesson = lesson;
        WordsContract.assertReadable(game.game(), NAMES);
      }
    }
  }

  private static TestContext stretched(TestContext context) {
    return context.withLanguage(Words.PSEUDO_LANGUAGE);
  }
}
