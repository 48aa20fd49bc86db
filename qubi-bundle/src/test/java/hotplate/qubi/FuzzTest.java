package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.editor.Toolbox;
import hotplate.qubi.save.Progress;
import hotplate.testkit.Damage;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.TestContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What qubi stores is damaged from a seed: it is then refused and left alone, or else it plays. */
class FuzzTest {
  private static final String PITTED = Levels.RED_ON_TOP + "begin pits\n0 2\nend pits";
  private static final String SHORT = Levels.drawn("...", "0 0", "2 0 slippery");

  private final FolderContent content =
      new FolderContent()
          .put("a:qubi/1.level", "// By me\n" + PITTED)
          .put("a:qubi/2.level", SHORT)
          .put("b:qubi/1.level", Levels.RED_ON_TOP);

  static Stream<Named<UnaryOperator<Player>>> screens() {
    return Stream.of(
        Named.of("the list", player -> player.start("mode", "levels").tap(Action.RIGHT)),
        Named.of("mid-move", player -> player.start().move("RD").tap(Action.DOWN, Action.RIGHT)),
        Named.of("mid-undo", player -> player.start().move("RD").tap(Actions.UNDO)),
        Named.of("won", player -> player.start().move("RDDR").pass(90)),
        Named.of("a hint", player -> player.start("level", "a:1").move("R").tap(Actions.HINT)),
        Named.of("endless", player -> player.start("mode", "endless").tap(Action.DOWN)),
        Named.of(
            "the ending",
            player ->
                player
                    .start("mode", "levels")
                    .tap(Action.RIGHT, Action.USE)
                    .move("R")
                    .tap(Action.USE)),
        Named.of(
            "a code",
            player -> player.start("mode", "code").tick(Inputs.type("x")).tap(Action.USE)),
        Named.of(
            "pieces",
            player ->
                edit(player)
                    .tick(Inputs.click(Toolbox.VARIANT_AREA + "crates"))
                    .tap(Action.USE, Actions.TRY, Action.RIGHT)),
        Named.of("the editor", FuzzTest::edit),
        Named.of("its panel", player -> edit(player).tick(Inputs.click("panel#2"))),
        Named.of("a trial", player -> edit(player).tap(Actions.TRY, Action.DOWN)));
  }

  @ParameterizedTest
  @MethodSource("screens")
  void aFewDamagedSnapshots(UnaryOperator<Player> screen) {
    fuzzSnapshots(screen, 0, 8);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("screens")
  void manyDamagedSnapshots(UnaryOperator<Player> screen) {
    fuzzSnapshots(screen, 1, 1000);
  }

  @Test
  void aFewDamagedFiles() {
    fuzzProgress(0, 8);
    fuzzDrafts(0, 8);
  }

  @Tag("full")
  @Test
  void manyDamagedFiles() {
    fuzzProgress(1, 1000);
    fuzzDrafts(1, 1000);
  }

  void fuzzSnapshots(UnaryOperator<Player> screen, long seed, int cases) {
    Player player = screen.apply(player());
    GameContract.assertSurvivesDamage(
        player.provider,
        () -> new TestContext(Launch.of("qubi", Map.of()), content, new SealedStorage()),
        player.game.snapshot(),
        inputs(seed),
        seed,
        cases);
  }

  void fuzzProgress(long seed, int cases) {
    Player player = player().start().move("RDDR");
    byte[] whole = player.storage.read("progress.json").orElseThrow();
    var random = new SplittableRandom(seed);
    for (int i = 0; i < cases; i++) {
      Damage damage = Damage.to(whole, random);
      player.storage.write("progress.json", damage.bytes());
      assertThat(player.start("level", "a:2").move("R").tap(Action.BACK).reads())
          .as(damage.what())
          .contains("best 1, par 1");
      byte[] after = player.storage.read("progress.json").orElseThrow();
      if (player.context.notices().isEmpty()) {
        assertThat(new String(after, UTF_8)).contains(Progress.key(Levels.read(SHORT)));
      } else {
        assertThat(after).as(damage.what()).isEqualTo(damage.bytes());
      }
      player.game.close();
    }
  }

  void fuzzDrafts(long seed, int cases) {
    Player player = edit(player());
    String draft = player.storage.names("drafts/").get(0);
    byte[] whole = player.storage.read(draft).orElseThrow();
    var random = new SplittableRandom(seed);
    for (int i = 0; i < cases; i++) {
      Damage damage = Damage.to(whole, random);
      player.storage.names("drafts/").forEach(player.storage::delete);
      player.storage.write(draft, damage.bytes());
      player.start("edit", "a:1").tap(Action.DOWN, Action.USE).restore();
      assertThat(player.tap(Actions.UNDO, Actions.REDO).reads()).contains("unsaved changes");
      player.game.close();
      if (!player.context.notices().get(0).contains("is back")) {
        assertThat(player.context.notices().get(0)).contains(draft.substring("drafts/".length()));
        assertThat(player.storage.read(draft)).as(damage.what()).hasValue(damage.bytes());
      }
    }
  }

  private Player player() {
    return new Player(content, new SealedStorage(), Player.HOME);
  }

  /** From the list, with a draft, and with a resize and a cleared board undone. */
  private static Player edit(Player player) {
    player.start("mode", "levels").tap(Actions.EDIT, Action.RIGHT, Action.USE).pass(50);
    player.tick(Inputs.click("panel#3/more")).tick(Inputs.click("panel#6"));
    return player.tap(Actions.UNDO, Actions.UNDO).tick(Inputs.click(Toolbox.SLOT_AREA + 1));
  }

  /** Lets what is under way end, goes through the history and every screen, and then mashes. */
  private static List<Input> inputs(long seed) {
    var inputs = new ArrayList<>(Collections.nCopies(20, Inputs.IDLE));
    Stream.of(
            Actions.REDO,
            Actions.REDO,
            Actions.UNDO,
            Action.USE,
            Actions.SAVE,
            Action.BACK,
            Action.USE,
            Action.BACK,
            Actions.EDIT,
            Actions.TRY)
        .map(Inputs::tap)
        .forEach(inputs::add);
    inputs.addAll(Inputs.random(seed, Actions.CONTROLS.actions(), 1, 60));
    return inputs;
  }
}
