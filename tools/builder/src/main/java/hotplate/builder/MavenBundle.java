package hotplate.builder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * The step of a game's Maven build that turns {@code target/classes} into {@code target/bundle},
 * just as {@code hotplate dev} does. It needs nothing but bnd on its class path.
 */
public final class MavenBundle {
  private MavenBundle() {}

  /** Takes the project's folder and its build folder, which holds {@code libraries.txt}. */
  public static void main(String[] args) throws IOException, BuildFailure {
    Path target = Path.of(args[1]);
    List<Library> libraries = Library.readList(target.resolve("libraries.txt"));
    var carried = new CarriedLibraries(libraries);
    Map<String, byte[]> entries = Jars.readFolder(target.resolve("classes"));
    StrictCalls.rewrite(entries);
    try (var bundler =
        new BundleStep(
            libraries.stream().filter(Library::isCompiledAgainst).map(Library::file).toList())) {
      entries.putAll(bundler.additions(Path.of(args[0]), entries, Optional.of(carried), false));
    }
    replace(target.resolve("bundle"), entries);
    writeTestPath(target.resolve("bundle.path"), carried.names());
  }

  private static void replace(Path folder, Map<String, byte[]> entries) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> old = Files.walk(folder)) {
        for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }

  /** A jar that only points at the bundle and its libraries, so that tests run what is shipped. */
  private static void writeTestPath(Path file, List<String> libraries) throws IOException {
    var path = new StringBuilder("bundle/");
    libraries.forEach(name -> path.append(" bundle/").append(name));
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, path.toString());
    new JarOutputStream(Files.newOutputStream(file), manifest).close();
  }
}
