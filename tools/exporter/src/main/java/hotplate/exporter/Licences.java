package hotplate.exporter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Gathers an archive's {@code licenses} folder: the platform's, the game's and its libraries'. */
final class Licences {
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)(?:.*/)?((?:licen[cs]e|notice|copying|credits|libraries|ofl)[\\w-]{0,40}(?:\\.txt|\\.md)?)");
  private static final Pattern PLACE = Pattern.compile("`([^`]+)`");
  private static final int MOST_BYTES = 1 << 20;

  private Licences() {}

  /** Takes the game's project too, if it was built from one. */
  static Tree of(Installation installation, GameJar game, Optional<Path> project)
      throws IOException {
    Path folder = installation.folder().resolve("licenses");
    List<String> tools = names(installation.jars("dev"));
    List<String> shipped = names(installation.libraries());
    List<String> list =
        Files.readAllLines(folder.resolve("README.md")).stream()
            .filter(line -> !isRowOf(tools, line) || isRowOf(shipped, line))
            .toList();
    String text =
        list.stream()
                .collect(Collectors.joining("\n", "", "\n"))
                .replace("Hotplate includes", "This game runs on Hotplate, which includes")
            + "\nThe notices of the game itself and of its own libraries, if any, are in `game`.\n";
    Tree tree =
        new Tree()
            .addFolder("", folder, name -> text.contains("(" + name + ")"))
            .addText("README.md", text);
    try (var jar = new ZipInputStream(Files.newInputStream(game.file()))) {
      addNotices(tree, "game/", jar, true);
    }
    if (project.isPresent()) {
      try (var files = Files.list(project.get())) {
        files
            .filter(Files::isRegularFile)
            .filter(file -> NOTICE.matcher(String.valueOf(file.getFileName())).matches())
            .forEach(file -> tree.addFile("game/" + file.getFileName(), file));
      }
    }
    return tree;
  }

  private static void addNotices(Tree tree, String prefix, ZipInputStream jar, boolean outermost)
      throws IOException {
    for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
      // One plain name, whatever the entry's path holds.
      String name =
          entry.getName().replaceFirst("^(lib|META-INF)/", "").replaceAll("^\\.|[^\\w.-]", "_");
      if (NOTICE.matcher(entry.getName()).matches()) {
        byte[] bytes = jar.readNBytes(MOST_BYTES);
        tree.add(prefix + name, () -> bytes);
      } else if (outermost && name.endsWith(".jar")) {
        String library = name.substring(0, name.length() - ".jar".length());
        addNotices(tree, prefix + library + "/", new ZipInputStream(jar), false);
      }
    }
  }

  private static List<String> names(List<Path> jars) {
    return jars.stream()
        .map(jar -> String.valueOf(jar.getFileName()).replace(".jar", ""))
        .filter(name -> !name.startsWith("hotplate-"))
        .toList();
  }

  /** Whether a line is a row of the table whose first column names one of these jars. */
  private static boolean isRowOf(List<String> jars, String line) {
    return line.startsWith("| `")
        && PLACE
            .matcher(line.split("\\|", -1)[1])
            .results()
            .map(place -> place.group(1).replace(".", "\\.").replace("*", ".*"))
            .anyMatch(place -> jars.stream().anyMatch(jar -> jar.matches(place)));
  }
}
