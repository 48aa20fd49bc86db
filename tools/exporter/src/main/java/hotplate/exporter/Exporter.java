package hotplate.exporter;

import hotplate.api.file.PartFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.builder.BuildFailure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** The entry point. It prints its progress, and each archive's name once that is whole. */
public final class Exporter implements BiFunction<Map<String, Path>, List<String>, String> {
  private static final String ICON = "icon.png";
  private static final String WINDOWS_JDK = "windows-jdk";

  private final Installation installation;
  private final Path scratch;
  private final NativeLibraries natives;

  /** Takes an empty folder to work in, and the one where Maven's answers are kept. */
  public Exporter(Path install, Path scratch, Path cache) {
    installation = new Installation(install);
    this.scratch = scratch;
    natives = new NativeLibraries(installation, cache);
  }

  /**
   * Exports a game, and returns what has stopped that, or an empty text.
   *
   * @param paths the game's {@code jar} and the {@code out} folder; perhaps its {@code project}, an
   *     {@code icon} and a {@code windows-jdk}
   * @param systems of {@code linux}, {@code windows} and {@code macos}
   */
  @Override
  public String apply(Map<String, Path> paths, List<String> systems) {
    Path out = Objects.requireNonNull(paths.get("out"));
    try {
      boolean windowsJava =
          paths.containsKey(WINDOWS_JDK)
              || (File.separatorChar == '\\' && "amd64".equals(System.getProperty("os.arch")));
      export(paths, out, systems.stream().map(name -> Target.named(name, windowsJava)).toList());
      return "";
    } catch (ProblemException e) {
      return String.valueOf(e.getMessage());
    } catch (BuildFailure e) {
      return e.getMessage()
          + "\nMaven brings other systems' native libraries. The portable Hotplate has them all, and --only linux needs none.";
    } catch (IOException e) {
      return out
          + ": the game cannot be exported there ("
          + e
          + "); check the folder and its free space.";
    }
  }

  private void export(Map<String, Path> paths, Path out, List<Target> targets)
      throws IOException, BuildFailure {
    GameJar jar = GameJar.read(Objects.requireNonNull(paths.get("jar")));
    Optional<Icon> icon = ownIcon(jar, Optional.ofNullable(paths.get("icon")));
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new ProblemException(
          new Problem(out.toString(), 0, "this is a file", "name a folder for the archives"));
    }
    Optional<JavaRuntime> runtime = Optional.empty();
    Path windowsJdk = paths.get(WINDOWS_JDK);
    Optional<JavaRuntime> crossLinked = Optional.empty();
    if (targets.contains(Target.WINDOWS_X64) && windowsJdk != null) {
      System.err.println("Preparing the game's Java for Windows...");
      crossLinked = Optional.of(JavaRuntime.forWindows(jar.modules(), windowsJdk, scratch));
    } else if (targets.contains(Target.WINDOWS)) {
      System.err.println("The Windows archive will have no Java, as there is no --windows-jdk.");
    }
    if (targets.stream().anyMatch(Target::isLinux)
        || (targets.contains(Target.WINDOWS_X64) && windowsJdk == null)) {
      System.err.println("Preparing the game's Java...");
      runtime = Optional.of(JavaRuntime.with(jar.modules(), installation, scratch));
    }

    System.err.println("Trying the game on its own...");
    Tree files = installation.platform().addFile("bundles/game.jar", jar.file());
    Identity game =
        Identity.byTrial(
            new Tree().addTree("", files).addTree("", installation.ownNatives()),
            runtime
                .map(JavaRuntime::java)
                .orElse(Path.of(System.getProperty("java.home"), "bin/java")),
            jar.version(),
            scratch);
    if (icon.isEmpty()) {
      System.err.println(
          "The game has no src/main/resources/" + ICON + ", so it gets a pattern for an icon.");
    }
    files.addTree(
        "licenses/", Licences.of(installation, jar, Optional.ofNullable(paths.get("project"))));

    var layouts = new Layouts(installation, game, icon.orElseGet(() -> Icon.patternOf(game.id())));
    for (Target target : targets) {
      Tree own = natives.of(target).addTree("", files);
      Tree laidOut =
          switch (target) {
            case LINUX_X64, LINUX_ARM64 -> layouts.linux(own, runtime.orElseThrow());
            case WINDOWS -> layouts.windows(own, Optional.empty());
            case WINDOWS_X64 ->
                layouts.windows(own, crossLinked.isPresent() ? crossLinked : runtime);
            case MACOS -> layouts.macos(own);
          };
      Path archive = out.resolve(game.folder() + "-" + target.ending());
      write(new Tree().addTree(game.folder() + "/", laidOut), target, archive);
      System.out.println(archive);
    }
  }

  private static Optional<Icon> ownIcon(GameJar jar, Optional<Path> chosen) throws IOException {
    if (chosen.isEmpty()) {
      return jar.entry(ICON, Icon.MAX_BYTES + 1).map(bytes -> Icon.read(ICON, bytes));
    }
    Path file = chosen.get();
    if (!Files.isRegularFile(file)) {
      throw new ProblemException(
          new Problem(file.toString(), 0, "there is no such file", "name a PNG for the icon"));
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(Icon.read(file.toString(), in.readNBytes(Icon.MAX_BYTES + 1)));
    }
  }

  private static void write(Tree tree, Target target, Path archive) throws IOException {
    try (PartFile part = PartFile.beside(archive)) {
      if (target.isLinux()) {
        tree.writeTarGz(part.output());
      } else {
        tree.writeZip(part.output());
      }
      part.commit();
    }
  }
}
