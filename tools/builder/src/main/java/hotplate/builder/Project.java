package hotplate.builder;

import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Constants;
import hotplate.api.file.FileStamp;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** One bundle's sources, and in memory what they were last built into. */
final class Project {
  private final Path folder;
  private final ClassPath classPath;
  private final Optional<CarriedLibraries> libraries;
  private final Map<Path, Map<String, byte[]>> classes = new HashMap<>();

  /** Resources and shaders; after a seed, also the classes that it embeds. */
  private final Map<String, byte[]> others = new HashMap<>();

  /** What bnd has added; empty while it must run again. */
  private final Map<String, byte[]> additions = new HashMap<>();

  /** The packages whose use by a class needs no change to the manifest. */
  private final Set<String> covered = new HashSet<>();

  private Map<Path, FileStamp> built = Map.of();
  private boolean seeded;

  /** Takes {@code libraries} if the bundle is finished as {@link MavenBundle} does it. */
  Project(Path folder, ClassPath classPath, Optional<CarriedLibraries> libraries) {
    this.folder = folder;
    this.classPath = classPath;
    this.libraries = libraries;
  }

  /** The stamps of the files that a project is built from, but for its pom. */
  static Map<Path, FileStamp> sources(Path folder) throws IOException {
    Map<Path, FileStamp> stamps = FileStamp.readSources(folder.resolve("src/main"));
    Path instructions = folder.resolve("bnd.bnd");
    FileStamp.read(instructions).ifPresent(stamp -> stamps.put(instructions, stamp));
    return stamps;
  }

  /** Starts from a jar that was built from the sources when they had these stamps. */
  void seed(Path jar, Map<Path, FileStamp> stamps) throws IOException {
    seeded = true;
    built = stamps;
    for (Map.Entry<String, byte[]> entry : Jars.read(jar).entrySet()) {
      String name = entry.getKey();
      int end = name.indexOf('$') > 0 ? name.indexOf('$') : name.lastIndexOf('.');
      Path source = javaRoot().resolve(name.substring(0, Math.max(0, end)) + ".java");
      if (name.endsWith(".class") && stamps.containsKey(source)) {
        classes.computeIfAbsent(source, unused -> new HashMap<>()).put(name, entry.getValue());
      } else if (name.startsWith("OSGI-INF/") || name.equals(JarFile.MANIFEST_NAME)) {
        additions.put(name, entry.getValue());
      } else {
        others.put(name, entry.getValue());
      }
    }
    noteCovered();
  }

  /** Builds what has changed. After a failure, the next call tries the same files again. */
  void build(ShaderStep shaders, Path jar) throws IOException, BuildFailure {
    Map<Path, FileStamp> now = sources(folder);
    Set<Path> changed = new TreeSet<>(now.keySet());
    changed.addAll(built.keySet());
    changed.removeIf(file -> Objects.equals(now.get(file), built.get(file)));

    take(classPath.java().compile(classes, java(changed), java(now.keySet())));
    Path shaderRoot = folder.resolve("src/main/shaders");
    shaders.compile(shaderRoot, below(shaderRoot, changed), others);
    Path resources = folder.resolve("src/main/resources");
    for (Path file : below(resources, changed)) {
      // An editor's temporary file may have gone since the listing.
      if (now.containsKey(file) && Files.exists(file)) {
        others.put(Jars.entryName(resources, file), Files.readAllBytes(file));
      } else {
        others.remove(Jars.entryName(resources, file));
        now.remove(file);
      }
    }
    if (changed.contains(folder.resolve("bnd.bnd"))) {
      additions.clear();
    }
    built = now;

    if (additions.isEmpty()) {
      additions.putAll(classPath.bundler().additions(folder, ownEntries(), libraries, seeded));
      noteCovered();
    }
    write(new BufferedOutputStream(Files.newOutputStream(jar), 1 << 16));
  }

  /**
   * Does the work of an edit to one of its files and keeps nothing, so that Java has compiled the
   * compiler before the first real edit.
   *
   * @param share which file, from 0 up to 1
   */
  void rehearse(double share) throws IOException, BuildFailure {
    Set<Path> all = java(built.keySet());
    List<Path> one = all.stream().skip((long) (share * all.size())).limit(1).toList();
    var unused = new Footprint(flatten(classPath.java().compile(classes, one, all).values()));
    write(OutputStream.nullOutputStream());
  }

  /** Has bnd index the class path and run once, and keeps nothing. */
  void rehearseBnd() throws IOException, BuildFailure {
    if (seeded) {
      var unused = classPath.bundler().additions(folder, ownEntries(), libraries, true);
    }
  }

  private void take(Map<Path, Map<String, byte[]>> fresh) throws IOException {
    List<Map<String, byte[]>> replaced = new ArrayList<>();
    for (Map.Entry<Path, Map<String, byte[]>> source : fresh.entrySet()) {
      if (libraries.isPresent()) {
        StrictCalls.rewrite(source.getValue());
      }
      Map<String, byte[]> old = classes.put(source.getKey(), source.getValue());
      replaced.add(old == null ? Map.of() : old);
    }
    var before = new Footprint(flatten(replaced));
    var after = new Footprint(flatten(fresh.values()));
    if (before.instructsBnd()
        || after.instructsBnd()
        || !after.packages().stream().allMatch(this::isCovered)) {
      additions.clear();
    }
  }

  private boolean isCovered(String packageName) {
    return covered.contains(packageName)
        || packageName.startsWith("java.")
        || packageName.startsWith("org.jspecify.")
        || libraries.filter(carried -> carried.holds(packageName)).isPresent();
  }

  private void noteCovered() throws IOException {
    covered.clear();
    var manifest =
        new Manifest(
            new ByteArrayInputStream(additions.getOrDefault(JarFile.MANIFEST_NAME, new byte[0])));
    covered.addAll(
        new Parameters(manifest.getMainAttributes().getValue(Constants.IMPORT_PACKAGE)).keySet());
    ownEntries().keySet().stream()
        .filter(name -> name.endsWith(".class"))
        .forEach(name -> covered.add(Jars.packageOf(name)));
  }

  private static List<byte[]> flatten(Collection<Map<String, byte[]>> classes) {
    return classes.stream().flatMap(each -> each.values().stream()).toList();
  }

  private Map<String, byte[]> ownEntries() {
    Map<String, byte[]> entries = new TreeMap<>(others);
    classes.values().forEach(entries::putAll);
    return entries;
  }

  private void write(OutputStream out) throws IOException {
    Map<String, byte[]> entries = ownEntries();
    entries.putAll(additions);
    Jars.write(entries, out);
  }

  private Path javaRoot() {
    return folder.resolve("src/main/java");
  }

  private Set<Path> java(Set<Path> files) {
    Set<Path> found = new TreeSet<>(below(javaRoot(), files));
    found.removeIf(file -> !file.toString().endsWith(".java"));
    return found;
  }

  private static List<Path> below(Path root, Set<Path> files) {
    return files.stream().filter(file -> file.startsWith(root)).toList();
  }
}
