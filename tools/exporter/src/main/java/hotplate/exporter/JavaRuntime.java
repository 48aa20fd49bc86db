package hotplate.exporter;

import hotplate.api.problem.ProblemException;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A trimmed Java for this machine, which must run Linux. */
record JavaRuntime(Path home) {
  /** What the platform needs to play. scripts/package.sh adds the developer's tools to these. */
  private static final Set<String> MODULES =
      Set.of(
          "java.base",
          "java.logging",
          "java.xml",
          "jdk.unsupported",
          "jdk.zipfs",
          "jdk.management",
          "jdk.crypto.ec");

  /** The package's files that serve only its own start, and its compiler. */
  private static final Set<String> LEFT_OUT =
      Set.of("hotplate.jsa", "class-path.options", "lib/ct.sym");

  /** The package's own if that has the game's modules too, and otherwise one made from a JDK. */
  static JavaRuntime with(Set<String> gameModules, Installation installation, Path scratch)
      throws IOException {
    var modules = new TreeSet<>(MODULES);
    modules.addAll(gameModules);
    var packaged = new JavaRuntime(installation.folder().resolve("runtime"));
    if (Files.isDirectory(packaged.home()) && packaged.modules().containsAll(modules)) {
      return packaged;
    }
    var made = new JavaRuntime(scratch.resolve("runtime"));
    Programs.run(
        new ProcessBuilder(
            jlink(gameModules).toString(),
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "--add-modules=" + String.join(",", modules),
            "--strip-java-debug-attributes",
            "--no-header-files",
            "--no-man-pages",
            "--output=" + made.home()),
        scratch,
        "jlink cannot make the game's Java");
    Programs.run(
        new ProcessBuilder(made.java().toString(), "-Xshare:dump"),
        scratch,
        "The game's Java does not run");
    return made;
  }

  private static Path jlink(Set<String> gameModules) {
    Stream<Path> homes =
        Stream.of(System.getProperty("java.home"), System.getenv("JAVA_HOME"))
            .filter(Objects::nonNull)
            .map(home -> Path.of(home, "bin"));
    Stream<Path> path =
        Stream.ofNullable(System.getenv("PATH"))
            .flatMap(folders -> Stream.of(folders.split(File.pathSeparator, -1)))
            .map(Path::of);
    return Stream.concat(homes, path)
        .map(folder -> folder.resolve("jlink").toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () ->
                new ProblemException(
                    "there is no jlink to make the game's Java"
                        + (gameModules.isEmpty() ? "" : ", with " + String.join(", ", gameModules)),
                    "install a JDK, or point JAVA_HOME at one"));
  }

  private List<String> modules() throws IOException {
    var release = new Properties();
    try (Reader in = Files.newBufferedReader(home.resolve("release"))) {
      release.load(in);
    }
    return List.of(release.getProperty("MODULES", "").split("[\" ]", -1));
  }

  Path java() {
    return home.resolve("bin/java");
  }

  Tree files() throws IOException {
    return new Tree()
        .addFolder("", home, name -> !name.startsWith("bin/") && !LEFT_OUT.contains(name))
        .addProgram("bin/java", () -> Files.readAllBytes(java()))
        .addProgram("lib/jspawnhelper", () -> Files.readAllBytes(home.resolve("lib/jspawnhelper")));
  }
}
