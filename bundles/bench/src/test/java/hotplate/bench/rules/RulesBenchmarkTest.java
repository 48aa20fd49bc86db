package hotplate.bench.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import hotplate.bench.FixedServices;
import hotplate.bench.report.Report;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The refusals. The launcher's {@code RulesBenchmarkIT} times the real game. */
class RulesBenchmarkTest {
  private static void run(String... arguments) {
    var report = new Report(new PrintStream(OutputStream.nullOutputStream()));
    CommandLine.populateCommand(new RulesBenchmark(new FixedServices(List.of()), report), arguments)
        .run();
  }

  @Test
  void aMissingGameOrTimeIsNamed() {
    assertThatThrownBy(() -> run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("Code Bread is not running");
    assertThatThrownBy(() -> run("--seconds", "0"))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("--seconds is 0");
  }
}
