package hotplate.host.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.shape.Shape;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GhostTest {
  private static final MeshData BOX = Shape.box(1, 1, 1).mesh();

  /** A floor that stays, and a piece, a lamp and a token on the canvas that have a place. */
  private record Board(float x) implements Game {
    @Override
    public void describe(Scene scene, float alpha) {
      View view = scene.view(new Camera(new Vector3f(x, 5, 5), new Vector3f(), 45));
      scene.draw(BOX, Material.MATT, new Matrix4f().scale(9, 0.1f, 9));
      scene.draw(BOX, Material.GLOSSY, new Matrix4f().translation(x, 0, 0));
      scene.model("pack:hat.glb", new Matrix4f().translation(x, 1, 0), Color.WHITE);
      scene.light(x, 2, 0, 3, Color.WHITE, 1);
      view.canvas().text("at " + x, view.canvas().width() / 2, 9, TextStyle.of(20, Color.WHITE));
      scene.canvas().panel(0, 0, scene.canvas().width(), 10, 0, Color.BLACK);
      scene.canvas().panel(100 * x, 20, 10, 10, 5, Color.WHITE);
      scene.canvas().hitArea("token", 100 * x, 20, 10, 10);
    }

    @Override
    public void tick(Input input) {}

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder(1).build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of();
    }
  }

  @Test
  void onlyWhatStoodElsewhereIsDrawnAndThatSeeThrough() {
    var scene = new RecordingScene();

    new Ghost().draw(scene, new Board(1), new Board(3));

    assertThat(scene.placed(RecordingScene.Drawn.class))
        .extracting(drawn -> drawn.transform().m30(), RecordingScene.Drawn::tint)
        .containsExactly(tuple(3f, Ghost.COLOR));
    assertThat(scene.placed(RecordingScene.PlacedModel.class))
        .extracting(RecordingScene.PlacedModel::tint)
        .containsExactly(Ghost.COLOR);
    assertThat(
            Stream.of(RecordingCanvas.Kind.values())
                .flatMap(kind -> scene.canvas().marks(kind).stream()))
        .extracting(mark -> mark.box().x(), RecordingCanvas.Mark::color)
        .containsExactly(tuple(300f, Ghost.COLOR));
    assertThat(scene.views()).isEmpty();
    assertThat(scene.lights()).isEmpty();
  }
}
