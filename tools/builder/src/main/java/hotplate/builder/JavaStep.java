package hotplate.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.classfile.ClassFile;
import aQute.bnd.classfile.ConstantValueAttribute;
import aQute.bnd.classfile.MemberInfo;
import aQute.bnd.classfile.SignatureAttribute;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the files that changed, and all the others too if what those show to the outside has
 * changed.
 */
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
          "-implicit:none");
  private static final int MOST_ERRORS = 8;

  private final List<Path> classPath;
  private final @Nullable JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

  /** Kept, because it holds the class path's jars open and indexed. */
  private @Nullable StandardJavaFileManager files;

  /** Outputs whose untouched classes may be stale, until a whole build has worked. */
  private final Set<Path> suspect = new HashSet<>();

  JavaStep(List<Path> classPath) {
    this.classPath = classPath;
  }

  /** Takes, among the {@code changed}, files that were deleted too. */
  void compile(Path root, List<Path> changed, List<Path> all, Path output)
      throws IOException, BuildFailure {
    if (changed.isEmpty() && !suspect.contains(output)) {
      return;
    }
    boolean trusted = suspect.add(output);
    List<String> before = outline(classesOf(root, changed, output));
    delete(classesOf(root, changed, output));
    if (trusted) {
      javac(changed.stream().filter(all::contains).toList(), output);
    }
    if (!trusted
        || (!all.equals(changed) && !before.equals(outline(classesOf(root, changed, output))))) {
      delete(classesOf(root, all, output));
      javac(all, output);
    }
    suspect.remove(output);
  }

  private void javac(List<Path> sources, Path output) throws IOException, BuildFailure {
    if (sources.isEmpty()) {
      return;
    }
    if (compiler == null) {
      throw new BuildFailure("This Java has no compiler; run Hotplate on a JDK.");
    }
    if (files == null) {
      files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    }
    files.setLocationFromPaths(
        StandardLocation.CLASS_PATH, Stream.concat(Stream.of(output), classPath.stream()).toList());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    if (!compiler
        .getTask(
            Writer.nullWriter(),
            files,
            diagnostics,
            OPTIONS,
            null,
            files.getJavaFileObjectsFromPaths(sources))
        .call()) {
      throw new BuildFailure(
          diagnostics.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
              .limit(MOST_ERRORS)
              .map(
                  each ->
                      (each.getSource() == null
                              ? ""
                              : each.getSource().getName() + ":" + each.getLineNumber() + ": ")
                          + each.getMessage(Locale.ROOT)
                              .replaceAll("\\s*\\R\\s*", "; ")
                              .replaceAll(" +", " "))
              .collect(Collectors.joining("\n")));
    }
  }

  private static List<Path> classesOf(Path root, List<Path> sources, Path output)
      throws IOException {
    Set<String> stems =
        sources.stream()
            .map(source -> root.relativize(source).toString().replaceFirst("\\.java$", ""))
            .collect(Collectors.toSet());
    try (Stream<Path> found = Files.walk(output)) {
      return found
          .filter(
              file ->
                  file.toString().endsWith(".class")
                      && stems.contains(
                          output.relativize(file).toString().replaceFirst("(\\$.*)?\\.class$", "")))
          .sorted()
          .toList();
    }
  }

  private static void delete(List<Path> classes) throws IOException {
    for (Path file : classes) {
      Files.delete(file);
    }
  }

  /** All that another class can depend on: names, types and the constants that javac copies. */
  private static List<String> outline(List<Path> classes) throws IOException {
    var lines = new ArrayList<String>();
    for (Path file : classes) {
      try (InputStream in = Files.newInputStream(file)) {
        ClassFile parsed = ClassFile.parseClassFile(new DataInputStream(in));
        lines.add(
            parsed.access
                + parsed.this_class
                + parsed.super_class
                + Arrays.toString(parsed.interfaces));
        Stream.<MemberInfo>concat(Stream.of(parsed.fields), Stream.of(parsed.methods))
            .filter(member -> !Modifier.isPrivate(member.access))
            .forEach(
                member ->
                    lines.add(
                        member.access
                            + member.name
                            + member.descriptor
                            + Stream.of(member.attributes)
                                .filter(
                                    each ->
                                        each instanceof ConstantValueAttribute
                                            || each instanceof SignatureAttribute)
                                .toList()));
      }
    }
    return lines;
  }

  @Override
  public void close() throws IOException {
    if (files != null) {
      files.close();
    }
  }
}
