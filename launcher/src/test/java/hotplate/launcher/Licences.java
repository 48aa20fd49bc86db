package hotplate.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The table in an install's {@code licenses/README.md}. */
final class Licences {
  private static final Pattern PLACE = Pattern.compile("`([^`]+)`");
  private static final Pattern LINK = Pattern.compile("]\\(([^)]+)\\)");

  private final Path install;
  private final List<String> rows;

  Licences(Path install) throws IOException {
    this.install = install;
    rows =
        Files.readAllLines(install.resolve("licenses/README.md")).stream()
            .filter(line -> line.startsWith("| `"))
            .toList();
  }

  /** The files that hold the licences' texts. */
  List<Path> texts() {
    return rows.stream()
        .flatMap(row -> LINK.matcher(row).results())
        .map(link -> install.resolve("licenses").resolve(link.group(1)))
        .toList();
  }

  /** Other people's jars, and their packages inside Hotplate's jars, that have no row. */
  Set<String> unlisted() throws IOException {
    var shipped = new TreeSet<String>();
    try (Stream<Path> files = Files.walk(install, 2)) {
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).toList()) {
        String name = jar.getFileName().toString().replaceAll("(-natives-.*)?\\.jar$", "");
        shipped.addAll(name.startsWith("hotplate-") ? embedded(jar) : List.of(name));
      }
    }
    rows.stream()
        .flatMap(row -> PLACE.matcher(row.split("\\|", -1)[1]).results())
        .map(
            place ->
                place.group(1).replaceAll("\\.\\*$", "*").replace(".", "\\.").replace("*", ".*"))
        .forEach(place -> shipped.removeIf(name -> name.matches(place)));
    return shipped;
  }

  private static List<String> embedded(Path jar) throws IOException {
    try (var zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(entry -> entry.matches("(?!hotplate/).*\\.(class|jar|otf|ttf|so)"))
          .map(entry -> entry.replaceAll("/[^/]*$", "").replace('/', '.'))
          .toList();
    }
  }
}
