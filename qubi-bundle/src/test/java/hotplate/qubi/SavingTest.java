package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.Win;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
  private static final Path FIXTURES = Path.of("src/test/resources/version-1");
  private static final String ONE = "name One\n" + Levels.drawn("...", "0 0", "2 0 slippery");
  private static final String TWO = "name Two\n" + Levels.drawn("....", "0 0", "3 0 slippery");

  @ParameterizedTest
  @CsvSource({"level, test:a", "mode, levels", "mode, editor", "mode, endless"})
  void aRunRestoredAtEveryTickEndsAsAnUndisturbedOne(String option, String value) {
    Player player =
        Player.withLevels("test:a", LevelWriter.write(Levels.random(7, 6)), "test:b", ONE);
    var actions = new ArrayList<>(Actions.CONTROLS.actions());
    actions.remove(Actions.SAVE);
    if (!value.equals("editor")) {
      actions.remove(Action.BACK);
    }
    Supplier<GameContext> contexts =
        () -> new TestContext(Launch.of("qubi", Map.of(option, value)), player.content);
    List<Input> inputs = Inputs.random(3, actions, 1, 400);
    GameContract.assertRestoresAtEveryTick(player.provider, contexts, inputs);
    GameContract.assertPlaysOnFromOlderSnapshots(player.provider, contexts, inputs);
  }

  @Test
  void aRestoredGameLooksTheSameThroughMovesWinsAndTheNextLevel() {
    Player steady = Player.withLevels("a:1", Levels.RED_ON_TOP, "a:2", ONE).start();
    Player restored = Player.withLevels("a:1", Levels.RED_ON_TOP, "a:2", ONE).start();
    for (Player player : List.of(steady, restored)) {
      player.tap(Action.RIGHT, Action.DOWN, Actions.UNDO, Actions.REDO, Action.DOWN, Action.RIGHT);
    }
    for (int tick = 0; tick < 230; tick++) {
      Input input = tick == 180 ? Inputs.tap(Action.USE) : Inputs.IDLE;
      steady.tick(input);
      restored.tick(input).restore();
      assertThat(restored.game.snapshot().digest()).isEqualTo(steady.game.snapshot().digest());
      assertThat(restored.cube().getTranslation(new Vector3f()))
          .isEqualTo(steady.cube().getTranslation(new Vector3f()));
      assertThat(restored.scene().views().get(0).camera())
          .isEqualTo(steady.scene().views().get(0).camera());
    }
    assertThat(restored.state()).containsEntry("name", "One");
    assertThat(restored.context.audio().sounds()).isEqualTo(steady.context.audio().sounds());
  }

  @Test
  void progressSurvivesLevelsBeingAddedRenamedAndReordered() {
    Player player = Player.withLevels("a:1", ONE, "a:2", TWO).start().move("R");
    assertThat(player.start().state()).containsEntry("name", "Two");
    player
        .content
        .put("a:qubi/1.level", Levels.RED_ON_TOP)
        .put("a:qubi/0.level", ONE.replace("One", "Uno"));
    assertThat(player.start().state()).containsEntry("name", "Red on top");
    assertThat(player.tap(Action.BACK).reads()).contains("★ 3 / 9");
  }

  @Test
  void aWorseWinLeavesTheBestScore() {
    Player player = Player.playing(Levels.drawn("___", "0 0", "2 0 dry"));
    Function<String, String> listAfter =
        moves -> player.start("level", "test:a").move(moves).tap(Action.BACK).reads();
    assertThat(listAfter.apply("RLRLRR")).contains("★ 1 / 3", "best 6, par 2");
    assertThat(listAfter.apply("RLRR")).contains("★ 2 / 3");
    assertThat(listAfter.apply("RR")).contains("★ 3 / 3");
    assertThat(listAfter.apply("RLRR")).contains("★ 3 / 3", "best 2");
  }

  @Test
  void aReplayDoesNotDependOnTheProgressOfTheMachine() {
    Player novice = Player.withLevels("a:1", ONE, "a:2", TWO, "a:3", Levels.RED_ON_TOP).start();
    Player veteran = Player.withLevels("a:1", ONE, "a:2", TWO, "a:3", Levels.RED_ON_TOP);
    veteran
        .start("level", "a:2")
        .move("R")
        .start("edit", "a:2")
        .tap(Action.RIGHT, Action.USE, Action.BACK);
    veteran.start();
    veteran.game = veteran.provider.restore(veteran.context, novice.game.snapshot());
    for (Player player : List.of(novice, veteran)) {
      player.move("R").tap(Action.USE, Action.BACK, Actions.EDIT);
    }
    assertThat(veteran.state()).containsEntry("name", "Two").containsEntry("screen", "editor");
    assertThat(veteran.game.snapshot().digest()).isEqualTo(novice.game.snapshot().digest());
  }

  @Test
  void removingAPackBreaksNeitherASaveNorItsProgress() {
    Player player = Player.withLevels("a:1", ONE, "a:2", Levels.RED_ON_TOP, "b:1", TWO).start();
    player.move("R").tap(Action.USE).move("RD");
    player.content.remove("a:");
    assertThat(player.restore().move("DR").state()).containsEntry("won", true);
    assertThat(player.context.notices())
        .singleElement()
        .asString()
        .contains("a:2 is no longer there");
    player.start().move("R");
    player.content.put("a:qubi/1.level", ONE).put("a:qubi/2.level", Levels.RED_ON_TOP);
    assertThat(player.start("mode", "levels").reads()).contains("★ 6 / 6");
  }

  @Test
  void aSaveWaitsForAMissingTileAndGoesOnWhenItIsBack() {
    Player player = Player.playing(Levels.RED_ON_TOP + "begin pits\n0 2\nend pits").move("RD");
    String digest = player.game.snapshot().digest();
    player.install(List.of());
    assertThat(player.restore().move("D").reads()).contains("'pits'");
    player.install(List.of(Levels.PIT));
    assertThat(player.restore().game.snapshot().digest()).isEqualTo(digest);
    assertThat(player.move("DR").state()).containsEntry("won", true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"version\": 1, \"sco",
        "{\"version\": 2}",
        "{\"version\": 1, \"scores\": null}",
        "{\"version\": 1, \"scores\": {\"a\": {\"par\": 4}}}",
        "{\"version\": 1, \"longestEndlessRun\": -1}"
      })
  void damagedProgressIsReportedAndLeftUntouched(String file) {
    Player player = Player.withLevels("a:1", ONE);
    player.storage.write("progress.json", file.getBytes(UTF_8));
    assertThat(player.start().move("R").state()).containsEntry("won", true);
    assertThat(player.context.notices()).singleElement().asString().contains("progress.json");
    assertThat(player.storage.read("progress.json")).hasValue(file.getBytes(UTF_8));
  }

  @Test
  void twoCopiesAtOnceKeepEachOthersWins() {
    Player first = Player.withLevels("a:1", ONE, "a:2", TWO).start();
    new Player(first.content, first.storage, first.home).start("level", "a:2").move("R");
    assertThat(first.move("R").start("mode", "levels").reads()).contains("★ 6 / 6");
  }

  @Test
  void opensProgressOfVersion1() throws IOException {
    Player player = Player.withLevels("a:1", Levels.RED_ON_TOP, "a:2", ONE);
    player.storage.write("progress.json", Files.readAllBytes(FIXTURES.resolve("progress.json")));
    assertThat(player.start().state()).containsEntry("name", "One");
    assertThat(player.tap(Action.BACK).reads()).contains("★ 3 / 6");
  }

  @Test
  void opensProgressWithTheKeysOfRelease110() throws IOException {
    Player player = Player.withLevels("a:1", ONE).start();
    player.storage.write(
        "progress.json",
        Files.readAllBytes(FIXTURES.resolveSibling("release-1.1.0/progress.json")));

    var progress = new Progress(player.context);

    assertThat(progress.best("a")).hasValue(new Win(5, 4, false));
    assertThat(progress.best("b")).hasValue(new Win(7, 7, true));
    assertThat(progress.best("c")).hasValue(new Win(31, 0, false));
    assertThat(progress.latest()).isEqualTo("qubi:points");
    assertThat(progress.longestEndlessRun()).isEqualTo(12);
  }

  /** It was taken in mid-flip with a press waiting, while trying a level with unsaved edits. */
  @Test
  void opensASnapshotOfVersion1() throws IOException {
    Player player = Player.withLevels("a:1", ONE).start();
    player.game = player.provider.restore(player.context, fixture(1, UnaryOperator.identity()));
    assertThat(player.game.busy()).isTrue();
    assertThat(player.move("R").state()).containsEntry("won", true).containsEntry("moves", 4);
    assertThat(player.tap(Action.BACK).reads()).contains("Red on top", "unsaved changes");
    assertThat(player.tap(Actions.UNDO).reads()).doesNotContain("unsaved changes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"made\":2|\"made\":9",
        "\"x\":3|\"x\":300",
        "\"RD\"|\"R?\"",
        "\"applied\":1|\"applied\":7",
        "}|]"
      })
  void refusesADamagedSnapshot(String good, String bad) throws IOException {
    Player player = Player.withLevels("a:1", ONE).start();
    Snapshot damaged = fixture(1, text -> text.replace(good, bad));
    assertThatThrownBy(() -> player.provider.restore(player.context, damaged))
        .isInstanceOf(ProblemException.class);
  }

  @Test
  void refusesANewerSnapshot() throws IOException {
    Player player = Player.withLevels("a:1", ONE).start();
    Snapshot newer = fixture(4, UnaryOperator.identity());
    assertThatThrownBy(() -> player.provider.restore(player.context, newer))
        .hasMessageContaining("newer version");
  }

  @Test
  void startingReadsOnlyTheLevelThatIsPlayed() {
    var content = new FolderContent().add("qubi", Player.CAMPAIGN);
    for (int i = 0; i < 10_000; i++) {
      content.put("p" + i / 50 + ":qubi/" + i + ".level", ONE);
    }
    var read = new TreeSet<String>();
    var context =
        new TestContext(Launch.of("qubi", Map.of()), noting(content, Content.class, read));
    Player.withCampaign().provider.start(context).tick(Inputs.IDLE);
    assertThat(read).containsExactly("qubi:qubi/chapters.txt", "qubi:qubi/first-slide.level");
  }

  /** Wraps content, and the files that it lists, to note the ids of those that are read. */
  private static <T> T noting(T target, Class<T> type, Set<String> read) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (target instanceof ContentFile file
              && Set.of("bytes", "text").contains(method.getName())) {
            read.add(file.id());
          }
          Object result = method.invoke(target, arguments);
          return result instanceof List<?> files
              ? files.stream()
                  .map(file -> noting((ContentFile) file, ContentFile.class, read))
                  .toList()
              : result;
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Snapshot fixture(int version, UnaryOperator<String> change) throws IOException {
    Snapshot.Builder snapshot = Snapshot.builder(version);
    for (String file :
        List.of("game.json", "level.level", "origin.json", "editor.json", "destination.json")) {
      String text = change.apply(Files.readString(FIXTURES.resolve("snapshot").resolve(file)));
      snapshot.state(file.substring(0, file.indexOf('.')), text.getBytes(UTF_8));
    }
    return snapshot.build();
  }
}
