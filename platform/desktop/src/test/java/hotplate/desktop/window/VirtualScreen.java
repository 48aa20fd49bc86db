package hotplate.desktop.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.gpu.libc.NativeVariable;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.Map;

/** An Xvfb of 1024 by 768 that this process's native libraries connect to. */
final class VirtualScreen implements AutoCloseable {
  private final Process server;
  private final String display;
  private final NativeVariable variable;

  VirtualScreen() throws IOException {
    server =
        new ProcessBuilder(
                "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1024x768x24".split(" ", -1))
            .redirectError(Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader(UTF_8).readLine();
    variable = new NativeVariable("DISPLAY", display);
  }

  Map<String, String> environment() {
    return Map.of("DISPLAY", display);
  }

  /** Runs a command on this screen; its words are split at spaces. */
  void run(String command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command.split(" ", -1)).redirectErrorStream(true);
    builder.environment().putAll(environment());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
  }

  @Override
  public void close() {
    variable.close();
    server.destroy();
    server.onExit().join();
  }
}
