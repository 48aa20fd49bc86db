package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.allocator.BucketAllocator;
import hotplate.api.asset.MeshData;
import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.storage.Folders;
import hotplate.api.storage.Storage;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.tiles.TileKind;
import hotplate.scheduler.TickScheduler;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.MemoryStorage;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Plays qubi through its inputs alone, as the host would. */
final class Player {
  static final Path CAMPAIGN = Path.of("src/main/resources/pack");

  /** For tests that save no level. */
  static final Path HOME = Path.of("target", "home");

  final FolderContent content;
  final Storage storage;
  final Path home;
  QubiProvider provider;
  TestContext context;
  Game game;

  Player(FolderContent content, Storage storage, Path home) {
    this.content = content;
    this.storage = storage;
    this.home = home;
    install(Levels.KINDS.all());
  }

  static Player withCampaign() {
    return new Player(new FolderContent().add("qubi", CAMPAIGN), new MemoryStorage(), HOME);
  }

  static Player withLevels(String... idsAndTexts) {
    var player = new Player(new FolderContent(), new MemoryStorage(), HOME);
    for (int i = 0; i < idsAndTexts.length; i += 2) {
      player.content.put(idsAndTexts[i].replace(":", ":qubi/") + ".level", idsAndTexts[i + 1]);
    }
    return player;
  }

  static Player playing(String level) {
    return withLevels("test:a", level).start("level", "test:a");
  }

  /** Stands for a swap to a provider that has these tiles. */
  void install(List<TileKind> kinds) {
    provider =
        new QubiProvider(
            new TickScheduler(new BucketAllocator()), Folders.under(home), kinds, List.of());
  }

  Player start() {
    return start(Map.of());
  }

  Player start(String option, String value) {
    return start(Map.of(option, value));
  }

  Player start(Map<String, String> options) {
    context = new TestContext(Launch.of("qubi", options), content, storage);
    game = provider.start(context);
    return this;
  }

  Player restore() {
    Snapshot snapshot = game.snapshot();
    game.close();
    game = provider.restore(context, snapshot);
    return this;
  }

  Player tick(Input input) {
    game.tick(input);
    return this;
  }

  Player pass(int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(Inputs.IDLE);
    }
    return this;
  }

  /** Presses actions a tick apart. */
  Player tap(Action... actions) {
    Stream.of(actions).forEach(action -> game.tick(Inputs.tap(action)));
    return this;
  }

  /** Presses actions, and waits for their moves to play out. */
  Player press(Action... actions) {
    tap(actions);
    for (int ticks = 0; game.busy(); ticks++) {
      assertThat(ticks).as("ticks for which the game is busy").isLessThan(100_000);
      pass(1);
    }
    return this;
  }

  Player move(String letters) {
    return press(Moves.read(letters).stream().map(Presses::action).toArray(Action[]::new));
  }

  Map<String, Object> state() {
    return game.state();
  }

  /** The level being played, as a file. */
  String levelText() {
    return new String(game.snapshot().part("level"), UTF_8);
  }

  RecordingScene scene() {
    var scene = new RecordingScene();
    game.describe(scene, 0);
    return scene;
  }

  /** All the text on the screen. */
  String reads() {
    return String.join(" ", scene().texts());
  }

  Matrix4fc cube() {
    return drawnCube().transform();
  }

  /** The cube as it is drawn: it is the one thing of its scale. */
  RecordingScene.Drawn drawnCube() {
    return scene().placed(RecordingScene.Drawn.class).stream()
        .filter(
            drawn ->
                Math.abs(drawn.transform().getScale(new Vector3f()).x - CubeAnimator.SIDE) < 1e-4)
        .findFirst()
        .orElseThrow();
  }

  /** The colour of the highest coloured corner of a cube's mesh. */
  static String topOf(MeshData cube) {
    String top = "";
    float highest = 0;
    for (int vertex = 0; vertex < cube.vertexCount(); vertex++) {
      var colour =
          new Vector3f(
              cube.colours().get(4 * vertex),
              cube.colours().get(4 * vertex + 1),
              cube.colours().get(4 * vertex + 2));
      float height = cube.positions().get(3 * vertex + 1);
      if (colour.get(colour.minComponent()) < 0.3f && height > highest) {
        highest = height;
        top = List.of("red", "green", "blue").get(colour.maxComponent());
      }
    }
    return top;
  }
}
