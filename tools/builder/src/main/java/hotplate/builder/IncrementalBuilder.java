package hotplate.builder;

import hotplate.api.file.FileStamp;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/** The entry point: builds projects, and remembers each between calls. For one thread at a time. */
public final class IncrementalBuilder
    implements BiFunction<Path, Path, String>, Predicate<Path>, Closeable {
  private static final int REHEARSALS = 10;

  /** A jar, and the stamps of the sources that it was built from. */
  private record Seed(Path jar, Map<Path, FileStamp> sources) {}

  /** A project, and the stamps of the pom and the libraries that it was set up with. */
  private record Open(Project project, ClassPath classPath, Map<Path, Optional<FileStamp>> setUp) {
    boolean isCurrent() {
      return setUp.entrySet().stream()
          .allMatch(file -> FileStamp.read(file.getKey()).equals(file.getValue()));
    }
  }

  private final Map<String, Path> platform = new LinkedHashMap<>();
  private final ClassPath wholePlatform;
  private final Maven maven;
  private final ShaderStep shaders;
  private final Map<Path, Seed> seeds = new HashMap<>();
  private final Map<Path, Open> projects = new HashMap<>();
  private int rehearsed;

  /**
   * Sets up for projects that are built against Hotplate.
   *
   * @param cache where Maven's answers are kept from run to run
   * @param platform Hotplate's jars, each named after its artifact
   * @param built for each project that is up to date now, its jar; only what is edited later is
   *     rebuilt
   */
  public IncrementalBuilder(Path scratch, Path cache, List<Path> platform, Map<Path, Path> built)
      throws IOException {
    platform.forEach(
        jar -> this.platform.put(String.valueOf(jar.getFileName()).replace(".jar", ""), jar));
    wholePlatform = new ClassPath(platform);
    maven = new Maven(cache);
    shaders = new ShaderStep(scratch);
    for (Map.Entry<Path, Path> each : built.entrySet()) {
      seeds.put(each.getKey(), new Seed(each.getValue(), Project.sources(each.getKey())));
    }
  }

  /** Builds the project in a folder into a jar, and returns its errors, or an empty text. */
  @Override
  public String apply(Path folder, Path jar) {
    if (!Files.isRegularFile(folder.resolve("bnd.bnd"))) {
      return folder
          + ": this is no bundle's project, as it has no bnd.bnd; make one with 'hotplate pack new --game DIR'.";
    }
    try {
      project(folder).build(shaders, jar);
      return "";
    } catch (BuildFailure failure) {
      return String.valueOf(failure.getMessage());
    } catch (IOException | UncheckedIOException e) {
      return folder + ": it cannot be built (" + e + "); save again.";
    }
  }

  /** Warms the tools up a little on a project, and returns whether there is more of that to do. */
  @Override
  public boolean test(Path folder) {
    try {
      if (rehearsed == 0) {
        project(folder).rehearseBnd();
      } else {
        project(folder).rehearse((rehearsed - 0.5) / REHEARSALS);
      }
    } catch (BuildFailure | IOException | UncheckedIOException e) {
      LoggerFactory.getLogger(IncrementalBuilder.class).debug("Its build will report this", e);
      return false;
    }
    return rehearsed++ < REHEARSALS;
  }

  private Project project(Path folder) throws IOException, BuildFailure {
    Open known = projects.get(folder);
    if (known != null && known.isCurrent()) {
      return known.project();
    }
    Seed seed = seeds.get(folder);
    Open opened = seed == null ? followPom(folder) : fromSeed(folder, seed);
    projects.put(folder, opened);
    if (known != null) {
      known.classPath().close();
    }
    return opened.project();
  }

  private Open fromSeed(Path folder, Seed seed) throws IOException {
    var project = new Project(folder, wholePlatform, Optional.empty());
    project.seed(seed.jar(), seed.sources());
    return new Open(project, wholePlatform, Map.of());
  }

  private Open followPom(Path folder) throws IOException, BuildFailure {
    Path file = folder.resolve("pom.xml");
    Map<Path, Optional<FileStamp>> stamps = new HashMap<>(Map.of(file, FileStamp.read(file)));
    Optional<Pom> pom = Pom.read(file);
    List<Library> libraries =
        pom.isPresent() && pom.get().needsMaven(platform.keySet())
            ? maven.libraries(file)
            : List.of();
    libraries.forEach(library -> stamps.put(library.file(), FileStamp.read(library.file())));

    // Such a project sees just what its pom names, as it does under Maven.
    Optional<Pom> exact = pom.filter(Pom::usesMavenBundle);
    var visible = new LinkedHashMap<>(platform);
    exact.ifPresent(named -> visible.keySet().retainAll(named.artifacts()));
    libraries.stream()
        .filter(Library::isCarried)
        .forEach(library -> visible.remove(library.artifact()));
    List<Path> jars = new ArrayList<>(visible.values());
    libraries.stream()
        .filter(library -> library.isCompiledAgainst() && !visible.containsKey(library.artifact()))
        .forEach(library -> jars.add(library.file()));
    Optional<CarriedLibraries> carried =
        exact.isPresent() ? Optional.of(new CarriedLibraries(libraries)) : Optional.empty();
    var classPath = new ClassPath(jars);
    return new Open(new Project(folder, classPath, carried), classPath, stamps);
  }

  @Override
  public void close() throws IOException {
    try (wholePlatform;
        shaders) {
      for (Open open : projects.values()) {
        open.classPath().close();
      }
    }
  }
}
