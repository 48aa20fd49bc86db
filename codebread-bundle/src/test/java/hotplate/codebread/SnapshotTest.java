package hotplate.codebread;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.MeshData;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  private static final String DRILL =
      Play.GALLEY.replace("#m.....#", "#m...C.#")
          + Play.incident("bake", 0, "")
          + Play.incident("fire", 0.5, "room = \"Hold\"")
          + Play.incident("meteor", 0, "")
          + "[shift.tuning]\nmeteor_warning_seconds = 1\n";

  @Test
  void aRunRestoredAtEveryTickKeepsItsDigestThroughABakeAFireAndABreach() {
    var launch = new Launch("codebread", Map.of("shift", "test:galley"), 2, 2, 5);
    List<Action> buttons =
        List.of(
            Action.UP,
            Action.DOWN,
            Action.LEFT,
            Action.RIGHT,
            Action.USE,
            Actions.DROP,
            Actions.NEXT);
    FolderContent content = Packs.base().put(Play.FILE, DRILL);
    GameContract.assertRestoresAtEveryTick(
        new CodeBread(new PlainScheduler(), List.of()),
        () -> new TestContext(launch, content).withAir(new CpuFluid()),
        Inputs.random(5, buttons, 2, 420));
  }

  @ParameterizedTest
  @CsvSource({"shift, test:galley", "select, true"})
  void aGameThatGoesBackPlaysOnAsItDidBefore(String option, String value) {
    var launch = new Launch("codebread", Map.of(option, value), 2, 2, 5);
    FolderContent content = Packs.base().put(Play.FILE, DRILL);
    List<Action> buttons = List.of(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.USE);
    GameContract.assertPlaysOnFromOlderSnapshots(
        new CodeBread(new PlainScheduler(), List.of()),
        () -> new TestContext(launch, content).withAir(new StillAir()),
        Inputs.random(5, buttons, 2, 120));
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"rush-hour, 0, 4", "tutorial, 2, 0", "drill, 3, 1"})
  void soDoesALongRunThroughTheScreens(String shift, int players, int bots) {
    var launch = new Launch("codebread", Map.of("shift", shift), players, bots, 3);
    FolderContent content = Packs.base();
    GameContract.assertRestoresAtEveryTick(
        new CodeBread(new PlainScheduler(), List.of()),
        () -> new TestContext(launch, content).withAir(new StillAir()),
        Inputs.random(3, Actions.CONTROLS.actions(), players, players == 0 ? 5400 : 1500));
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "0, 4"})
  void theDrillIsInMidBakeFireAndVentAfterFiveSeconds(int players, int bots) {
    try (Play play = Play.shift("drill", players, bots, 1, new CpuFluid())) {
      play.idle(5);

      assertThat(play.game.state())
          .containsEntry("baking", 1)
          .containsEntry("fires", 1)
          .containsEntry("breaches", 1);
    }
  }

  @Test
  void aGameDrawsTheMeshesThatAnEarlierOneOfItsProviderHasBuilt() {
    var launch = new Launch("codebread", Map.of("shift", "drill"), 2, 1, 1);
    var context = new TestContext(launch, Packs.base()).withAir(new StillAir());
    Snapshot recent;
    try (Game old = new CodeBread(new PlainScheduler(), List.of()).start(context)) {
      recent = old.snapshot();
    }
    var next = new CodeBread(new PlainScheduler(), List.of());
    var rehearsed = new RecordingScene();
    var played = new RecordingScene();

    try (Game rehearsal = next.restore(context, recent)) {
      rehearsal.describe(rehearsed, 1);
    }

    try (Game game = next.restore(context, recent)) {
      game.describe(played, 1);
      assertThat(game.snapshot().digest()).isEqualTo(recent.digest());
    }
    assertThat(Set.copyOf(meshes(played))).isNotEmpty().isEqualTo(Set.copyOf(meshes(rehearsed)));
  }

  private static List<MeshData> meshes(RecordingScene scene) {
    return scene.placed(RecordingScene.Drawn.class).stream()
        .map(RecordingScene.Drawn::mesh)
        .toList();
  }

  @Test
  void aFileAddedWhileTheGameWasClosedCounts() {
    try (Play play = Play.galley(1, "")) {
      play.content.put("test:codebread/more.toml", "[tuning]\nwalk_speed = 1");
      play.reopen();

      assertThat(play.shiftState().knob(Knob.WALK_SPEED)).isOne();
    }
  }

  @Test
  void aShiftOutlivesItsPackAndSaysWhatIsMissing() {
    try (Play play = Play.galley(1, "")) {
      play.bakeMarinara(0);
      String digest = play.game.snapshot().digest();
      play.content.remove("test:");
      play.reopen();
      play.reopen();

      assertThat(play.game.snapshot().digest()).isEqualTo(digest);
      assertThat(play.context.notices()).last().asString().startsWith("The pack test is missing.");
    }
  }

  @Test
  void anItemWhoseKindIsGoneIsKeptForItsReturn() {
    String withPepper =
        Play.GALLEY
            .replace("\"extinguisher\"", "\"pepper\"")
            .replace("[shift]", "[items.pepper]\n[shift]");
    try (Play play = Play.of(withPepper, 1, 0, new StillAir())) {
      play.use(0, "pepper");
      play.content.put(Play.FILE, Play.GALLEY);
      play.reopen();
      assertThat(play.person(0).inventory.items.get(0).name()).isEqualTo("Unknown item");

      play.content.put(Play.FILE, withPepper);
      play.idle(0.1);
      assertThat(play.person(0).inventory.items.get(0).name()).isEqualTo("Pepper");
    }
  }

  @Test
  void storedScoresDoNotReachTheDigest() throws IOException {
    var scored = new MemoryStorage();
    scored.write("scores.json", Fixtures.read("scores-1.json"));
    Launch launch = Launch.of("codebread", Map.of());
    try (var fresh = new Play(Packs.base(), launch, new StillAir(), new MemoryStorage());
        var seasoned = new Play(Packs.base(), launch, new StillAir(), scored)) {
      assertThat(seasoned.game.viewModel().best()).isEqualTo(new Best(312, 3));
      assertThat(seasoned.game.snapshot().digest()).isEqualTo(fresh.game.snapshot().digest());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"best\": {\"a",
        "{\"version\": 2, \"best\": {}}",
        "{\"version\": 1, \"best\": {\"a\": null}}"
      })
  void scoresThatCannotBeUsedAreReportedAndLeftAlone(String text) {
    var storage = new MemoryStorage();
    storage.write("scores.json", text.getBytes(UTF_8));
    FolderContent content = Packs.base().put(Play.FILE, Play.GALLEY + "seconds = 1");
    try (var play =
        new Play(
            content,
            Launch.of("codebread", Map.of("shift", "test:galley")),
            new StillAir(),
            storage)) {
      play.until(2, play.game::finished);

      assertThat(storage.read("scores.json").orElseThrow()).isEqualTo(text.getBytes(UTF_8));
      assertThat(play.context.notices()).first().asString().contains("scores.json", "not saved");
    }
  }

  @Test
  void aSnapshotOfFormatOneOpensAndPlaysOn() throws IOException {
    try (Game game = Fixtures.restore(Fixtures.formatOne(Map.of()))) {
      assertThat(game.state())
          .containsEntry("baking", 1)
          .containsEntry("fires", 1)
          .containsEntry("breaches", 1);
      for (int tick = 0; tick < 300; tick++) {
        game.tick(Inputs.IDLE);
      }
      assertThat(game.state())
          .as("its crewmate goes on with the patch")
          .containsEntry("breaches", 0);
    }
  }

  @Test
  void anOldSaveKeepsItsShipAndKitchenUntilTheShiftIsRestarted() throws IOException {
    try (var first = (CodeBreadGame) Fixtures.restore(Fixtures.formatOne(Map.of()));
        var game = (CodeBreadGame) Fixtures.restore(first.snapshot())) {
      ShiftState old = game.shiftState();
      assertThat(old.catalog().items()).doesNotContainKey(Catalog.DOUGH);
      assertThat(old.world().crew.get(0).inventory.pockets).isEqualTo(5);
      assertThat(old.knob(Knob.OVEN_OXYGEN_RATE)).isZero();

      game.tick(Inputs.tap(Actions.RESTART));
      assertThat(game.shiftState().catalog().items()).containsKey(Catalog.DOUGH);
    }
  }

  @Test
  void theTutorialKeepsTheBestScoreThatWasMadeOnItsOldShip() {
    var storage = new MemoryStorage();
    storage.write(
        "scores.json",
        """
        {"best": {"codebread:tutorial on codebread:doughnut": {"score": 32, "stars": 3}}, "version": 1}
        """
            .getBytes(UTF_8));
    try (var play =
        new Play(
            Packs.base(),
            Launch.of("codebread", Map.of("shift", "tutorial")),
            new StillAir(),
            storage)) {
      assertThat(play.game.viewModel().best()).isEqualTo(new Best(32, 3));
    }
  }
}
