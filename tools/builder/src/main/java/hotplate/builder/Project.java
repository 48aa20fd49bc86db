package hotplate.builder;

import hotplate.api.file.FileStamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One bundle's sources, and a folder of what they were last built into. */
final class Project {
  private final Path folder;
  private final Path output;
  private final Optional<Path> seed;
  private Map<Path, FileStamp> built;

  /** Takes, as {@code seed}, a jar that was built from the sources as they are now. */
  Project(Path folder, Path output, Optional<Path> seed) {
    this.folder = folder;
    this.output = output;
    this.seed = seed;
    built = seed.isPresent() ? sources() : Map.of();
  }

  Path folder() {
    return folder;
  }

  Path output() {
    return output;
  }

  /** Whether the output began as a jar's contents, and so holds the libraries that it embeds. */
  boolean isSeeded() {
    return seed.isPresent();
  }

  /** Brings the output up to date. After a failure, the next call tries the same files again. */
  void update(JavaStep java, ShaderStep shaders) throws IOException, BuildFailure {
    boolean first = !Files.exists(output);
    if (first) {
      Files.createDirectories(output);
      if (seed.isPresent()) {
        unpack(seed.get());
      }
    }
    Map<Path, FileStamp> now = sources();
    Set<Path> changed = new TreeSet<>(now.keySet());
    changed.addAll(built.keySet());
    changed.removeIf(file -> Objects.equals(now.get(file), built.get(file)));

    Path javaRoot = folder.resolve("src/main/java");
    List<Path> allJava = below(javaRoot, now.keySet()).stream().filter(Project::isJava).toList();
    List<Path> changedJava = below(javaRoot, changed).stream().filter(Project::isJava).toList();
    // With nothing to do, the first build compiles a few files all the same, to warm the compiler.
    java.compile(
        javaRoot,
        first && changed.isEmpty() ? allJava.stream().limit(8).toList() : changedJava,
        allJava,
        output);

    Path shaderRoot = folder.resolve("src/main/shaders");
    shaders.compile(shaderRoot, below(shaderRoot, changed), output.resolve("shaders"));

    Path resources = folder.resolve("src/main/resources");
    for (Path file : below(resources, changed)) {
      Path copy = output.resolve(resources.relativize(file));
      if (now.containsKey(file)) {
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
      } else {
        Files.deleteIfExists(copy);
      }
    }
    built = now;
  }

  private static boolean isJava(Path file) {
    return file.toString().endsWith(".java");
  }

  private static List<Path> below(Path root, Set<Path> files) {
    return files.stream().filter(file -> file.startsWith(root)).toList();
  }

  private Map<Path, FileStamp> sources() {
    try {
      return FileStamp.readSources(folder.resolve("src/main"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Takes all from a jar but what bnd writes afresh. */
  private void unpack(Path jar) throws IOException {
    try (var zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath(""))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        if (!entry.startsWith("OSGI-INF") && !entry.endsWith("MANIFEST.MF")) {
          Path file = output.resolve(entry.toString());
          Files.createDirectories(file.getParent());
          Files.copy(entry, file);
        }
      }
    }
  }
}
