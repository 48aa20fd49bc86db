package hotplate.example.meadow;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.testkit.FolderContent;
import hotplate.testkit.GameContract;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MeadowTest {
  private final MeadowProvider provider = new MeadowProvider();

  private static GameContext context() {
    return new TestContext(Launch.of("meadow", Map.of()), new FolderContent());
  }

  /** The first apple lies at 3, -2, in a picture of 18 by 9 tiles. */
  private static List<Input> walkToTheApple() {
    var button = Set.of(Pointer.Button.PRIMARY);
    var click = new Pointer(0.5f + 3 / 18f, 0.5f + 2 / 9f, 2, "", true, button, button, 0);
    List<Input> inputs = new ArrayList<>(Collections.nCopies(60, Inputs.IDLE));
    inputs.set(0, new Input(List.of(PlayerInput.NONE), click, ""));
    return inputs;
  }

  @Test
  void aClickOnTheAppleFeedsTheHedgehog() {
    try (Game game = provider.start(context())) {
      walkToTheApple().forEach(game::tick);
      var scene = new RecordingScene();
      game.describe(scene, 1);
      assertThat(scene.texts()).containsExactly("1", "Köstlich!");
    }
  }

  @Test
  void aSnapshotLosesNothing() {
    GameContract.assertPlaysOnFromOlderSnapshots(provider, MeadowTest::context, walkToTheApple());
  }
}
