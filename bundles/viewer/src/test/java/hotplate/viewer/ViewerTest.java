package hotplate.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.game.Game;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.testkit.FolderContent;
import hotplate.testkit.RecordingScene;
import hotplate.testkit.TestContext;
import hotplate.testkit.TestGltf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ViewerTest {
  private static final String MEMBERS =
      """
      'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': $corners}}]}],
      'animations': [
        {'name': 'hop', 'samplers': [{'input': $times, 'output': $corners}],
         'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]},
        {'name': 'rest'}]\
      """;

  private final FolderContent content = new FolderContent().put("p:assets/a.gltf", model(MEMBERS));
  private boolean quit;

  @Test
  void playsTheFirstClipAndFadesToTheNextOnAKeyOrAClick() {
    Game game = start(Map.of());
    assertThat(clips(game)).containsExactly("hop");
    assertThat(scene(game).texts()).contains("a", "hop", "2.00 s", "rest");
    game.tick(press(Viewer.NEXT_CLIP));
    assertThat(clips(game)).containsExactly("hop", "rest");
    IntStream.range(0, 20).forEach(tick -> game.tick(Input.NONE));
    assertThat(clips(game)).containsExactly("rest");

    String row = scene(game).hit(0.05f, 140 / 720f).orElseThrow();
    game.tick(
        new Input(
            List.of(),
            new Pointer(0.05f, 0.2f, 1, row, false, Set.of(), Set.of(Pointer.Button.PRIMARY), 0),
            ""));
    assertThat(game.state()).containsEntry("playing", "hop");
    game.tick(press(Action.BACK));
    assertThat(quit).isTrue();
  }

  @Test
  void followsEditsAndOutlastsABrokenOne() {
    Game game = start(Map.of("clip", "rest"));
    content.put("p:assets/a.gltf", "{");
    game.tick(Input.NONE);
    assertThat(scene(game).texts()).anyMatch(line -> line.contains("malformed"));
    content.put(
        "p:assets/a.gltf", model("'extensionsUsed': ['X_fur'], " + MEMBERS.replace("hop", "skip")));
    game.tick(Input.NONE);
    assertThat(scene(game).texts())
        .contains("skip", "Note: the extension X_fur is ignored")
        .noneMatch(line -> line.contains("malformed"));
    assertThat(game.state()).containsEntry("playing", "rest");
  }

  @Test
  void namesAClipOrACameraThatIsNotThere() {
    assertThatThrownBy(() -> start(Map.of("clip", "run")))
        .hasMessageContaining("use one of hop, rest");
    assertThatThrownBy(() -> start(Map.of("camera", "top")))
        .hasMessageContaining("no camera \"top\"");
  }

  private Game start(Map<String, String> more) {
    Map<String, String> options = new HashMap<>(more);
    options.put("file", "p:assets/a.gltf");
    return new ViewerProvider(() -> quit = true)
        .start(new TestContext(Launch.of("viewer", options), content));
  }

  private static String model(String members) {
    return new TestGltf()
        .floats("corners", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
        .floats("times", "SCALAR", 0, 1, 2)
        .text(members);
  }

  private static Input press(Action action) {
    return Input.of(new PlayerInput(Set.of(), List.of(action.id()), Map.of()));
  }

  private static RecordingScene scene(Game game) {
    RecordingScene scene = new RecordingScene();
    game.describe(scene, 1);
    return scene;
  }

  private static List<String> clips(Game game) {
    return scene(game).placed(RecordingScene.PosedModel.class).get(0).pose().clips();
  }
}
