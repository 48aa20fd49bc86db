package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.editor.Toolbox;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Finish;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Special;
import hotplate.qubi.rules.Terrain;
import hotplate.qubi.save.Drafts;
import hotplate.qubi.tiles.Colour;
import hotplate.qubi.tiles.Ground;
import hotplate.qubi.tiles.Tile;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
  @TempDir Path home;
  private Player player;
  private Path file;

  @BeforeEach
  void makePlayer() {
    player =
        new Player(new FolderContent().add("qubi", Player.CAMPAIGN), new MemoryStorage(), home);
    file = home.resolve("mine.level");
  }

  @Test
  void paintsWithKeysShowsTheParAndSavesANewFile() throws IOException {
    player.start("edit", file.toString());
    assertThat(player.reads()).contains("Par 2", "mine.level", "not saved yet");
    player.tap(Action.RIGHT, Action.USE, Action.LEFT, Action.DOWN, Action.USE);
    assertThat(player.reads()).contains("No solution", "unsaved changes");
    player.tap(Actions.PREVIOUS, Action.USE, Actions.SAVE);
    assertThat(player.reads()).contains("Par 3", "saved").doesNotContain("unsaved");
    assertThat(saved().row(0) + saved().row(1)).isEqualTo(".#......._........");
    assertThat(player.storage.names("drafts/")).isEmpty();
  }

  @Test
  void aDragOfTheMouseIsOneStrokeWithNoGaps() throws IOException {
    player.start("edit", file.toString()).tick(Inputs.click(Toolbox.SLOT_AREA + 1));
    player
        .tick(mouse(1, 3, Pointer.Button.PRIMARY, true))
        .tick(mouse(7, 3, Pointer.Button.PRIMARY, false));
    player.pass(1).tick(mouse(4, 3, Pointer.Button.SECONDARY, true)).pass(1).tap(Actions.SAVE);
    assertThat(saved().row(3)).isEqualTo(".___.___.");
    player.tap(Actions.UNDO, Actions.UNDO, Actions.SAVE);
    assertThat(saved().row(3)).isEqualTo(".........");
    player.tap(Actions.REDO, Actions.SAVE);
    assertThat(saved().row(3)).isEqualTo("._______.");
  }

  @Test
  void atALargeInterfaceScaleTheBoardIsClearOfThePanelsAndStillPainted() throws IOException {
    player.start("edit", file.toString()).tick(Inputs.click(Toolbox.SLOT_AREA + 1));
    var scene = new RecordingScene(853, 480);
    player.game.describe(scene, 0);
    var corner = new Vector2f();
    for (int i = 0; i < 4; i++) {
      scene.views().get(0).project(i % 2 * 9 - 0.5f, 0, (i < 2 ? 0 : 7) - 0.5f, corner);
      assertThat(corner.x).isBetween(237f, 616f);
      assertThat(corner.y).isBetween(92f, 358f);
    }
    player.tick(mouse(scene, 8, 0, Pointer.Button.PRIMARY, true)).pass(1);
    player.tick(mouse(scene, 0, 6, Pointer.Button.PRIMARY, true)).pass(1).tap(Actions.SAVE);
    assertThat(saved().row(0) + saved().row(6)).isEqualTo("........__........");
  }

  @Test
  void atTheLargestInterfaceScaleTheToolsCanStillBeToldApart() {
    var scene = new RecordingScene(640, 360);
    player.start("edit", file.toString()).game.describe(scene, 0);
    assertThat(scene.canvas().marks(RecordingCanvas.Kind.HIT_AREA))
        .filteredOn(mark -> mark.name().startsWith(Toolbox.SLOT_AREA))
        .isNotEmpty()
        .allMatch(mark -> mark.box().width() >= 20);
  }

  @Test
  void aHeldKeyRepeatsAndPaintsALine() throws IOException {
    player.start("edit", file.toString()).tap(Action.DOWN, Action.USE);
    for (int tick = 0; tick < 90; tick++) {
      player.tick(Inputs.hold(0, Action.USE, Action.RIGHT));
    }
    player.tap(Actions.SAVE);
    assertThat(saved().row(1)).isEqualTo("#########");
  }

  @Test
  void setsTheFinishAndTilesFromOtherBundles() throws IOException {
    player.start("edit", file.toString()).tap(Action.RIGHT, Actions.NEXT, Actions.NEXT);
    player
        .tap(Action.USE, Action.USE, Action.USE)
        .tick(Inputs.click(Toolbox.SLOT_AREA + 1))
        .tap(Action.USE);
    player.tick(Inputs.click(Toolbox.SLOT_AREA + 7)).tap(Action.DOWN, Action.USE, Actions.SAVE);
    assertThat(saved().finish()).isEqualTo(new Finish(new Tile(1, 0), Ground.DRY, Colour.GREEN));
    assertThat(saved().specials())
        .containsExactly(new Special(Levels.PIT, List.of(new Tile(1, 1))));
    assertThat(player.scene().placed(RecordingScene.PlacedModel.class)).hasSize(1);
  }

  @Test
  void resizesAndRenamesInThePanelAndKeepsComments() throws IOException {
    Files.writeString(file, "// By me\n" + Levels.RED_ON_TOP);
    player.start("edit", file.toString()).tap(Actions.EDIT, Action.DOWN, Action.DOWN, Action.USE);
    // E types a letter, and is also bound to use.
    player.tick(new Input(Inputs.tap(Action.USE).players(), Pointer.NONE, "\b\b\bice"));
    player.tap(Action.USE, Action.DOWN, Action.LEFT, Action.DOWN, Action.RIGHT, Actions.SAVE);
    assertThat(saved()).hasToString("'Red on ice', 4 by 4");
    assertThat(saved().finish().tile()).isEqualTo(new Tile(3, 2));
    assertThat(file).content().startsWith("// By me\n");
    player.tap(Actions.UNDO, Actions.UNDO, Actions.UNDO, Actions.SAVE);
    assertThat(saved()).isEqualTo(Levels.read(Levels.RED_ON_TOP));
  }

  @Test
  void triesTheLevelAtOnceAndEarnsNoStars() {
    player.start("mode", "editor").tap(Action.RIGHT, Action.USE, Actions.TRY);
    assertThat(player.move("RDR").state()).containsEntry("won", true).containsEntry("moves", 2);
    assertThat(player.tap(Action.USE).state()).containsEntry("screen", "editor");
    assertThat(player.storage.read("progress.json")).isEmpty();
  }

  @Test
  void unsavedWorkSurvivesASwapAndQuitting() throws IOException {
    player.start("edit", file.toString()).tap(Action.RIGHT, Action.USE, Action.RIGHT, Action.USE);
    player.restore().tap(Actions.UNDO).game.close();
    assertThat(file).doesNotExist();
    player.start("edit", file.toString()).tap(Actions.SAVE);
    assertThat(saved().row(0)).isEqualTo(".#.......");
  }

  @Test
  void aSwapJustAfterAStrokeStillKeepsIt() {
    player.start("mode", "levels").tap(Actions.EDIT, Action.RIGHT, Action.USE).restore();
    assertThat(player.tap(Action.BACK, Actions.EDIT).reads()).contains("unsaved changes");
  }

  @Test
  void unsavedWorkReachesTheDiskAfterAPauseInCaseOfAKill() {
    player.start("mode", "editor").tap(Action.RIGHT, Action.USE);
    assertThat(player.game.idle()).isFalse();
    assertThat(player.pass(60).game.idle()).isTrue();
    assertThat(player.start("mode", "editor").reads()).contains("unsaved changes");
  }

  @Test
  void aDraftThatNeedsAMissingTileIsKeptForItsReturn() {
    player.start("mode", "editor").tap(Actions.PREVIOUS, Actions.PREVIOUS, Actions.PREVIOUS);
    player.tap(Action.RIGHT, Action.USE, Action.BACK).install(List.of());
    player.start("mode", "editor").tap(Action.DOWN, Action.USE, Action.BACK);
    assertThat(player.context.notices().get(0)).contains("'portals'");
    player.install(Levels.KINDS.all());
    assertThat(player.start("mode", "editor").scene().placed(RecordingScene.PlacedModel.class))
        .hasSize(1);
  }

  @Test
  void workBegunBesideADraftThatCannotBeOpenedOutlastsThatDraft() {
    String faulty = Drafts.nameFor("");
    player.storage.write(faulty, "oops".getBytes(UTF_8));
    player.start("mode", "editor").tap(Action.DOWN, Action.USE, Action.BACK);
    player.storage.delete(faulty);
    assertThat(player.start("mode", "editor").reads()).contains("unsaved changes");
  }

  @Test
  void aDraftThatTheDiskRefusesIsLeftAloneAndHidesNoOther() {
    var storage = new SealedStorage();
    player = new Player(player.content, storage, home);
    for (String id : List.of("qubi:brakes", "qubi:first-slide")) {
      player.start("edit", id).tap(Actions.NEXT, Action.RIGHT, Action.USE, Action.BACK);
    }
    List<String> drafts = storage.names("drafts/");
    List<byte[]> before = drafts.stream().map(name -> storage.read(name).orElseThrow()).toList();
    storage.unreadable.add(drafts.get(0));
    var unsaved = new ArrayList<Boolean>();
    for (String id : List.of("qubi:brakes", "qubi:first-slide")) {
      unsaved.add(player.start("edit", id).reads().contains("unsaved changes"));
      player.tap(Actions.SAVE);
    }
    storage.unreadable.clear();
    assertThat(unsaved).containsExactlyInAnyOrder(true, false);
    assertThat(storage.read(drafts.get(0))).hasValue(before.get(0));
  }

  @Test
  void workAfterTheFirstSaveComesBackWithTheLevelThatWasSaved() {
    player.start("mode", "editor").tap(Action.RIGHT, Action.USE, Actions.SAVE);
    player.tap(Action.RIGHT, Action.USE, Action.BACK);
    player.content.add(ownPack(player), home.resolve("packs").resolve(ownPack(player)));
    assertThat(player.start("edit", ownPack(player) + ":my-level").reads())
        .contains("unsaved changes");
    assertThat(player.start("mode", "editor").reads()).contains("not saved yet");
  }

  @Test
  void saysSoIfNoPuzzleFitsTheBoard() throws IOException {
    Files.writeString(file, Levels.drawn("..", "0 0", "1 0 dry"));
    player.start("edit", file.toString()).tick(Inputs.click("panel#5"));
    assertThat(player.context.notices()).singleElement().asString().contains("No puzzle");
  }

  @Test
  void aLevelOfTheCampaignIsSavedAsACopyInThePlayersOwnPack() {
    for (int copy = 0; copy < 2; copy++) {
      player.start("mode", "levels").tap(Actions.EDIT, Actions.SAVE, Actions.SAVE, Action.BACK);
      assertThat(player.state()).containsEntry("screen", "levels");
    }
    Path pack = home.resolve("packs").resolve(ownPack(player));
    assertThat(pack.resolve("pack.toml")).content().contains("id = \"" + ownPack(player) + "\"");
    assertThat(pack.resolve("qubi").toFile().list())
        .containsExactlyInAnyOrder("first-slide.level", "first-slide-2.level");
  }

  @Test
  void aFriendsPackHasAnotherIdAndItsLevelsAreSavedAsCopies() throws IOException {
    var friend = new Player(new FolderContent(), new MemoryStorage(), home.resolve("friend"));
    friend.start("mode", "editor").restore().tap(Actions.SAVE);
    Path theirs = friend.home.resolve("packs").resolve(ownPack(friend));
    String before = Files.readString(theirs.resolve("qubi/my-level.level"));

    player.content.add(ownPack(friend), theirs);
    player.start("edit", ownPack(friend) + ":my-level").tap(Action.RIGHT, Action.USE, Actions.SAVE);
    assertThat(ownPack(player)).matches("my-levels-[a-z0-9]{6}").isNotEqualTo(ownPack(friend));
    assertThat(theirs.resolve("qubi/my-level.level")).hasContent(before);
    assertThat(home.resolve("packs").toFile().list()).containsExactly(ownPack(player));
  }

  @Test
  void thePackThatTheFirstReleaseMadeIsStillSavedInPlace() throws IOException {
    file = Files.createDirectories(home.resolve("packs/my-levels/qubi")).resolve("old.level");
    Files.writeString(file, Levels.drawn("...", "0 0", "2 0 dry"));
    player.content.add("my-levels", home.resolve("packs/my-levels"));
    player.start("edit", "my-levels:old").tap(Action.RIGHT, Action.USE, Actions.SAVE);
    assertThat(saved().row(0)).isEqualTo(".#_");
  }

  @Test
  void anotherAuthorsSolutionIsHiddenUntilTheLevelIsWon() {
    player.start("mode", "levels").tap(Actions.EDIT);
    assertThat(player.reads()).contains("Par 2", "Win the level").doesNotContain("→↓");
    assertThat(player.tap(Actions.SAVE).restore().reads()).doesNotContain("→↓");
    player.start().move("RD").tap(Actions.REMIX);
    assertThat(player.reads()).contains("→↓").doesNotContain("Win the level");
  }

  @Test
  void aPieceChangesItsColourWhenPaintedAgainAndTheToolKeepsIt() throws IOException {
    player.start("edit", file.toString()).tap(Actions.NEXT, Actions.NEXT, Actions.NEXT);
    assertThat(player.reads()).contains("Red gate");
    player.tap(Action.RIGHT, Action.USE, Action.USE).restore().tap(Action.RIGHT, Action.USE);
    player.tap(Actions.VARIANT, Action.RIGHT, Action.USE);
    player
        .tick(Inputs.click(Toolbox.VARIANT_AREA + "red-gates"))
        .tap(Action.RIGHT, Action.USE, Actions.SAVE);
    assertThat(saved().pieces())
        .isEqualTo(
            Map.of(
                Piece.GREEN_GATE, List.of(new Tile(1, 0), new Tile(2, 0)),
                Piece.BLUE_GATE, List.of(new Tile(3, 0)),
                Piece.RED_GATE, List.of(new Tile(4, 0))));
    player.tap(Actions.UNDO, Actions.UNDO, Actions.UNDO, Actions.UNDO, Actions.SAVE);
    assertThat(saved().pieces()).isEqualTo(Map.of(Piece.RED_GATE, List.of(new Tile(1, 0))));
  }

  @Test
  void everyPieceCanBePainted() throws IOException {
    player.start("edit", file.toString()).tap(Actions.NEXT, Actions.NEXT);
    for (Piece.Family family : Piece.Family.values()) {
      player.tap(Actions.NEXT);
      for (Piece piece : family.variants()) {
        int cell = 1 + List.of(Piece.values()).indexOf(piece);
        player.tick(mouse(cell % 9, cell / 9, Pointer.Button.PRIMARY, true)).tap(Actions.VARIANT);
      }
    }
    assertThat(player.tap(Actions.SAVE).reads()).contains("no twin");
    assertThat(saved().pieces()).containsOnlyKeys(Piece.values());
  }

  @Test
  void aFailedSaveSaysSoAndKeepsTheWork() throws IOException {
    player.start("edit", file.toString()).tap(Action.RIGHT, Action.USE);
    Files.createDirectories(file.resolve("in the way"));
    assertThat(player.tap(Actions.SAVE).reads()).contains("unsaved changes");
    assertThat(player.context.notices()).singleElement().asString().contains("cannot be written");
  }

  @Test
  void aFaultyFileIsRefusedAndLeftAlone() throws IOException {
    Files.writeString(file, Levels.RED_ON_TOP + "oops");
    assertThatThrownBy(() -> player.start("edit", file.toString()))
        .hasMessageContaining("mine.level:21");
    assertThat(file).content().endsWith("oops");
  }

  @Test
  void anyEditsLeaveALevelThatReadsBack() {
    var random = new SplittableRandom(1);
    MutableLevel board = MutableLevel.blank(3, 3);
    for (int i = 0; i < 5000; i++) {
      var tile = new Tile(random.nextInt(4), random.nextInt(4));
      switch (random.nextInt(5)) {
        case 0 -> board.paint(tile, List.of(Terrain.values()).get(random.nextInt(3)));
        case 1 -> board.paint(tile, Levels.KINDS.all().get(random.nextInt(4)));
        case 2 -> board.start(tile);
        case 3 -> board.finish(tile, null);
        default -> board.resize(tile.x(), tile.y());
      }
      assertThat(Levels.read(LevelWriter.write(board.level()))).isEqualTo(board.level());
    }
  }

  private static String ownPack(Player player) {
    return new String(player.storage.read("own-pack").orElseThrow(), UTF_8);
  }

  private Level saved() throws IOException {
    return Levels.read(Files.readString(file));
  }

  /** The mouse over where a tile is drawn. */
  private Input mouse(int x, int y, Pointer.Button button, boolean goesDown) {
    return mouse(player.scene(), x, y, button, goesDown);
  }

  private static Input mouse(
      RecordingScene scene, int x, int y, Pointer.Button button, boolean goesDown) {
    var point = new Vector2f();
    assertThat(scene.views().get(0).project(x, 0, y, point)).isTrue();
    float width = scene.canvas().width();
    float height = scene.canvas().height();
    var pointer =
        new Pointer(
            point.x / width,
            point.y / height,
            width / height,
            scene.hit(point.x / width, point.y / height).orElse(""),
            true,
            Set.of(button),
            goesDown ? Set.of(button) : Set.of(),
            0);
    return new Input(Inputs.IDLE.players(), pointer, "");
  }
}
