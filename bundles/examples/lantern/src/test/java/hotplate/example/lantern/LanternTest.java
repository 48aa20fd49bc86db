package hotplate.example.lantern;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.StillAir;
import hotplate.testkit.TestContext;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LanternTest {
  private final LanternProvider provider = new LanternProvider(new PlainScheduler());

  private static TestContext context() {
    return new TestContext(Launch.of("lantern", Map.of()), new FolderContent())
        .withAir(new CpuFluid());
  }

  private int ticksAlight(TestContext context, Input input) {
    try (Game game = provider.start(context)) {
      int ticks = 0;
      while (!game.finished() && ticks < 960) {
        game.tick(input);
        ticks++;
      }
      return ticks;
    }
  }

  @Test
  @Tag("full")
  void aFlareSmothersItselfAndADimFlameLasts() {
    TestContext context = context();
    assertThat(ticksAlight(context(), Inputs.hold(0, Lantern.FLARE))).isBetween(60, 900);
    assertThat(ticksAlight(context, Inputs.hold(0, Lantern.DIM))).isEqualTo(960);
    assertThat(context.audio().sounds()).hasSize(4).containsOnly(Lantern.BELL);
  }

  @Test
  void onceTheFlameIsOutNothingMovesAndNothingIsLeftToContinue() {
    try (Game game = provider.start(context().withAir(new StillAir()))) {
      assertThat(game.caption()).isEqualTo("Score 0");
      for (int tick = 0; tick < 120; tick++) {
        game.tick(Inputs.hold(0, Lantern.FLARE));
      }
      var early = new RecordingScene();
      var late = new RecordingScene();
      game.describe(early, 0.1f);
      game.describe(late, 0.9f);

      assertThat(late.placed(RecordingScene.Drawn.class))
          .isEqualTo(early.placed(RecordingScene.Drawn.class));
      assertThat(late.time()).isEqualTo(early.time());
      assertThat(game.caption()).isEmpty();
    }
  }

  @Test
  void aSnapshotLosesNothing() {
    List<Input> inputs = Inputs.random(1, provider.info().controls().actions(), 1, 300);
    GameContract.assertRestoresAtEveryTick(provider, LanternTest::context, inputs);
    GameContract.assertPlaysOnFromOlderSnapshots(provider, LanternTest::context, inputs);
  }
}
