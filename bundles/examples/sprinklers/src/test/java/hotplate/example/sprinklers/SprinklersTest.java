package hotplate.example.sprinklers;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.codebread.CodeBread;
import hotplate.codebread.extension.ShipSystem;
import hotplate.cpufluid.CpuFluid;
import hotplate.testkit.FolderContent;
import hotplate.testkit.Inputs;
import hotplate.testkit.PlainScheduler;
import hotplate.testkit.TestContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SprinklersTest {
  private static final Path PACK = Path.of("../../../codebread-bundle/src/main/resources/pack");

  private final TestContext context =
      new TestContext(
              Launch.of("codebread", Map.of("shift", "drill")),
              new FolderContent().add("codebread", PACK))
          .withAir(new CpuFluid());

  @Test
  void putOutAFireThatWouldHaveGoneOn() {
    try (Game with = provider(new Sprinklers()).start(context);
        Game without = provider().start(context)) {
      play(with, 6);
      play(without, 6);

      assertThat(without.state()).containsEntry("fires", 1);
      assertThat(with.state()).containsEntry("fires", 0);
    }
  }

  @Test
  @Tag("full")
  void rememberTheirWaterWhileTheBundleIsAway() {
    try (Game with = provider(new Sprinklers()).start(context)) {
      play(with, 6);
      try (Game without = provider().restore(context, with.snapshot())) {
        play(without, 1);

        assertThat(without.state())
            .containsEntry("extensions", Map.of("sprinklers", Map.of("showers", 1.0)));
      }
    }
  }

  private static CodeBread provider(ShipSystem... systems) {
    return new CodeBread(new PlainScheduler(), List.of(systems));
  }

  private static void play(Game game, int seconds) {
    for (int tick = 0; tick < seconds * Game.TICKS_PER_SECOND; tick++) {
      game.tick(Inputs.IDLE);
    }
  }
}
