package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.qubi.controls.Actions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves that are loaded after their level, or its draft, has changed. */
class OlderSaveTest {
  private static final String ROW = "name One\n" + Levels.drawn("______", "0 0", "5 0 dry");

  private static Player loadedAfterAnEdit(String edited) {
    Player player = Player.playing(ROW).move("RRR").press(Actions.UNDO);
    Snapshot save = player.game.snapshot();
    player.content.put("test:qubi/a.level", edited);
    player.game = player.provider.restore(player.context, save);
    return player.pass(1);
  }

  @Test
  void aRenamedLevelKeepsEveryMove() {
    Player player = loadedAfterAnEdit(ROW.replace("One", "Uno"));
    assertThat(player.state()).containsEntry("name", "Uno").containsEntry("moves", 2);
    assertThat(player.press(Actions.REDO).state()).containsEntry("x", 3);
    assertThat(player.context.notices()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "_______, 0 0, 6 0, 2, ",
    "______, 0 0, 2 0, 1, 1 of your 2 moves still apply",
    "______, 1 0, 5 0, 0, no longer apply"
  })
  void aChangedPuzzleKeepsTheMovesThatStillApplyAndSaysWhenSomeDoNot(
      String row, String start, String finish, int kept, String notice) {
    Player player = loadedAfterAnEdit(Levels.drawn(row, start, finish + " dry"));
    assertThat(player.state()).containsEntry("moves", kept).containsEntry("won", false);
    if (notice == null) {
      assertThat(player.context.notices()).isEmpty();
    } else {
      assertThat(player.context.notices()).singleElement().asString().contains(notice);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anOlderSaveNeverCostsANewerDraft(boolean undoesToTheSavedLevel) {
    Player player = Player.withLevels("test:a", ROW).start("edit", "test:a");
    Snapshot older = player.tap(Action.RIGHT, Action.USE).pass(60).game.snapshot();
    player.tap(Action.RIGHT, Action.USE, Action.RIGHT, Action.USE).pass(60);
    byte[] newer = player.storage.read(player.storage.names("drafts/").get(0)).orElseThrow();

    player.game = player.provider.restore(player.context, older);
    (undoesToTheSavedLevel ? player.tap(Actions.UNDO) : player.tap(Action.RIGHT, Action.USE))
        .pass(60);

    String copy = player.storage.names("newer-drafts/").get(0);
    assertThat(player.storage.read(copy)).hasValue(newer);
    assertThat(player.context.notices())
        .singleElement()
        .asString()
        .contains(player.storage.location(copy).toString());
  }

  @Test
  void aSwapInMidEditSetsNothingAside() {
    Player player = Player.withLevels("test:a", ROW).start("edit", "test:a");
    player.tap(Action.RIGHT, Action.USE).restore().tap(Action.RIGHT, Action.USE).restore().pass(60);
    assertThat(player.storage.names("")).singleElement().asString().startsWith("drafts/");
  }
}
