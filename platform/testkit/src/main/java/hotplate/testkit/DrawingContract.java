package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The test that a game looks right on a guest's machine, where the game that is drawn is restored
 * from a snapshot many times a second.
 */
public final class DrawingContract {
  private static final float ALPHA = 0.5f;

  private DrawingContract() {}

  /**
   * Asserts that a run which is restored after every tick draws and plays what an undisturbed one
   * does. Meshes count as equal if their sizes are. The air's overlay is left out.
   *
   * @param contexts gives a fresh context for each of the two runs
   */
  public static void assertSurvivesRestores(
      GameProvider provider, Supplier<TestContext> contexts, List<Input> inputs) {
    TestContext context = contexts.get();
    TestContext plainContext = contexts.get();
    Game restored = provider.start(context);
    try (Game undisturbed = provider.start(plainContext)) {
      for (int tick = 1; tick <= inputs.size(); tick++) {
        undisturbed.tick(inputs.get(tick - 1));
        restored.tick(inputs.get(tick - 1));
        Snapshot snapshot = restored.snapshot();
        restored.close();
        restored = provider.restore(context, snapshot);
        assertSame(frame(restored), frame(undisturbed), "the frame after tick " + tick);
        assertSame(takeSounds(context), takeSounds(plainContext), "the sounds of tick " + tick);
      }
    } finally {
      restored.close();
    }
  }

  /** Names the first call that differs, since a frame has hundreds. */
  private static void assertSame(List<Object> actual, List<Object> expected, String what) {
    for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
      if (!actual.get(i).equals(expected.get(i))) {
        assertThat(actual.get(i)).as("call %d in %s", i + 1, what).isEqualTo(expected.get(i));
      }
    }
    assertThat(actual.size()).as("the number of calls in %s", what).isEqualTo(expected.size());
  }

  private static List<Object> takeSounds(TestContext context) {
    var sounds = new ArrayList<Object>(context.audio().played());
    sounds.addAll(context.audio().loops().entrySet());
    sounds.addAll(context.audio().listeners());
    context.audio().music().ifPresent(sounds::add);
    context.audio().clear();
    return sounds;
  }

  private static List<Object> frame(Game game) {
    var scene = new RecordingScene();
    game.describe(scene, ALPHA);
    var calls = new ArrayList<Object>(List.of(scene.time(), scene.lighting()));
    for (RecordingScene.Placed placed : scene.placed(RecordingScene.Placed.class)) {
      calls.add(comparable(placed));
    }
    calls.addAll(scene.lights());
    for (RecordingScene.RecordedView view : scene.views()) {
      calls.add(List.of(view.camera(), view.viewport(), view.vignette()));
      addMarks(view.canvas(), calls);
    }
    addMarks(scene.canvas(), calls);
    return calls;
  }

  /** A mesh and a pose equal only themselves. */
  private static Object comparable(RecordingScene.Placed placed) {
    if (placed instanceof RecordingScene.Drawn drawn) {
      return List.of(
          drawn.mesh().bounds(),
          drawn.mesh().vertexCount(),
          drawn.material(),
          drawn.transform(),
          drawn.tint());
    }
    return placed instanceof RecordingScene.PosedModel model
        ? List.of(model.id(), model.pose().toString(), model.transform(), model.tint())
        : placed;
  }

  private static void addMarks(RecordingCanvas canvas, List<Object> calls) {
    for (RecordingCanvas.Kind kind : RecordingCanvas.Kind.values()) {
      calls.addAll(canvas.marks(kind));
    }
  }
}
