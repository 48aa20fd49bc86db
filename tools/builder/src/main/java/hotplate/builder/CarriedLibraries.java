package hotplate.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/**
 * The libraries that travel inside a bundle. Each stays a jar of its own, with its resources and
 * notices, and only what the game uses of it is ever loaded.
 */
final class CarriedLibraries {
  private static final String FOLDER = "lib/";
  private static final int MOST_PARENTS = 8;

  private final Map<String, byte[]> jars = new LinkedHashMap<>();
  private final Set<String> packages = new HashSet<>();
  private final List<String> notices = new ArrayList<>();

  /**
   * Reads those of a project's libraries that it must carry, and makes their mathematics strict.
   */
  CarriedLibraries(List<Library> libraries) throws IOException {
    for (Library library : libraries) {
      if (library.isCarried()) {
        add(library);
      }
    }
  }

  private void add(Library library) throws IOException {
    SortedMap<String, byte[]> entries = Jars.read(library.file());
    entries.keySet().stream()
        .filter(name -> name.endsWith(".class"))
        .forEach(name -> packages.add(Jars.packageOf(name)));
    var jar = new ByteArrayOutputStream();
    boolean changed = StrictCalls.rewrite(entries);
    if (changed) {
      // A signature would no longer match.
      entries.keySet().removeIf(name -> name.matches("META-INF/[^/]*\\.(SF|RSA|DSA|EC)"));
      Jars.write(entries, jar);
    } else {
      Files.copy(library.file(), jar);
    }
    String name = library.group() + "." + library.file().getFileName();
    jars.put(FOLDER + name.replaceAll("[^\\w.-]", "_"), jar.toByteArray());
    List<String> licences = licences(library);
    notices.add(
        "%s:%s:%s\n  Licence: %s\n%s"
            .formatted(
                library.group(),
                library.artifact(),
                library.version(),
                licences.isEmpty() ? "not stated in its pom" : String.join("; ", licences),
                changed ? "  Changed: it calls java.lang.StrictMath in place of Math.\n" : ""));
  }

  /** What its pom in the local repository says, or else the nearest parent that says anything. */
  private static List<String> licences(Library library) throws IOException {
    Path repository =
        library.file().resolveSibling("../".repeat(library.group().split("\\.", -1).length + 2));
    try {
      Optional<Pom> pom = pomIn(repository, library.group(), library.artifact(), library.version());
      for (int depth = 0; pom.isPresent() && depth < MOST_PARENTS; depth++) {
        Pom each = pom.get();
        if (!each.licences().isEmpty() || each.text("parent").isEmpty()) {
          return each.licences();
        }
        pom =
            pomIn(
                repository,
                each.text("parent/groupId"),
                each.text("parent/artifactId"),
                each.text("parent/version"));
      }
      return List.of();
    } catch (BuildFailure notStrictXml) {
      return List.of();
    }
  }

  private static Optional<Pom> pomIn(Path repository, String group, String artifact, String version)
      throws IOException, BuildFailure {
    return Pom.read(
        repository.resolve(
            Path.of(
                group.replace('.', '/'), artifact, version, artifact + "-" + version + ".pom")));
  }

  /** The jars' names in the bundle, in Maven's order. */
  List<String> names() {
    return List.copyOf(jars.keySet());
  }

  boolean holds(String packageName) {
    return packages.contains(packageName);
  }

  /** Adds the jars, and a list of their licences, to a bundle's entries. */
  void addTo(Map<String, byte[]> bundle) {
    bundle.putAll(jars);
    if (!jars.isEmpty()) {
      bundle.put(FOLDER + "LIBRARIES.txt", String.join("\n", notices).getBytes(UTF_8));
    }
  }
}
