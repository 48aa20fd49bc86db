package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwapBenchmarkIT {
  private static final int ENDED_BY_SIGTERM = 143;

  @TempDir Path folder;

  @Test
  @Tag("full")
  void aSignalUnwindsTheBenchmarkBeforeTheProcessExits() throws IOException {
    var hotplate = new Hotplate(folder);
    try (Running running = hotplate.start("bench swap --bundle qubi --swaps 100")) {
      hotplate.awaitLog("Playing qubi");

      Hotplate.Exit exit = running.interrupt();

      assertThat(exit.err()).contains("stopped by a signal");
      assertThat(exit.status()).isEqualTo(ENDED_BY_SIGTERM);
    }
  }
}
