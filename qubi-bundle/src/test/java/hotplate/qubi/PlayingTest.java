package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.asset.MeshData;
import hotplate.api.input.Action;
import hotplate.api.input.InputMode;
import hotplate.api.input.PadButton;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.play.Cue;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Search;
import hotplate.qubi.rules.Special;
import hotplate.qubi.rules.generate.Endless;
import hotplate.qubi.view.GameView;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayingTest {
  private static final String CORRIDOR = Levels.drawn("...... ......", "0 0", "5 1 slippery");

  @Test
  void theWinIsCheckedOnlyWhenTheMoveEnds() {
    Player player = Player.playing(Levels.RED_ON_TOP).move("RDD").tap(Action.RIGHT);
    assertThat(player.state()).containsEntry("x", 4).containsEntry("won", false);
    assertThat(player.press().state())
        .containsAllEntriesOf(
            Map.of("x", 4, "y", 2, "top", "red", "moves", 4, "won", true, "par", 4));
    assertThat(player.context.audio().sounds())
        .containsSubsequence(
            Cue.FLIP.sound(), Cue.SLIDE.sound(), Cue.BUMP.sound(), Cue.WIN_AT_PAR.sound());
  }

  @Test
  void bufferedPressesStartWithNoIdleTick() {
    Player player = Player.playing(CORRIDOR).tap(Action.RIGHT, Action.LEFT);
    assertThat(player.state()).containsEntry("moves", 1);
    float before = player.cube().m30();
    for (int tick = 2; tick <= 40; tick++) {
      float x = player.pass(1).cube().m30();
      assertThat(Math.abs(x - before))
          .as("the way in tick %d", tick)
          .isCloseTo(0.25f, within(1e-4f));
      before = x;
    }
    assertThat(player.game.busy()).isFalse();
    assertThat(player.game.idle()).isTrue();
    assertThat(player.state()).containsEntry("moves", 2).containsEntry("x", 0);
  }

  @Test
  void holdingAKeyMakesOneMove() {
    Player player = Player.playing(Levels.drawn("______", "0 0", "5 0 dry")).tap(Action.RIGHT);
    for (int tick = 0; tick < 100; tick++) {
      player.tick(Inputs.hold(0, Action.RIGHT));
    }
    assertThat(player.state()).containsEntry("x", 1);
  }

  @Test
  void aFlipTurnsAboutTheEdgeAndIsEased() {
    Player player = Player.playing(Levels.drawn("___", "0 0", "2 0 dry")).tap(Action.RIGHT);
    var xs = new ArrayList<Float>();
    while (player.game.busy()) {
      Matrix4fc cube = player.pass(1).cube();
      float lowest =
          cube.m31() - (Math.abs(cube.m01()) + Math.abs(cube.m11()) + Math.abs(cube.m21())) / 2;
      assertThat(lowest).as("the lowest edge's height").isCloseTo(0, within(1e-3f));
      xs.add(cube.m30());
    }
    assertThat(xs).isSorted();
    assertThat(xs.get(7) - xs.get(6)).isGreaterThan(3 * (xs.get(1) - xs.get(0)));
  }

  @Test
  void theAnimationEndsExactlyOnTheComputedState() {
    List<Action> actions =
        List.of(
            Action.UP,
            Action.DOWN,
            Action.LEFT,
            Action.RIGHT,
            Actions.UNDO,
            Actions.REDO,
            Actions.RESTART);
    for (long seed = 0; seed < 30; seed++) {
      Level level = Levels.random(seed, 6);
      Player player = Player.playing(LevelWriter.write(level));
      var random = new SplittableRandom(seed);
      for (int i = 0; i < 15; i++) {
        player.press(actions.get(random.nextInt(actions.size()))).pass(8);
        Map<String, Object> state = player.state();
        int x = (int) state.get("x");
        int y = (int) state.get("y");
        Special under = level.special(x, y);
        if (under == null || !under.kind().equals(Levels.PIT)) {
          Matrix4fc cube = player.cube();
          assertThat(cube.getTranslation(new Vector3f()))
              .as("seed %d", seed)
              .isEqualTo(new Vector3f(x, CubeAnimator.SIDE / 2, y));
          assertThat(cube.m11()).isEqualTo(CubeAnimator.SIDE);
          assertThat(Player.topOf(player.drawnCube().mesh())).isEqualTo(state.get("top"));
        }
      }
    }
  }

  @Test
  void undoesRedoesAndRestarts() {
    Player player = Player.playing(Levels.RED_ON_TOP).move("RDD");
    assertThat(player.press(Actions.UNDO).state())
        .containsEntry("top", "green")
        .containsEntry("moves", 2);
    assertThat(player.press(Actions.RESTART).state())
        .containsEntry("x", 0)
        .containsEntry("moves", 0);
    assertThat(player.press(Actions.REDO, Actions.REDO, Actions.REDO).state())
        .containsEntry("y", 2);
    assertThat(player.tick(Inputs.click(Presses.hitArea(Actions.UNDO))).state())
        .containsEntry("y", 1);
  }

  @Test
  void hintsLeadToTheWinOneMoveAtATimeFromAnywhere() {
    Player player = Player.playing(Levels.RED_ON_TOP).move("D");
    for (int hints = 0; hints < 10 && player.state().get("won").equals(false); hints++) {
      assertThat(player.state()).doesNotContainKey("hint");
      String hint = (String) player.press(Actions.HINT).state().get("hint");
      assertThat(player.reads()).contains("Go " + hint);
      player.move(hint.substring(0, 1).toUpperCase(Locale.ROOT));
    }
    assertThat(player.state()).containsEntry("won", true);
  }

  @Test
  void saysWhenTheLevelCanNoLongerBeWon() {
    Player player =
        Player.playing(
            Levels.drawn("..#. .... #...", "1 1", "1 0 slippery") + "begin pits\n3 1\nend pits");
    assertThat(player.reads()).doesNotContain("cannot be won");
    assertThat(player.move("R").reads()).contains("cannot be won from here. Press Z");
    assertThat(player.press(Actions.UNDO).reads()).doesNotContain("cannot be won");
  }

  @Test
  void aNamedLevelStaysOnceWon() {
    Player player = Player.withCampaign().start("level", "QUBI:First-Slide").move("RDLU").pass(600);
    assertThat(player.state()).containsEntry("won", true).containsEntry("moves", 2);
    assertThat(player.game.idle()).isTrue();
    assertThat(player.press(Actions.UNDO).state()).containsEntry("won", false);
  }

  @Test
  void aWinWaitsForTheKeyAndThenLoadsTheNextLevelWithTheSameMeshes() {
    Player player =
        Player.withLevels("a:1", CORRIDOR, "a:2", "broken", "a:10", "name Ten\n" + CORRIDOR)
            .start();
    List<MeshData> meshes = meshes(player);
    assertThat(player.move("RD").pass(600).state()).containsEntry("won", true);
    assertThat(player.reads()).contains("Next level");
    assertThat(player.game.idle()).isTrue();
    assertThat(player.tap(Action.USE).state())
        .containsEntry("name", "Ten")
        .containsEntry("moves", 0);
    assertThat(meshes(player)).isEqualTo(meshes);
    assertThat(player.context.notices()).singleElement().asString().contains("2.level:1");
  }

  @Test
  void theLastLevelLeadsToAnEndingThatCountsWhatIsLeft() {
    Player player =
        Player.withLevels("qubi:1", Levels.RED_ON_TOP, "qubi:2", CORRIDOR).start("mode", "levels");
    assertThat(player.tap(Action.RIGHT, Action.USE).move("RD").reads())
        .contains("The end")
        .doesNotContain("Next level");
    assertThat(player.tap(Action.USE).pass(400).restore().state())
        .containsEntry("screen", "ending");
    assertThat(player.reads()).contains("The cube is home", "★ 3 / 6", "1 level is still waiting");
    assertThat(player.game.idle()).isFalse();
    assertThat(player.pass(GameView.ENDING_TICKS).game.idle()).isTrue();
    assertThat(player.tap(Action.USE).state()).containsEntry("screen", "levels");
  }

  @Test
  void aPlayerCanSkipToTheNextChapterAndIsNotSentBack() {
    Player player = Player.withCampaign().start().move("RD");
    assertThat(player.reads()).contains("Skip to the next chapter");
    assertThat(player.tap(Actions.NEXT).state()).containsEntry("name", "Brakes");
    player.move(Moves.spell(Search.solve(Levels.read(player.levelText())).orElseThrow()));
    assertThat(player.start().state()).containsEntry("name", "Stepping stones");
  }

  @Test
  void theWrongColourOnTheFinishIsSaidShownAndHeard() {
    Player player = Player.playing(Levels.drawn("___ ___", "0 0", "1 0 dry green")).move("R");
    assertThat(player.reads()).contains("red is on top. This finish wants green", "Needs green");
    assertThat(player.context.audio().sounds()).endsWith(Cue.WRONG_COLOUR.sound());
  }

  @Test
  void aHintCostsTheThirdStarUntilTheLevelIsWonAgainWithout() {
    Player player = Player.playing(CORRIDOR).press(Actions.HINT).move("R");
    player.press(Actions.RESTART).restore().move("RD");
    assertThat(player.reads()).contains("no hint").doesNotContain("Perfect");
    assertThat(player.state()).containsEntry("stars", 2);
    assertThat(
            new Player(player.content, player.storage, player.home).start("mode", "levels").reads())
        .contains("★ 2 / 3", "best 2 with a hint");
    assertThat(player.press(Actions.RESTART, Actions.REDO).state()).containsEntry("moves", 0);
    assertThat(player.move("RD").reads()).contains("Perfect");
    assertThat(player.tap(Actions.LEVELS).reads())
        .contains("★ 3 / 3", "best 2, par 2")
        .doesNotContain("test:a");
  }

  @Test
  void askingForAHintInADeadEndIsFree() {
    Player player = Player.playing(CORRIDOR + "begin pits\n0 1\nend pits").move("D");
    assertThat(player.press(Actions.HINT, Actions.UNDO).move("RD").reads()).contains("Perfect");
  }

  @Test
  void escPausesALevelAndEndsATrial() {
    Player player = Player.playing(CORRIDOR);
    assertThat(player.provider.pauseMenu()).isPresent();
    assertThat(Actions.CONTROLS.actions())
        .noneMatch(action -> action.buttons().contains(PadButton.START));
    assertThat(player.game.inputMode(0)).isEqualTo(InputMode.PLAY);
    assertThat(player.tap(Actions.REMIX, Actions.TRY).game.inputMode(0)).isEqualTo(InputMode.MENU);
    assertThat(player.tap(Action.BACK).state()).containsEntry("screen", "editor");
  }

  @Test
  void aSavedFileReloadsAtOnceAndAFaultyOneIsNamed() {
    Player player = Player.playing(CORRIDOR).move("R");
    player.content.put("test:qubi/a.level", "// only a comment is new\n" + CORRIDOR);
    assertThat(player.pass(1).state()).containsEntry("moves", 1);
    player.content.put("test:qubi/a.level", CORRIDOR + "oops");
    assertThat(player.pass(5).state()).containsEntry("moves", 1);
    assertThat(player.context.notices()).singleElement().asString().contains("a.level:11", "oops");
    player.content.put("test:qubi/a.level", Levels.RED_ON_TOP);
    assertThat(player.pass(1).state())
        .containsEntry("name", "Red on top")
        .containsEntry("moves", 0);
  }

  @Test
  void endlessModeGoesOnAndOn() {
    Player player = Player.withCampaign().start("mode", "endless");
    for (int number = 1; number <= 4; number++) {
      assertThat(player.state()).containsEntry("name", "Endless " + number);
      player
          .move(Moves.spell(Search.solve(Endless.level(1, number)).orElseThrow()))
          .tap(Action.USE);
    }
    assertThat(player.start("mode", "endless").reads()).contains("Longest run: 4");
  }

  @Test
  void backLeadsToTheListAndThenOut() {
    Player player = Player.withCampaign().start().move("R").tap(Action.BACK);
    assertThat(player.state()).containsEntry("screen", "levels");
    assertThat(player.tap(Action.USE).state())
        .containsEntry("screen", "play")
        .containsEntry("moves", 1);
    assertThat(player.tap(Action.BACK, Action.BACK).context.hasLeft()).isTrue();
  }

  @Test
  void theListWorksWithKeysAndWithTheMouse() {
    Player player = Player.withCampaign().start("mode", "levels");
    assertThat(player.tap(Action.LEFT, Action.DOWN, Action.RIGHT, Action.USE).state())
        .containsEntry("name", "Brakes");
    player.tap(Action.BACK).tick(Inputs.click("chapters#0")).tick(Inputs.click("levels#0"));
    assertThat(player.state()).containsEntry("screen", "play").containsEntry("name", "First slide");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 1, 1280",
    "40, 1, 1280",
    "1, 40, 1280",
    "30, 30, 400",
    "12, 9, 3000",
    "1024, 1024, 1280",
    "1024, 3, 1280"
  })
  void theCameraFramesAnyBoardAndShowsThreeFaces(int width, int height, float screenWidth) {
    var scene = new RecordingScene(screenWidth, 720);
    Player.playing(LevelWriter.write(MutableLevel.blank(width, height).level()))
        .game
        .describe(scene, 0);
    RecordingScene.RecordedView view = scene.views().get(0);
    var point = new Vector2f();
    for (float x : new float[] {-0.5f, width - 0.5f}) {
      for (float z : new float[] {-0.5f, height - 0.5f}) {
        assertThat(view.project(x, 0, z, point)).isTrue();
        assertThat(point.x).isBetween(0f, screenWidth);
        assertThat(point.y).isBetween(0f, 720f);
        Vector3f toEye = view.camera().eye().sub(x, 1, z, new Vector3f()).normalize();
        assertThat(toEye.get(toEye.minComponent())).isGreaterThan(0.06f);
        assertThat(List.of(toEye.x, toEye.y, toEye.z)).allMatch(part -> part > 0);
      }
    }
    assertThat(scene.placed(RecordingScene.Drawn.class).size()).isLessThan(2000);
  }

  @Test
  void theCameraFollowsTheCubeOverAHugeBoard() {
    Player player =
        Player.playing(LevelWriter.write(MutableLevel.blank(500, 500).level())).move("R");
    assertThat(player.scene().views().get(0).camera().target().x()).isBetween(480f, 499f);
    assertThat(player.tap(Actions.OVERVIEW).scene().views().get(0).camera().target().x())
        .isEqualTo(249.5f);
  }

  @Test
  void namesWhatItCannotStart() {
    Player player = Player.withCampaign();
    assertThatThrownBy(() -> player.start("level", "qubi:nope"))
        .hasMessageContaining("qubi:first-slide");
    assertThatThrownBy(() -> player.start("level", "winter:a"))
        .hasMessageContaining("pack 'winter'");
    assertThatThrownBy(() -> player.start("level", "no.level"))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> player.start("mode", "easy")).hasMessageContaining("no mode 'easy'");
    player.content.put("a:qubi/prose.level", "Dear reader,\nthis is no level.");
    assertThatThrownBy(() -> player.start("level", "a:prose"))
        .hasMessageContaining("prose.level:1: unknown word 'dear'")
        .hasMessageNotContaining("\n");
  }

  private static List<MeshData> meshes(Player player) {
    return player.scene().placed(RecordingScene.Drawn.class).stream()
        .map(RecordingScene.Drawn::mesh)
        .toList();
  }
}
