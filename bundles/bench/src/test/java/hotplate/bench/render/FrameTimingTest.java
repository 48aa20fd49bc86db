package hotplate.bench.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Screen;
import hotplate.bench.report.Report;
import hotplate.testkit.RecordingRenderer;
import hotplate.testkit.RecordingScene;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FrameTimingTest {
  @Test
  void reportsALineOfJsonForTheFramesThatItDrew() throws IOException {
    var renderer = new RecordingRenderer();
    try (Screen screen = renderer.openOffscreen(64, 36, RenderOptions.DEFAULT)) {
      FrameTiming timing =
          FrameTiming.measure("cubes", "64x36", screen, new Cubes(50), () -> {}, 0);
      JsonNode line = new ObjectMapper().readTree(Report.json(timing).toString());

      assertThat(line.fieldNames())
          .toIterable()
          .contains("name", "device", "ms", "cpuMs", "gpuMs", "passes", "allocatedBytes");
      assertThat(line.get("instances").asInt()).isEqualTo(50);
      assertThat(2 * line.get("frames").asInt()).isEqualTo(renderer.frames());
      assertThat(timing.text()).startsWith("cubes: ").contains("50 instances");
    }
  }

  @Test
  void theCubesMove() {
    var cubes = new Cubes(10);
    var before = new RecordingScene();
    var after = new RecordingScene();
    cubes.describe(before);
    cubes.advance();
    cubes.describe(after);

    assertThat(after.placed(RecordingScene.Drawn.class))
        .hasSize(10)
        .doesNotContainAnyElementsOf(before.placed(RecordingScene.Drawn.class));
  }
}
