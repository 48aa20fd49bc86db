package hotplate.qubi;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.audio.Sound;
import hotplate.api.canvas.Color;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.scene.Camera;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Chapter;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.play.Cue;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.tiles.Tile;
import hotplate.qubi.view.Aids;
import hotplate.testkit.DrawingContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** How the pieces look and sound in play, and the aids to planning. */
class PiecesOnScreenTest {
  private static final Path FIXTURE = Path.of("src/test/resources/version-3/snapshot");

  /** A run to the right crosses snow, paint, a gate, a pillar and a switch, and sinks a crate. */
  private static final Level PARADE =
      row(
          Piece.SNOW,
          Piece.GREEN_PAINT,
          Piece.GREEN_GATE,
          Piece.PILLAR,
          Piece.GREEN_SWITCH,
          Piece.CLOSED_DOOR,
          Piece.CRATE,
          Piece.HOLE,
          Piece.RIGHT_TURNTABLE);

  /** The pieces, in a line from the start; the finish is under the last. */
  private static Level row(Piece... pieces) {
    MutableLevel board = MutableLevel.blank(pieces.length + 1, 2);
    for (int i = 0; i < pieces.length; i++) {
      board.paint(new Tile(i + 1, 0), pieces[i]);
    }
    return board.level();
  }

  private static Player playing(Level level) {
    return Player.playing(LevelWriter.write(level));
  }

  private static List<RecordingScene.Drawn> drawn(Player player) {
    return player.scene().placed(RecordingScene.Drawn.class);
  }

  @Test
  void eachPieceIsHeardInTurn() {
    Player player = playing(PARADE).move("RRR");
    assertThat(player.state()).containsEntry("won", true).containsEntry("top", "green");
    assertThat(player.context.audio().sounds())
        .containsSubsequence(
            Stream.of(
                    Cue.CRUNCH,
                    Cue.SPLASH,
                    Cue.GATE,
                    Cue.RISE,
                    Cue.DOORS,
                    Cue.KNOCK,
                    Cue.SINK,
                    Cue.SPIN)
                .map(Cue::sound)
                .toList());
  }

  @Test
  void noTwoPiecesHaveTheSameShapeSoColourIsNeverTheOnlyCue() {
    Player player = playing(MutableLevel.blank(3, 2).level());
    var shapes = new ArrayList<List<Object>>();
    for (Piece piece : Piece.values()) {
      player.content.put(
          "test:qubi/a.level",
          LevelWriter.write(MutableLevel.blank(3, 2).paint(new Tile(2, 0), piece).level()));
      shapes.add(
          drawn(player.pass(1)).stream()
              .filter(each -> each.transform().m30() == 2 && each.transform().m32() == 0)
              .<Object>map(each -> List.of(each.mesh().positions(), each.transform()))
              .toList());
    }
    assertThat(shapes).noneMatch(List::isEmpty).doesNotHaveDuplicates();
  }

  @Test
  void undoAndRestartPutTheWholeBoardBack() {
    Player player = playing(PARADE);
    List<RecordingScene.Drawn> atStart = drawn(player);
    List<RecordingScene.Drawn> midway = drawn(player.move("RR"));
    assertThat(midway).isNotEqualTo(atStart);
    assertThat(drawn(player.press(Actions.UNDO, Actions.UNDO))).isEqualTo(atStart);
    assertThat(drawn(player.press(Actions.REDO, Actions.REDO))).isEqualTo(midway);
    assertThat(drawn(player.press(Actions.RESTART))).isEqualTo(atStart);
  }

  @Test
  void aGameThatIsRestoredInMidChangeLooksAndSoundsTheSame() {
    Player player = playing(PARADE);
    var inputs = new ArrayList<Input>();
    Stream.of(Actions.GHOSTS, Action.RIGHT, Action.RIGHT, Actions.UNDO)
        .map(Inputs::tap)
        .forEach(inputs::add);
    inputs.addAll(Collections.nCopies(150, Inputs.IDLE));
    DrawingContract.assertSurvivesRestores(
        player.provider, () -> new TestContext(player.context.launch(), player.content), inputs);
  }

  /** It was taken after a hint, in the second move, with a crate about to sink. */
  @Test
  void opensASnapshotOfVersion3() throws IOException {
    Player player = playing(PARADE);
    Snapshot.Builder snapshot = Snapshot.builder(3);
    for (String file : List.of("game.json", "origin.json", "level.level")) {
      snapshot.state(
          file.substring(0, file.indexOf('.')), Files.readAllBytes(FIXTURE.resolve(file)));
    }
    player.game = player.provider.restore(player.context, snapshot.build());
    assertThat(player.game.busy()).isTrue();
    assertThat(player.move("R").state()).containsEntry("won", true).containsEntry("stars", 2);
  }

  @Test
  void onlyAGameThatAnOlderBuildWouldLoseSomethingOfIsVersion3() {
    Player player = Player.playing(Levels.RED_ON_TOP).move("R");
    assertThat(player.game.snapshot().version()).isEqualTo(1);
    assertThat(player.press(Actions.HINT).game.snapshot().version()).isEqualTo(3);
    assertThat(playing(PARADE).game.snapshot().version()).isEqualTo(3);
  }

  @Test
  void aLevelWithNoTipExplainsItsPiece() {
    assertThat(playing(row(Piece.SNOW, Piece.PILLAR)).reads()).contains("A pillar rises");
  }

  @Test
  void aLevelTooLargeToSearchSaysSoAndIsWonForOneStar() {
    Player player = Player.playing(Levels.tooLarge()).press(Actions.HINT);
    assertThat(player.reads()).contains("Par unknown", "No hint").doesNotContain("cannot be won");
    assertThat(player.state()).containsEntry("gaveUp", true).containsEntry("winnable", true);
    assertThat(player.move("R".repeat(31) + "D".repeat(31)).reads())
        .contains("too large to have a par")
        .doesNotContain("Perfect");
    assertThat(player.tap(Actions.LEVELS).reads()).contains("★ 1 / 3", "best 62");
    assertThat(player.tap(Actions.EDIT).state()).containsEntry("gaveUp", true);
    assertThat(player.reads()).contains("Too many positions");
  }

  @Test
  void aGhostStandsWhereEachMoveEndsWithTheColourThatWouldBeOnTop() {
    Player player = Player.playing(Levels.drawn(".._ ... _..", "0 0", "2 2 slippery"));
    assertThat(ghosts(player)).isEmpty();
    assertThat(ghosts(player.tap(Actions.GHOSTS)))
        .containsExactlyInAnyOrder("2 0 red", "0 2 green");
    player.context.withSetting(Aids.GHOSTS, true);
    assertThat(ghosts(player)).isEmpty();
    assertThat(ghosts(player.tap(Actions.GHOSTS))).hasSize(2);
  }

  @Test
  void theViewFromAboveLooksStraightDownAndLastsFromLevelToLevel() {
    Player player = Player.withCampaign().start().tap(Actions.OVERVIEW).move("RD").tap(Action.USE);
    Camera camera = player.scene().views().get(0).camera();
    assertThat(camera.eye().sub(camera.target(), new Vector3f()).normalize().y)
        .isGreaterThan(0.9999f);
  }

  @Test
  void eachChapterHasItsOwnSkyAndMusicThatIsInThePack() {
    Player player = Player.withCampaign();
    List<Chapter> chapters = new Catalogue(player.content, List.of()).chapters();
    var skies = new ArrayList<Color>();
    for (Chapter chapter : chapters) {
      skies.add(
          player.start("level", chapter.levels().get(0).id()).scene().lighting().background());
      var piece = (Sound.Asset) player.context.audio().music().orElseThrow().sound();
      assertThat(player.content.find(piece.id())).isPresent();
    }
    assertThat(skies).doesNotHaveDuplicates();
  }

  private static List<String> ghosts(Player player) {
    return drawn(player).stream()
        .filter(each -> each.material().emission() > 0 && each.mesh().vertexCount() > 100)
        .map(
            each ->
                Math.round(each.transform().m30())
                    + " "
                    + Math.round(each.transform().m32())
                    + " "
                    + Player.topOf(each.mesh()))
        .toList();
  }
}
