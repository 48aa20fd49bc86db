package hotplate.exporter;

import hotplate.api.problem.Problem;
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

/** A trimmed Java, for Linux or for Windows. */
record JavaRuntime(Path home) {
  /** What the platform needs to play. scripts/package.sh adds the developer's tools to these. */
  private static final Set<String> MODULES =
      Set.of(
          "java.base",
          "java.logging",
          "java.net.http",
          "java.xml",
          "jdk.unsupported",
          "jdk.zipfs",
          "jdk.management",
          "jdk.crypto.ec");

  /** The package's files that serve only its own start, and its compiler. */
  private static final Set<String> LEFT_OUT =
      Set.of("hotplate.jsa", "class-path.options", "lib/ct.sym");

  /**
   * For this machine: the package's own if that has the game's modules too, and otherwise one made
   * from a JDK.
   */
  static JavaRuntime with(Set<String> gameModules, Installation installation, Path scratch)
      throws IOException {
    var packaged = new JavaRuntime(installation.folder().resolve("runtime"));
    if (Files.isDirectory(packaged.home()) && packaged.modules().containsAll(all(gameModules))) {
      return packaged;
    }
    JavaRuntime made = link(gameModules, List.of(), scratch.resolve("runtime"), scratch);
    Programs.run(
        new ProcessBuilder(made.java().toString(), "-Xshare:dump"),
        scratch,
        "The game's Java does not run");
    return made;
  }

  /** From an unpacked JDK for Windows on x64, on any system. */
  static JavaRuntime forWindows(Set<String> gameModules, Path jdk, Path scratch)
      throws IOException {
    if (!Files.exists(jdk.resolve("bin/java.exe"))
        || !Files.exists(jdk.resolve("jmods/java.base.jmod"))
        || !new JavaRuntime(jdk).release("OS_ARCH").matches("x86_64|amd64")) {
      throw new ProblemException(
          new Problem(
              jdk.toString(),
              0,
              "this is no JDK for Windows on x64",
              "name the folder of an unpacked one, which holds bin and jmods"));
    }
    return link(
        gameModules,
        List.of("--module-path=" + jdk.toAbsolutePath().resolve("jmods")),
        scratch.resolve("windows-runtime"),
        scratch);
  }

  private static Set<String> all(Set<String> gameModules) {
    var modules = new TreeSet<>(MODULES);
    modules.addAll(gameModules);
    return modules;
  }

  private static JavaRuntime link(
      Set<String> gameModules, List<String> options, Path output, Path scratch) throws IOException {
    var command =
        new ProcessBuilder(
            jlink(gameModules).toString(),
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "--add-modules=" + String.join(",", all(gameModules)),
            "--strip-java-debug-attributes",
            "--no-header-files",
            "--no-man-pages",
            "--output=" + output.toAbsolutePath());
    command.command().addAll(options);
    Programs.run(command, scratch, "jlink cannot make the game's Java");
    return new JavaRuntime(output);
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
        .flatMap(folder -> Stream.of(folder.resolve("jlink"), folder.resolve("jlink.exe")))
        .map(Path::toAbsolutePath)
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
    return List.of(release("MODULES").split(" ", -1));
  }

  private String release(String key) throws IOException {
    var release = new Properties();
    try (Reader in = Files.newBufferedReader(home.resolve("release"))) {
      release.load(in);
    }
    return release.getProperty(key, "").replace("\"", "");
  }

  private boolean isForWindows() {
    return Files.exists(home.resolve("bin/java.exe"));
  }

  Path java() {
    return home.resolve(isForWindows() ? "bin/java.exe" : "bin/java");
  }

  Tree files() throws IOException {
    if (isForWindows()) {
      return new Tree()
          .addFolder("", home, name -> !name.matches(".*\\.(exe|lib)") && !LEFT_OUT.contains(name))
          .addFile("bin/java.exe", java())
          .add("bin/java-utf8.exe", () -> Utf8Launcher.from(Files.readAllBytes(java())));
    }
    return new Tree()
        .addFolder("", home, name -> !name.startsWith("bin/") && !LEFT_OUT.contains(name))
        .addProgram("bin/java", () -> Files.readAllBytes(java()))
        .addProgram("lib/jspawnhelper", () -> Files.readAllBytes(home.resolve("lib/jspawnhelper")));
  }
}
