package hotplate.example.rams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.model.Models;
import hotplate.api.problem.ProblemException;
import hotplate.example.rams.Match.Phase;
import hotplate.testkit.DrawingContract;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import hotplate.testkit.TestSeats;
import hotplate.testkit.WordsContract;
import hotplate.testkit.physics.TestPhysics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RamsTest {
  private static final int MEADOW = 0;
  private static final int WINDMILL = 1;
  private static final Input FOUR_IDLE = Inputs.hold(3);

  private final RamsProvider provider = new RamsProvider(TestPhysics.load());

  private static TestContext context() {
    return new TestContext(Launch.of("rams", Map.of()), Bout.CONTENT);
  }

  /** The game, starting in the thick of a fight, as the first tiles are about to fall. */
  private GameProvider midFight(int round) {
    var bout = new Bout(round, Rival.CHAMPION, round);
    bout.match.fightTicks = 350;
    bout.play(55, Input.NONE);
    Snapshot start = bout.game.snapshot();
    return new GameProvider() {
      @Override
      public GameInfo info() {
        return provider.info();
      }

      @Override
      public Game start(GameContext context) {
        return provider.restore(context, start);
      }

      @Override
      public Game restore(GameContext context, Snapshot snapshot) {
        return provider.restore(context, snapshot);
      }
    };
  }

  private void assertKeepsTheContracts(GameProvider game, int ticks, int damages) {
    List<Input> inputs = Inputs.random(1, game.info().controls().actions(), 2, ticks);
    GameContract.assertRestoresAtEveryTick(game, RamsTest::context, inputs);
    GameContract.assertPlaysOnFromOlderSnapshots(game, RamsTest::context, inputs);
    DrawingContract.assertSurvivesRestores(game, RamsTest::context, inputs.subList(0, ticks / 3));
    Snapshot whole = game.start(context()).snapshot();
    GameContract.assertSurvivesDamage(
        game, RamsTest::context, whole, inputs.subList(0, 5), 1, damages);
  }

  @Test
  void aSnapshotLosesNothing() {
    assertKeepsTheContracts(midFight(WINDMILL), 30, 20);
  }

  @Test
  @Tag("full")
  void aSnapshotLosesNothingOnAnyIslandOrBetweenRounds() {
    assertKeepsTheContracts(provider, 700, 100);
    for (int round = 0; round < Arena.ALL.size(); round++) {
      assertKeepsTheContracts(midFight(round), 90, 100);
    }
  }

  /** How far the second ram is sent by the first, which stands in front of it. */
  private static float flight(int windUpTicks, float shorn) {
    var bout = new Bout(MEADOW, Rival.LAMB, 1);
    Ram first = bout.match.rams.get(0);
    Ram second = bout.match.rams.get(1);
    first.body.setPosition(-3.5f, 0, -0.5f);
    first.facing.set(1, 0, 0);
    second.body.setPosition(-1.5f, 0, -0.5f);
    second.shorn = shorn;
    bout.match.world.bodies("bale").forEach(bout.match.world::remove);
    bout.match.world.bodies("ball").forEach(bout.match.world::remove);
    bout.match.rams.subList(2, 4).forEach(ram -> bout.match.world.remove(ram.body));
    bout.play(windUpTicks, Input.of(Inputs.hold(0, Action.USE).player(0), FOUR_IDLE.player(1)));
    bout.play(60, FOUR_IDLE);
    assertThat(bout.context.audio().played())
        .anyMatch(cue -> cue.sound().equals(Effect.BUTT.sound) && cue.place() != null);
    assertThat(second.shorn).isGreaterThan(shorn);
    return second.body.position().x() + 1.5f;
  }

  @Test
  void aLongerWindUpAndLessWoolSendARamFarther() {
    float tapped = flight(1, 0);
    float charged = flight(45, 0);
    assertThat(tapped).isBetween(0.3f, charged - 1);
    assertThat(flight(45, 0.8f)).isGreaterThan(charged + 2);
  }

  @Test
  void theThirdWinEndsTheMatchAndBringsTougherRivals() {
    var bout = new Bout(MEADOW, Rival.LAMB, 1);
    bout.context.withLanguage("en-XA");
    bout.match.wins[0] = 2;
    bout.match.rams.subList(1, 4).forEach(ram -> ram.body.setPosition(20 * ram.seat, -4, 0));
    bout.play(3, Inputs.IDLE);
    assertThat(bout.match.phase).isEqualTo(Phase.ROUND_OVER);
    WordsContract.assertReadable(bout.game);
    assertThat(bout.context.audio().music()).contains(Stage.THEME);

    bout.play(250, Inputs.IDLE);
    WordsContract.assertReadable(bout.game);
    assertThat(bout.context.audio().music()).contains(Stage.VICTORY);
    bout.context.withLanguage("de");
    var scene = new RecordingScene();
    bout.game.describe(scene, 1);
    assertThat(scene.texts()).contains("Widder 1 gewinnt das Spiel!", "Du hast 1 Spiel gewonnen");

    bout.play(1, Inputs.tap(Action.USE));
    assertThat(bout.match.phase).isEqualTo(Phase.READY);
    assertThat(bout.match.rival).isEqualTo(Rival.YEARLING);
    assertThat(bout.match.wins).containsOnly(0);
  }

  @Test
  void aFallenPlayerDropsBalesAndTheComputerTakesAVacantSeat() {
    var bout = new Bout(MEADOW, Rival.CHAMPION, 1);
    bout.context.withSeats(TestSeats.online(0).vacant(1));
    bout.match.rams.get(0).body.setPosition(20, -4, 0);
    bout.play(20, FOUR_IDLE);
    assertThat(bout.match.rams.get(1).body.velocity().length()).isGreaterThan(1);
    assertThat(bout.match.rams.get(2).body.velocity().length()).isLessThan(0.1f);

    bout.play(5, Inputs.tap(Action.USE));
    assertThat(bout.match.world.bodies("bale")).hasSize(4 + 1);
  }

  @Test
  void everyIslandIsDrawnWithModelsAndClipsThatExist() {
    for (int round = 0; round < Arena.ALL.size(); round++) {
      var bout = new Bout(round, Rival.LAMB, 1);
      assertThat(bout.match.rams).allMatch(ram -> bout.match.holds(ram.body.position(), 300));
      var scene = new RecordingScene();
      bout.game.describe(scene, 1);
      assertThat(scene.placed(RecordingScene.PlacedModel.class))
          .isNotEmpty()
          .allMatch(model -> Bout.CONTENT.find(model.id()).isPresent());
    }
    for (Ram.Move move : Ram.Move.values()) {
      assertThat(Models.rig(Bout.CONTENT, Stage.model("ram1")).clip(move.name()).seconds())
          .isPositive();
    }
  }

  @Test
  void theRivalIsChosenInAnyLetterCase() {
    var elder = new TestContext(Launch.of("rams", Map.of("rival", " Elder")), Bout.CONTENT);
    assertThat(provider.start(elder).state()).containsEntry("rival", "ELDER");
    var wolf = new TestContext(Launch.of("rams", Map.of("rival", "wolf")), Bout.CONTENT);
    assertThatThrownBy(() -> provider.start(wolf))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("wolf", "lamb, yearling, elder, champion");
  }

  /** Among four equals it would win a quarter. */
  @Test
  @Tag("full")
  void eachRivalWinsMoreThanItsShareAgainstThreeOfTheLast() {
    for (Rival weaker : List.of(Rival.LAMB, Rival.YEARLING, Rival.ELDER)) {
      long wins =
          IntStream.range(0, 48)
              .filter(seed -> new Bout(seed, weaker, seed).winnerAgainst(weaker.next()) == 0)
              .count();
      System.out.println(weaker.next() + " wins " + wins + " of 48 rounds against " + weaker);
      assertThat(wins).as("rounds won against %s", weaker).isGreaterThan(18);
    }
  }

  @Test
  void allItsWordsAreTranslated() throws IOException {
    WordsContract.assertTranslated(Path.of(""), List.of("de", "es"));
  }

  @Test
  void itStaysWithinEightHundredLines() throws IOException {
    int lines = 0;
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        lines += Files.readAllLines(file).size();
      }
    }
    assertThat(lines).isBetween(1, 800);
  }
}
