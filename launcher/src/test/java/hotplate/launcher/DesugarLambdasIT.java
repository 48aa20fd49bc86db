package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code scripts/DesugarLambdas.java}, which packaging runs. */
@Tag("full")
class DesugarLambdasIT {
  private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
  private static final String SAMPLE =
      """
      package hotplate;
      import java.util.*;
      import java.util.function.*;
      public class Sample {
        interface Face {
          private int secret() { return 7; }
          default IntSupplier tell() { return () -> secret(); }
        }
        class Inner implements Face {
          Supplier<String> outer() { return Sample.this::name; }
        }
        private Sample() {}
        private String name() { return "sample"; }
        static double half(double x) { return x / 2; }
        static Runnable idle() { return () -> {}; }
        @SuppressWarnings({"unchecked", "rawtypes"})
        public static void main(String[] args) {
          long big = args.length + (1L << 40);
          double small = args.length + 0.5;
          var list = new ArrayList<Object>();
          Inner inner = ((Supplier<Sample>) Sample::new).get().new Inner();
          ((Consumer<Object>) list::add).accept(inner.outer().get());
          ((LongConsumer) Long::reverse).accept(big);
          list.add(inner.tell().getAsInt());
          list.add(((LongBinaryOperator) (a, b) -> big + a - b + (long) (4 * small)).applyAsLong(9, 2));
          list.add(((IntToDoubleFunction) Sample::half).applyAsDouble(3));
          list.add(((Function<Character, Double>) Sample::half).apply('a'));
          list.add(((Function<Long, Object>) Sample::half).apply(5L));
          list.add(((ToLongFunction<List<?>>) List::size).applyAsLong(list));
          list.add(((BooleanSupplier) Optional.of(true)::get).getAsBoolean());
          list.add(((ToDoubleFunction<List<Integer>>) Collections::max).applyAsDouble(List.of(1, 4)));
          list.add(((IntFunction<String[]>) String[]::new).apply(3).length);
          list.add(((Function<String, Integer>) String::length).apply("four"));
          list.add(idle() == idle());
          Function raw = (Function<String, String>) Objects::toString;
          try {
            raw.apply(1);
          } catch (ClassCastException e) {
            list.add("refused");
          }
          System.out.println(list);
          System.out.println(idle().getClass().isHidden());
        }
      }
      """;

  @TempDir private Path folder;

  @Test
  void eachKindOfLambdaGivesWhatItDidBefore() throws IOException {
    String source = Files.writeString(folder.resolve("Sample.java"), SAMPLE).toString();
    Path jar = folder.resolve("sample.jar");
    tool("javac", "--release", "17", "-d", folder.toString(), source);
    tool("jar", "cf", jar.toString(), "-C", folder.toString(), "hotplate");
    List<String> before = Shell.run(folder, JAVA, "-cp", jar, "hotplate.Sample").lines().toList();

    desugar(List.of(jar));

    assertThat(before).hasSize(2).endsWith("true");
    assertThat(Shell.run(folder, JAVA, "-cp", jar, "hotplate.Sample").lines())
        .containsExactly(before.get(0), "false");
  }

  @Test
  void javaVerifiesEveryClassThatIsMadeForTheProduct() throws Exception {
    var jars = new ArrayList<Path>();
    var classPath = new ArrayList<URL>();
    try (Stream<Path> files = Files.walk(Hotplate.INSTALL, 2)) {
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).toList()) {
        if (jar.getParent().endsWith("bundles")) {
          Path copy = Files.copy(jar, folder.resolve(jar.getFileName()));
          jars.add(copy);
          classPath.add(0, copy.toUri().toURL());
        } else {
          classPath.add(jar.toUri().toURL());
        }
      }
    }

    desugar(jars);

    int made = 0;
    try (var loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      for (Path jar : jars) {
        try (var file = new JarFile(jar.toFile())) {
          for (String entry : file.stream().map(JarEntry::getName).toList()) {
            if (entry.contains("$$Desugared")) {
              Class<?> lambda = loader.loadClass(entry.replace(".class", "").replace('/', '.'));
              // Asking for its constructors links a class, and so verifies it.
              assertThat(lambda.getDeclaredConstructors()).hasSize(1);
              assertThat(lambda.getNestHost()).isNotSameAs(lambda);
              made++;
            }
          }
        }
      }
    }
    assertThat(made).isGreaterThan(1000);
  }

  private void desugar(List<Path> jars) throws IOException {
    String classPath =
        Hotplate.INSTALL.resolve("bundles/hotplate-host.jar")
            + File.pathSeparator
            + Hotplate.INSTALL.resolve("dev/hotplate-builder.jar");
    Path script = Hotplate.CHECKOUT.resolve("scripts/DesugarLambdas.java");
    Stream<Object> java = Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", classPath, script);
    Shell.run(folder, Stream.concat(java, jars.stream()).toArray());
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
