package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AutomaticQualityTest {
  @RegisterExtension final Studio studio = new Studio();

  private static Quality after(int frames, Screen screen) {
    for (int frame = 0; frame < frames; frame++) {
      Scene scene = screen.begin();
      scene.view(Studio.ABOVE);
      scene.lighting(Studio.DARK);
      scene.draw(Studio.CUBE, Material.MATT, Studio.ORIGIN);
      screen.end();
      screen.finish();
    }
    return screen.statistics().quality();
  }

  @Test
  void aSlowWindowStaysSteppedDownWhenAnotherSettingChanges() {
    try (Screen screen =
        studio.open(new SlowWindow(8, 8), new RenderOptions(Quality.AUTO, true, 1))) {
      Quality best = after(1, screen);
      Quality lowered = after(QualityGovernor.FRAMES_JUDGED, screen);
      assertThat(lowered).isNotEqualTo(best);

      screen.apply(new RenderOptions(Quality.AUTO, false, 1.25f));

      assertThat(after(1, screen)).isEqualTo(lowered);
    }
  }
}
