package hotplate.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.file.Renames;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Asks the user's own Maven for a pom's libraries, so that its mirrors, proxies and local
 * repository apply. An answer is kept until the pom changes.
 */
public final class Maven {
  private static final String LIST = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:list";
  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int MOST_PARENTS = 16;
  private static final int MOST_ERRORS = 4;

  private final Path cache;

  /** Keeps its answers in a folder, which need not exist. */
  public Maven(Path cache) {
    this.cache = cache.toAbsolutePath();
  }

  /** The libraries of a pom's main code, transitive ones included. Maven may download them. */
  public List<Library> libraries(Path pom) throws IOException, BuildFailure {
    Path kept = Files.createDirectories(cache).resolve(fingerprint(pom) + ".txt");
    if (Files.exists(kept)) {
      List<Library> known = Library.readList(kept);
      if (known.stream().allMatch(library -> Files.isRegularFile(library.file()))) {
        return known;
      }
    }
    System.err.println("Asking Maven for the libraries...");
    Path list = Files.createTempFile(cache, "list", ".part");
    Path log = Files.createTempFile(cache, "log", ".part");
    try {
      run(pom.toAbsolutePath(), list, log);
      Renames.move(list, kept, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(list);
      Files.deleteIfExists(log);
    }
    return Library.readList(kept);
  }

  private static void run(Path pom, Path list, Path log) throws IOException, BuildFailure {
    Path wrapper = pom.resolveSibling(WINDOWS ? "mvnw.cmd" : "mvnw");
    var command =
        new ProcessBuilder(
                Files.isExecutable(wrapper) ? wrapper.toString() : WINDOWS ? "mvn.cmd" : "mvn",
                "-B",
                "-q",
                "-N",
                LIST,
                "-DoutputAbsoluteArtifactFilename=true",
                "-DoutputEncoding=UTF-8",
                "-DoutputFile=" + list)
            .directory(pom.resolveSibling("").toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    command
        .environment()
        .merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (theirs, ours) -> ours + " " + theirs);
    Process maven;
    try {
      maven = command.start();
    } catch (IOException e) {
      throw new BuildFailure(
          pom + ": its libraries come from Maven, which is not on the PATH; install Maven");
    }
    try {
      maven.getOutputStream().close();
      if (maven.waitFor() != 0) {
        throw new BuildFailure(pom + ": Maven cannot get its libraries:\n" + errors(log));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Maven was stopped");
    } finally {
      maven.destroy();
    }
  }

  /** Maven's reasons, without the advice on its own switches that follows them. */
  private static String errors(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8)
        .lines()
        .map(line -> line.replaceAll("\\e\\[\\d*m|\\[(ERROR|FATAL)] *|-> \\[Help \\d]", "").strip())
        .takeWhile(line -> !line.startsWith("To see the full stack trace"))
        .filter(line -> line.length() > 1 && !line.startsWith("[WARNING]"))
        .distinct()
        .limit(MOST_ERRORS)
        .collect(Collectors.joining("\n"));
  }

  /** A hash of a pom's place and text, and of its parents on this disk. */
  private static String fingerprint(Path pom) throws IOException, BuildFailure {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
    digest.update(pom.toAbsolutePath().toString().getBytes(UTF_8));
    Optional<Pom> next = Pom.read(pom);
    for (int depth = 0; next.isPresent() && depth < MOST_PARENTS; depth++) {
      Pom each = next.get();
      digest.update(Files.readAllBytes(each.file()));
      String relative = each.text("parent/relativePath");
      Path parent = each.file().resolveSibling(relative.isEmpty() ? ".." : relative);
      next =
          each.text("parent").isEmpty()
              ? Optional.empty()
              : Pom.read(Files.isDirectory(parent) ? parent.resolve("pom.xml") : parent);
    }
    return HexFormat.of().formatHex(digest.digest(), 0, 16);
  }
}
