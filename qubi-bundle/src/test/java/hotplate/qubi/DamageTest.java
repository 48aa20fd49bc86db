package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.controls.Actions;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of damage to a snapshot is refused by the restore, and not met later in play. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DamageTest {
  private final Player player =
      new Player(
          new FolderContent().put("a:qubi/1.level", Levels.RED_ON_TOP),
          new SealedStorage(),
          Player.HOME);

  /** A trial in mid-move, over an editor with a cleared board undone, over the list. */
  @BeforeAll
  void playToASnapshotWithEveryPart() {
    player.start("mode", "levels").tap(Actions.EDIT).tick(Inputs.click("panel#6"));
    player.tap(Actions.UNDO, Actions.TRY, Action.RIGHT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game        | "screen":"PLAY"    | "screen":null    | game/screen
          game        | "buffer":[]        | "buffer":[null]  | game/round/buffer/0
          game        | "pose":"BLUE_RED", | ''               | game/round/trail/0/pose
          origin      | "tip":""           | "tip":null       | origin/tip
          list        | "level":           | "level":null,"x": | list/level
          editor      | "kind":"REPLACE",  | ''               | editor/edits/0/kind
          editor      | "tool":            | "variants":null,"tool": | editor/variants
          destination | "file":""          | "file":null      | destination/file
          """)
  void aNullOrAMissingValue(String part, String good, String bad, String place) {
    assertRefused(part, good, bad, place + " has no value");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "tick":5            | "tick":9223372036854775807
          "tick":5            | "tick":-1
          "actingSinceTick":5 | "actingSinceTick":2000000000
          "wonAtTick":0       | "wonAtTick":-9223372036854775808
          "arrivedAtTick":0   | "arrivedAtTick":6
          """)
  void aTickThatWouldOverflowOrLockTheCubeForGood(String good, String bad) {
    assertRefused("game", good, bad, "ticks are out of order");
  }

  @ParameterizedTest
  @CsvSource({"-100", "2147483647"})
  void anEndlessLevelThatCannotBeGenerated(String number) {
    assertRefused("game", "\"number\":0", "\"number\":" + number, "no endless run");
  }

  @Test
  void anEditorUnderTheListOrUnderTheCampaign() {
    assertRefused("game", "PLAY", "LEVELS", "under another screen");
    assertRefused("game", "TRIAL", "CAMPAIGN", "under another screen");
  }

  @Test
  void aTrailThatBeginsAwayFromTheStart() {
    assertRefused("game", "\"x\":0,\"y\":0", "\"x\":4,\"y\":2", "do not fit its level");
  }

  @Test
  void aFaultyLevelAmongTheUndoneEdits() {
    assertRefused("editor", ".....", "..?..", "is no tile of a map");
  }

  @Test
  void aDraftThatWouldBeWrittenOverAnotherFile() {
    assertRefused(
        "destination", "\"draft\"", "\"draft\":\"progress.json\",\"old\"", "draft's name");
  }

  @Test
  void aFileThatCannotBeNamed() {
    assertRefused("destination", "\"file\":\"", "\"file\":\"\\u0000", "file's name");
  }

  @Test
  void commentsThatWouldSpoilTheSavedLevel() {
    assertRefused("destination", "\"comments\":\"", "\"comments\":\"// x", "no comments");
  }

  private void assertRefused(String part, String good, String bad, String cause) {
    Snapshot whole = player.game.snapshot();
    String text = new String(whole.part(part), UTF_8);
    assertThat(text).contains(good);
    byte[] changed = text.replace(good, bad).getBytes(UTF_8);
    Snapshot.Builder damaged = Snapshot.builder(whole.version());
    whole
        .names()
        .forEach(name -> damaged.state(name, name.equals(part) ? changed : whole.part(name)));
    assertThatThrownBy(() -> player.provider.restore(player.context, damaged.build()))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(cause);
  }
}
