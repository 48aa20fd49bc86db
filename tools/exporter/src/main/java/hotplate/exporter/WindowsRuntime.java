package hotplate.exporter;

import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** Makes the Java of Hotplate's own Windows archive, for {@code scripts/package.sh}. */
public final class WindowsRuntime {
  private WindowsRuntime() {}

  /** Takes a JDK for Windows, modules separated by commas, a folder to work in, and the output. */
  public static void main(String[] args) throws IOException {
    try {
      JavaRuntime.forWindows(Set.of(args[1].split(",", -1)), Path.of(args[0]), Path.of(args[2]))
          .files()
          .writeFolder(Path.of(args[3]));
    } catch (ProblemException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
