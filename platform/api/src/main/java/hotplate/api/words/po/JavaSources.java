package hotplate.api.words.po;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The Java files in which a project's messages stand. */
public final class JavaSources {
  /** Where a project has its own. */
  public static final String FOLDER = "src/main/java";

  /** As in gettext, a project's file that names further folders, one a line. */
  private static final String FURTHER = "POTFILES";

  private JavaSources() {}

  /** In the same order on every system. */
  public static List<Path> of(Path project) throws IOException {
    List<String> folders = new ArrayList<>(List.of(FOLDER));
    if (Files.exists(project.resolve(FURTHER))) {
      Files.readAllLines(project.resolve(FURTHER)).stream()
          .map(line -> line.replace("\uFEFF", "").replace('\\', '/').strip())
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .forEach(folders::add);
    }
    List<Path> sources = new ArrayList<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.walk(project.resolve(folder))) {
        files
            .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
            .sorted(Comparator.comparing(file -> file.toString().replace('\\', '/')))
            .forEach(sources::add);
      }
    }
    return sources;
  }
}
