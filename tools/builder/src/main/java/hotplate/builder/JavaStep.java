package hotplate.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles, in memory, the files that changed and those that the changes may concern. */
final class JavaStep implements Closeable {
  private static final List<String> OPTIONS =
      List.of(
          "-g",
          "-parameters",
          "-proc:none",
          "-source",
          "17",
          "-target",
          "17",
          "-Xlint:none",
          "-nowarn",
          "-implicit:none",
          // Linking each concatenation at its first use would lengthen every swap.
          "-XDstringConcat=inline");
  private static final int MOST_ERRORS = 8;
  private static final Pattern QUALIFIED_CLASS =
      Pattern.compile("(?<![\\w./\\\\])(?:[a-z]\\w*\\.)+([A-Z]\\w*)");

  private final List<Path> classPath;
  private final @Nullable JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

  /** Kept, because it holds the class path's jars open and indexed. */
  private @Nullable StandardJavaFileManager files;

  JavaStep(List<Path> classPath) {
    this.classPath = classPath;
  }

  /**
   * Returns the new classes of each source that it compiled, and none for a deleted one.
   *
   * @param classes each source's classes as they were last built; they are left alone
   * @param changed also holds the files that were deleted
   */
  Map<Path, Map<String, byte[]>> compile(
      Map<Path, Map<String, byte[]>> classes, Collection<Path> changed, Set<Path> all)
      throws IOException, BuildFailure {
    Set<Path> stale = new TreeSet<>(changed);
    while (true) {
      Map<Path, Map<String, byte[]>> fresh = javac(classes, stale, all);
      if (stale.containsAll(all)) {
        return fresh;
      }
      Optional<Set<String>> words = outline(classes, stale).differences(outline(fresh, stale));
      if (!stale.addAll(words.isPresent() ? mentioning(words.get(), all) : all)) {
        return fresh;
      }
    }
  }

  private static Outline outline(Map<Path, Map<String, byte[]>> classes, Set<Path> sources)
      throws IOException {
    Map<String, byte[]> chosen = new HashMap<>();
    sources.forEach(source -> chosen.putAll(classes.getOrDefault(source, Map.of())));
    return new Outline(chosen);
  }

  private static Set<Path> mentioning(Set<String> words, Set<Path> sources) throws IOException {
    Set<Path> found = new TreeSet<>();
    for (Path source : words.isEmpty() ? Set.<Path>of() : sources) {
      String text = new String(Files.readAllBytes(source), UTF_8);
      if (words.stream().anyMatch(word -> mentions(text, word))) {
        found.add(source);
      }
    }
    return found;
  }

  private static boolean mentions(String text, String word) {
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      int end = at + word.length();
      if ((at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
          && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }

  private Map<Path, Map<String, byte[]>> javac(
      Map<Path, Map<String, byte[]>> classes, Set<Path> stale, Set<Path> all)
      throws IOException, BuildFailure {
    Map<Path, Map<String, byte[]>> fresh = new HashMap<>();
    stale.forEach(source -> fresh.put(source, new HashMap<>()));
    List<Path> sources = stale.stream().filter(all::contains).toList();
    if (sources.isEmpty()) {
      return fresh;
    }
    if (compiler == null) {
      throw new BuildFailure("This Java has no compiler; run Hotplate on a JDK.");
    }
    if (files == null) {
      files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }
    var memory = new MemoryFiles(files, classes, stale);
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    if (!compiler
        .getTask(
            Writer.nullWriter(),
            memory,
            diagnostics,
            OPTIONS,
            null,
            files.getJavaFileObjectsFromPaths(sources))
        .call()) {
      throw new BuildFailure(
          diagnostics.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
              .limit(MOST_ERRORS)
              .map(JavaStep::line)
              .collect(Collectors.joining("\n")));
    }
    fresh.putAll(memory.written());
    return fresh;
  }

  private static String line(Diagnostic<? extends JavaFileObject> error) {
    String place =
        error.getSource() == null
            ? ""
            : error.getSource().getName() + ":" + error.getLineNumber() + ": ";
    String message = error.getMessage(Locale.ROOT);
    return place + withSimpleNames(message.replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " "));
  }

  /** Leaves out a class's package, as javac's command does, unless two classes share the name. */
  private static String withSimpleNames(String message) {
    Map<String, Set<String>> classesByName =
        QUALIFIED_CLASS
            .matcher(message)
            .results()
            .collect(
                Collectors.groupingBy(
                    found -> found.group(1),
                    Collectors.mapping(MatchResult::group, Collectors.toSet())));
    return QUALIFIED_CLASS
        .matcher(message)
        .replaceAll(
            found -> classesByName.getOrDefault(found.group(1), Set.of()).size() > 1 ? "$0" : "$1");
  }

  @Override
  public void close() throws IOException {
    if (files != null) {
      files.close();
    }
  }
}
