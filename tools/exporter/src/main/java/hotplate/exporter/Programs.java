package hotplate.exporter;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs the JDK's programs. */
final class Programs {
  private static final long MOST_MINUTES = 5;

  private Programs() {}

  /**
   * Runs a command in a folder, to its end.
   *
   * @param failure how the message begins if it fails; what it printed follows
   */
  static void run(ProcessBuilder command, Path folder, String failure) throws IOException {
    Path log = Files.createTempFile(folder, "output", ".txt");
    Process process =
        command
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
        throw new ProblemException(failure + ": it does not end", "");
      }
      if (process.exitValue() != 0) {
        String output = new String(Files.readAllBytes(log), UTF_8).strip();
        throw new ProblemException(failure + ":\n" + output.replaceFirst("\\.$", ""), "");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(failure);
    } finally {
      process.destroyForcibly();
    }
  }
}
