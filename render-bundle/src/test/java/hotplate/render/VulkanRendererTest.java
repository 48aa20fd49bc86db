package hotplate.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.gpu.Adapter;
import hotplate.render.pass.Preset;
import hotplate.testkit.RendererContract;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VulkanRendererTest extends RendererContract {
  @RegisterExtension final Studio studio = new Studio();

  @Override
  protected Renderer renderer() {
    return studio.renderer();
  }

  @ParameterizedTest
  @CsvSource({"0, 10", "10, -1", "100000, 10"})
  void refusesAnImpossibleSize(int width, int height) {
    assertThatThrownBy(() -> renderer().openOffscreen(width, height, RenderOptions.DEFAULT))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(width + " by " + height);
  }

  @ParameterizedTest
  @CsvSource({
    "SOFTWARE, true, LOW",
    "INTEGRATED, true, MEDIUM",
    "DISCRETE, true, HIGH",
    "SOFTWARE, false, HIGH"
  })
  void theDeviceChoosesThePreset(Adapter.Kind device, boolean window, Quality expected) {
    assertThat(Preset.choose(Quality.AUTO, device, window).quality()).isEqualTo(expected);
  }
}
