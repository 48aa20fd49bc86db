package hotplate.codebread.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Color;
import hotplate.api.model.Pose;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.Catalog;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.FrameContext;
import hotplate.testkit.RecordingScene;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class AnchorTest {
  private static final Box CLEAR = new Box(0, 0, 1280, 720);

  @Test
  void aThingUnderAPanelGetsAnArrowBesideItEvenIfItsMarkWouldShow() {
    var panel = new Box(540, 355, 200, 100);
    assertThat(anchor(List.of()).track(0, 2, 0, Color.WHITE)).isTrue();

    Anchor covered = anchor(List.of(panel));
    assertThat(covered.seen(0, 2, 0)).isTrue();
    assertThat(covered.track(0, 2, 0, Color.WHITE)).isFalse();
    assertThat(covered.holds(panel, 20)).isFalse();
    assertThat(covered.holds(panel, 40)).isTrue();
  }

  private static Anchor anchor(List<Box> covers) {
    var scene = new RecordingScene();
    View view = scene.view(Cameras.over(0, 0, 12, 1));
    var meshes = new Meshes(new Catalog(Map.of(), Map.of(), Map.of()));
    var frame =
        new FrameContext(scene, meshes, 0, 1, false, new Matrix4f(), new Pose(), Words.ENGLISH);
    return new Anchor(
        new HudPainter(view.canvas(), frame, (player, action) -> ""), view, CLEAR, covers);
  }
}
