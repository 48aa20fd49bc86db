package hotplate.exporter;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The bundle that is exported.
 *
 * @param modules the JDK's modules that it asks for
 */
record GameJar(Path file, String version, Set<String> modules) {
  private static final long MAX_BYTES = 256L << 20;

  static GameJar read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw refusal(file, "there is no such jar or folder");
    }
    try (var jar = new JarFile(file.toFile(), false)) {
      if (Files.size(file) > MAX_BYTES) {
        throw refusal(file, "a bundle may be 256 MB at most");
      }
      Attributes headers =
          Objects.requireNonNullElse(jar.getManifest(), new Manifest()).getMainAttributes();
      if (headers.getValue("Bundle-SymbolicName") == null) {
        throw refusal(file, "this jar is no bundle, as it has no Bundle-SymbolicName");
      }
      String version =
          Objects.requireNonNullElse(headers.getValue("Bundle-Version"), "0.0.0").strip();
      if (!version.matches("\\d[\\w.-]{0,63}")) {
        throw refusal(file, "its Bundle-Version is not a version such as 1.0.0");
      }
      Set<String> modules =
          Stream.ofNullable(headers.getValue("Hotplate-Modules"))
              .flatMap(list -> Stream.of(list.split("[,\\s]+", -1)))
              .filter(name -> !name.isEmpty())
              .collect(Collectors.toCollection(TreeSet::new));
      return new GameJar(file, version, modules);
    } catch (IOException e) {
      throw refusal(file, "this is not a whole jar (" + e.getMessage() + ")");
    }
  }

  private static ProblemException refusal(Path file, String cause) {
    return new ProblemException(
        new Problem(file.toString(), 0, cause, "name a game's project, or the jar built from it"));
  }

  /** An entry's bytes, of which no more than {@code most} are read. */
  Optional<byte[]> entry(String name, int most) throws IOException {
    try (var jar = new JarFile(file.toFile(), false)) {
      JarEntry entry = jar.getJarEntry(name);
      if (entry == null) {
        return Optional.empty();
      }
      try (InputStream in = jar.getInputStream(entry)) {
        return Optional.of(in.readNBytes(most));
      }
    }
  }
}
