package hotplate.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Copies the installation's desktop entry to where desktops look, with its paths filled in. */
@Command(
    name = "shortcut",
    description = "Adds this program, with its icon, to a Linux desktop's applications.")
final class ShortcutCommand implements Callable<Integer> {
  private final Path install;
  private final String id;
  private final Path applications;

  @Option(names = "--remove", description = "Takes it out again.")
  boolean remove;

  ShortcutCommand(Path install, String id, Map<String, String> environment) {
    this.install = install;
    this.id = id;
    String data = environment.getOrDefault("XDG_DATA_HOME", "");
    applications =
        (data.isBlank() ? Path.of(System.getProperty("user.home"), ".local/share") : Path.of(data))
            .resolve("applications");
  }

  @Override
  public Integer call() {
    // Wayland finds a window's icon by this name.
    Path entry = applications.resolve(id + ".desktop");
    Path template = install.resolve(id + ".desktop");
    if (!"Linux".equals(System.getProperty("os.name")) || !Files.exists(template)) {
      throw new ProblemException(
          "desktop entries are for Linux", "make a shortcut to the start script in the bin folder");
    }
    try {
      if (remove) {
        System.out.println((Files.deleteIfExists(entry) ? "Removed " : "There is no ") + entry);
      } else {
        String text =
            Files.readAllLines(template).stream()
                .map(this::withPaths)
                .collect(Collectors.joining("\n", "", "\n"));
        AtomicFiles.write(entry, text.getBytes(UTF_8));
        System.out.println("Wrote " + entry);
      }
      return 0;
    } catch (IOException e) {
      throw new ProblemException(
          new Problem(
              entry.toString(),
              0,
              "the entry cannot be changed",
              "check the folder's permissions"));
    }
  }

  private String withPaths(String line) {
    if (line.startsWith("Exec=")) {
      String quoted =
          install.resolve("bin").resolve(id).toString().replaceAll("[\"`$\\\\]", "\\\\$0");
      return "Exec=sh \"" + escaped(quoted).replace("%", "%%") + '"';
    }
    return line.startsWith("Icon=")
        ? "Icon=" + escaped(install.resolve("icon.png").toString())
        : line;
  }

  private static String escaped(String value) {
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
  }
}
