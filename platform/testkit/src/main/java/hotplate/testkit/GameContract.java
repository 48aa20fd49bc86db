package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import java.util.List;
import java.util.function.Supplier;

/** The test that every game is held to. */
public final class GameContract {
  private GameContract() {}

  /**
   * Asserts that a run which is snapshotted and restored at every tick keeps the digest of an
   * undisturbed one.
   *
   * @param contexts gives a fresh context for each of the two runs
   */
  public static void assertRestoresAtEveryTick(
      GameProvider provider, Supplier<GameContext> contexts, List<Input> inputs) {
    GameContext context = contexts.get();
    Game restored = provider.start(context);
    try (Game undisturbed = provider.start(contexts.get())) {
      for (int tick = 0; tick < inputs.size(); tick++) {
        undisturbed.tick(inputs.get(tick));
        restored.tick(inputs.get(tick));
        Snapshot snapshot = restored.snapshot();
        assertThat(snapshot.digest())
            .as("the digest after tick %d", tick + 1)
            .isEqualTo(undisturbed.snapshot().digest());
        restored.close();
        restored = provider.restore(context, snapshot);
      }
      assertThat(restored.state()).isEqualTo(undisturbed.state());
    } finally {
      restored.close();
    }
  }
}
