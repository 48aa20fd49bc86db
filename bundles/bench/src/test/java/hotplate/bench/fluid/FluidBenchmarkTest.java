package hotplate.bench.fluid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.problem.ProblemException;
import hotplate.bench.FixedServices;
import hotplate.bench.report.Report;
import hotplate.cpufluid.CpuFluid;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class FluidBenchmarkTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private void run(String... arguments) {
    var command =
        new FluidBenchmark(
            new FixedServices(List.of(new CpuFluid())),
            new Report(new PrintStream(out, true, UTF_8)),
            Duration.ZERO);
    CommandLine.populateCommand(command, arguments).run();
  }

  @Test
  void eachModelThatTheProviderHasGetsALineOfJson() throws IOException {
    run("--size", "128", "--fluid", "CPU", "--json");
    assertThat(out.toString(UTF_8)).hasLineCount(1);
    JsonNode line = new ObjectMapper().readTree(out.toByteArray());
    assertThat(line.path("name").asText()).isEqualTo("gas");
    assertThat(line.path("device").asText()).startsWith("CPU");
    assertThat(line.path("ms").isNumber()).isTrue();
    assertThat(line.path("residual").asDouble()).isStrictlyBetween(0.0, 1e-3);
    assertThat(line.required("balance").asDouble()).isCloseTo(0, within(1e-6));
  }

  @Test
  void anUnknownProviderOrSizeIsRefusedWithWhatWouldDo() {
    assertThatThrownBy(() -> run("--fluid", "cuda"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("cuda", "choose from cpu");
    assertThatThrownBy(() -> run("--size", "5000"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("16 to 4096");
    assertThatThrownBy(() -> run("--quantities", "7"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("0 to 6");
  }
}
