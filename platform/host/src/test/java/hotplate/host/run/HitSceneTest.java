package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class HitSceneTest {
  private static String targetAt(float x, float y) {
    var finder = new HitScene(Optional.empty(), 16f / 9, 1, x, y);
    View view = finder.scene().view(new Camera(new Vector3f(0, 0, 4), new Vector3f(), 90));
    var place = new Vector2f();
    assertThat(view.project(0, 2, 0, place)).isTrue();
    view.canvas().clip(0, 0, place.x + 10, 720);
    view.canvas().hitArea("label", place.x - 50, place.y - 20, 100, 40);
    view.canvas().unclip();
    return finder.target();
  }

  @Test
  void anAreaAtAPlaceInTheWorldIsFoundWhereItIsDrawnAndWithinItsClip() {
    assertThat(List.of(targetAt(0.5f, 0.25f), targetAt(0.5f, 0.75f), targetAt(0.53f, 0.25f)))
        .containsExactly("label", "", "");
  }
}
