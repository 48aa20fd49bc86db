package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both games on another Vulkan driver, with the validation layer on. */
abstract class DriverCheck extends PlatformCheck {
  /** Gives the product that driver, and returns a word of its name. */
  abstract String useDriver() throws IOException;

  @Test
  void qubiIsWon() throws IOException {
    String name = useDriver();
    assertThat(hotplate.run("doctor").ok().out()).containsPattern(name + ".*\\(in use\\)");
    assertWinsQubi(hotplate, "medium", "--validate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"low", "high"})
  void codeBreadIsDrawn(String quality) throws IOException {
    useDriver();
    assertPlaysAsHere(hotplate, "codebread --seconds 1 --fluid cpu", quality, "--validate");
  }

  @Test
  void theAirOnTheGpuAgreesWithTheCpus() throws IOException {
    useDriver();
    String play = "play codebread --seconds 1 --headless --json --fluid ";
    Hotplate.Exit onGpu = hotplate.run(play + "vulkan --size 160x90 --validate");
    double onCpu = hotplate.run(play + "cpu").json().at("/state/oxygen").asDouble();

    assertThat(onGpu.ok().err()).isEmpty();
    assertThat(onGpu.json().at("/state/oxygen").asDouble())
        .isPositive()
        .isCloseTo(onCpu, within(onCpu / 1000));
  }
}
