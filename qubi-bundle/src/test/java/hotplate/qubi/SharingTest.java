package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.InputMode;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.Search;
import hotplate.qubi.save.Progress;
import hotplate.testkit.Inputs;
import hotplate.testkit.TestContext;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharingTest {
  private static final String CORNER =
      "name Corner\n" + Levels.drawn("... ...", "0 0", "2 1 slippery");

  private static String codeFromTheEditor() {
    Player author = Player.withLevels("a:1", CORNER).start("edit", "a:1");
    return author.tick(Inputs.click("panel#7")).context.clipboard();
  }

  private static Player paste(Player player, String text) {
    return player.tick(Inputs.type(text)).tap(Action.USE);
  }

  @Test
  void aCodeGoesFromTheEditorIntoAFriendsGameAndOnAgain() {
    String code = codeFromTheEditor();
    Player friend = Player.withCampaign().start("mode", "levels").tap(Actions.CODE).restore();
    assertThat(friend.game.inputMode(0)).isEqualTo(InputMode.TEXT);
    assertThat(paste(friend, "try this: " + code + " !").state())
        .containsEntry("name", "Corner")
        .containsEntry("screen", "play");
    assertThat(friend.restore().move("RD").reads()).contains("From a code", "Perfect");
    assertThat(friend.tap(Actions.SHARE).context.clipboard()).isEqualTo(code);
    assertThat(friend.tap(Actions.REMIX).state())
        .containsEntry("screen", "editor")
        .containsEntry("name", "Corner");
  }

  @Test
  void aDamagedCodeIsRefusedAndAnotherCanBePastedOverIt() {
    String code = codeFromTheEditor();
    Player friend = paste(Player.withCampaign().start("mode", "code"), code.substring(0, 14));
    assertThat(friend.restore().reads()).contains("The end of this code is missing");
    assertThat(paste(friend, code).state()).containsEntry("name", "Corner");
  }

  @Test
  void theCommandLineTakesACode() {
    Player player = Player.withCampaign();
    assertThat(player.start("code", codeFromTheEditor()).state()).containsEntry("name", "Corner");
    assertThatThrownBy(() -> player.start("code", "hello")).hasMessageContaining("no level's code");
  }

  @Test
  void aDateGivesOnePuzzleWhateverTheSeedAndKeepsItsStars() {
    Player player = Player.withCampaign().start("date", "2027-01-04");
    String monday = player.levelText();
    var launch = new Launch("qubi", Map.of("date", "2027-01-04"), 1, 0, 99);
    assertThat(
            player.provider.start(new TestContext(launch, player.content)).snapshot().part("level"))
        .asString(UTF_8)
        .isEqualTo(monday);

    player.move(Moves.spell(Search.solve(Levels.read(monday)).orElseThrow()));
    assertThat(player.reads()).contains("2027-01-04", "Daily puzzle", "Perfect");
    assertThat(player.storage.read("progress.json").orElseThrow())
        .asString(UTF_8)
        .contains(Progress.key(Levels.read(monday)));
    assertThat(LevelWriter.puzzle(Levels.read(player.start("date", "2027-01-11").levelText())))
        .isNotEqualTo(LevelWriter.puzzle(Levels.read(monday)));
  }
}
