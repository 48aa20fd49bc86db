package hotplate.builder;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The entry point: builds projects, and remembers each between calls. For one thread at a time. */
public final class IncrementalBuilder implements BiFunction<Path, Path, String>, Closeable {
  private final Path scratch;
  private final Map<Path, Project> projects = new HashMap<>();
  private final JavaStep java;
  private final ShaderStep shaders = new ShaderStep();
  private final BundleStep bundler;

  /**
   * Sets up for projects that are built against some jars.
   *
   * @param built for each project that is up to date now, its jar; only what is edited later is
   *     rebuilt
   */
  public IncrementalBuilder(Path scratch, List<Path> classPath, Map<Path, Path> built) {
    this.scratch = scratch;
    java = new JavaStep(classPath);
    bundler = new BundleStep(classPath);
    built.forEach((folder, jar) -> projects.put(folder, newProject(folder, Optional.of(jar))));
  }

  private Project newProject(Path folder, Optional<Path> jar) {
    return new Project(folder, scratch.resolve("project-" + projects.size()), jar);
  }

  /** Builds the project in a folder into a jar, and returns its errors, or an empty text. */
  @Override
  public String apply(Path folder, Path jar) {
    if (!Files.isRegularFile(folder.resolve("bnd.bnd"))) {
      return folder
          + ": this is no bundle's project, as it has no bnd.bnd; make one with 'hotplate pack new --game DIR'.";
    }
    try {
      if (!projects.containsKey(folder)) {
        projects.put(folder, newProject(folder, Optional.empty()));
      }
      Project project = requireNonNull(projects.get(folder));
      project.update(java, shaders);
      bundler.write(project, jar);
      return "";
    } catch (BuildFailure failure) {
      return String.valueOf(failure.getMessage());
    } catch (IOException | UncheckedIOException e) {
      return folder + ": it cannot be built (" + e + "); save again.";
    }
  }

  @Override
  public void close() throws IOException {
    try (java;
        shaders;
        bundler) {
      projects.clear();
    }
  }
}
