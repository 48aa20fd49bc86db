package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A server of a test's own, whose output goes to a file. */
final class Server implements AutoCloseable {
  private final Process process;

  /** Starts it, and waits for its socket. A command's words are split at spaces. */
  Server(Path socket, Map<String, String> environment, String command) throws IOException {
    Path log = Path.of(socket + ".log");
    var builder =
        new ProcessBuilder(command.split(" ", -1))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    builder.environment().putAll(environment);
    process = builder.start();
    Hotplate.eventually(() -> Files.exists(socket) || !process.isAlive(), done -> done);
    assertThat(process.isAlive()).as("%s: %s", command, Files.readString(log)).isTrue();
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
