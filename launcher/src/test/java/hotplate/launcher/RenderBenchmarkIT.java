package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code bench render} in the built product. */
class RenderBenchmarkIT {
  @TempDir Path folder;

  private JsonNode bench(String scene) throws IOException {
    return new Hotplate(folder)
        .run("bench render " + scene + " --size 160x90 --seconds 0 --json")
        .json();
  }

  @Test
  void timesARealGamePassByPass() throws IOException {
    JsonNode result = bench("play --quality low");

    assertThat(result.get("name").asText()).isEqualTo("play");
    assertThat(result.get("instances").asInt()).isGreaterThan(50);
    assertThat(result.get("passes").fieldNames())
        .toIterable()
        .contains("shadows", "scene", "smoothing");
  }

  @Test
  @Tag("full")
  void theEffectsSceneRunsEveryPass() throws IOException {
    assertThat(bench("effects").get("passes").fieldNames())
        .toIterable()
        .contains("shadows", "scene", "bloom", "tone mapping", "air", "smoke", "interface");
  }

  @Test
  @Tag("full")
  void theSpritesOfOneSheetAreOneDraw() throws IOException {
    JsonNode result = bench("sprites");

    assertThat(result.get("instances").asInt()).isEqualTo(100_000);
    assertThat(result.get("drawCalls").asInt()).isEqualTo(1);
  }

  @Test
  void refusesASizeThatIsNone() throws IOException {
    assertThat(new Hotplate(folder).run("bench render cubes --size big").complaint())
        .contains("--size is big", "1280x720");
  }
}
