package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.testkit.RecordingCanvas;
import hotplate.testkit.RecordingScene;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldOnlyTest {
  @Test
  void nothingShowsOnTheScreensCanvasOrOnAViews() {
    Scene scene = WorldOnly.of(new RecordingScene(1280, 720));

    for (Canvas canvas :
        List.of(scene.canvas(), scene.view(OrthographicCamera.centredOn(0, 0, 9)).canvas())) {
      canvas.panel(0, 0, 100, 100, 0, Color.WHITE);
      assertThat(((RecordingCanvas) canvas).marks())
          .singleElement()
          .matches(mark -> mark.clip().width() == 0);
    }
  }
}
